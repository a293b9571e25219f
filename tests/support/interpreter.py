"""Runs kernels as they stand, to check the compiler against."""

import sys

from pocketgames.kernel import Table
from pocketgames.kernel.effort import effort
from pocketgames.kernel.engines import Compiled


class Interpreted(Compiled):
    """The engine that runs kernels as Python. Tables are shared, so use one at a time."""

    def __init__(self):
        self._started = set()
        self._first_node = effort.nodes

    def call(self, call):
        if call.kernel not in self._started:
            self._started.add(call.kernel)
            for table in vars(sys.modules[call.kernel]).values():
                if isinstance(table, Table):
                    table.clear()
        return call.function(*call.arguments)

    @property
    def nodes(self):
        return effort.nodes - self._first_node
