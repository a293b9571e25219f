"""Compiles a kernel: its entries, and everything that they reach."""

import itertools
from types import ModuleType

from pocketgames.kernel import Entry, wasm
from pocketgames.kernel.effort import nodes_visited
from pocketgames.kernel.layout import Layout
from pocketgames.kernel.statements import Body


def compile_kernel(kernel: ModuleType) -> bytes:
    """The WebAssembly module. Raises NotAKernel for source outside the subset."""
    entries = [entry.function for entry in vars(kernel).values() if isinstance(entry, Entry)]
    exported = [*entries, nodes_visited]
    layout = Layout()
    for function in exported:
        layout.function(function)

    functions = []
    for source in layout.sources:  # The list grows as calls are met.
        numbers = itertools.count()  # For its locals: first the parameters, then the variables.
        code = Body(source, layout, numbers).code()
        export = source.function.__name__ if source.function in exported else None
        parameters = len(source.parameters)
        variables = next(numbers) - parameters
        functions.append(wasm.Function(parameters, source.results, export, variables, code))
    return wasm.module(functions, layout.words, layout.data, layout.memory_size)
