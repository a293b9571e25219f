"""The first Python to run in the page. It imports from two bundles of bytecode.

zipimport is written in Python and unpacks every module twice, which is slow while the runtime's
own code is still being compiled.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Nothing but built-in modules can be imported yet.
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any


class Bundles:
    """The finder and loader of the modules in the bundles."""

    def __init__(self) -> None:
        # For each, whether it is a package, and its code.
        self.modules: dict[str, tuple[bool, CodeType]] = {}

    def add(self, bundle: str) -> None:
        with open(bundle, "rb") as file:  # noqa: PTH123 (pathlib is not shipped)
            self.modules |= marshal.loads(file.read())

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        loader: Any = self
        found = self.modules.get(name)
        return ModuleSpec(name, loader, is_package=found[0]) if found else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        needed.append(module.__name__)
        exec(self.modules[module.__name__][1], vars(module))


def precompiled(source: str) -> CodeType | str:
    """For the methods of a dataclass or named tuple, which a bundle has under their source."""
    if source not in finder.modules:
        needed.append(source)
        return source
    code: CodeType = finder.modules[source][1]
    return code


needed: list[str] = []  # The modules and the generated sources so far. The build bundles these.
gc.disable()  # Starting makes little garbage. pocketgames.browser turns it on again.
finder: Any = Bundles()
finder.add("/stdlib.marshal")  # The loader adds ours later, since it may still be on its way.
sys.meta_path.insert(-1, finder)  # Before the search of sys.path.
