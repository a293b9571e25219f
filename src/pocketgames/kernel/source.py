"""A kernel function's syntax tree, and what the compiler needs to know about it."""

import ast
import builtins
import inspect
from collections.abc import Callable
from typing import Any

from pocketgames.kernel import wasm


class NotAKernel(Exception):
    """The source steps outside the subset. The message starts with the file and line."""


class ParsedFunction:
    """One kernel function, parsed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        lines, first_line = inspect.getsourcelines(function)
        if function.__qualname__ != function.__name__ or function.__name__ == "<lambda>":
            place = f"{inspect.getfile(function)}:{first_line}"
            raise NotAKernel(f"{place}: a kernel function must be defined at the top of a module")
        tree = ast.increment_lineno(ast.parse("".join(lines)), first_line - 1).body[0]
        if not isinstance(tree, ast.FunctionDef):
            raise self.refusal(tree, "a kernel function is a plain def")
        self.tree = tree
        self.parameters = self._parameters()
        self.results = self._results()
        self.variables = set(function.__code__.co_varnames)

    def lookup(self, name: str) -> object:
        """What a name that is not a variable means."""
        return self.function.__globals__.get(name, getattr(builtins, name, None))

    @property
    def is_worth_inlining(self) -> bool:
        """Whether it is free of open-ended loops and recursion."""
        for node in ast.walk(self.tree):
            is_recursion = isinstance(node, ast.Name) and node.id == self.tree.name
            if is_recursion or isinstance(node, ast.While):
                return False
        return True

    def refusal(self, node: ast.AST, reason: str = "not in the kernel subset") -> NotAKernel:
        """The error to raise for `node`, which gives its place and its first line."""
        place = f"{inspect.getfile(self.function)}:{getattr(node, 'lineno', 0)}"
        return NotAKernel(f"{place}: {reason}: {ast.unparse(node).splitlines()[0]}")

    def _parameters(self) -> list[str]:
        given = self.tree.args
        if given.posonlyargs or given.kwonlyargs or given.vararg or given.kwarg or given.defaults:
            raise self.refusal(self.tree, "parameters must be plain, without defaults")
        for parameter in given.args:
            if parameter.annotation is None or not _is_word(parameter.annotation):
                raise self.refusal(parameter, "a parameter must be an int or a bool")
        return [parameter.arg for parameter in given.args]

    def _results(self) -> int:
        """How many words it returns, by its annotation."""
        match self.tree.returns:
            case ast.Constant(value=None):
                return 0
            case ast.Name() as word if _is_word(word):
                return 1
            case ast.Subscript(ast.Name("tuple"), ast.Tuple(words)) if (
                all(map(_is_word, words)) and 2 <= len(words) <= wasm.MOST_RESULTS
            ):
                return len(words)
        raise self.refusal(self.tree, "the result must be None, int, bool or a tuple of them")


def _is_word(annotation: ast.expr) -> bool:
    return isinstance(annotation, ast.Name) and annotation.id in ("int", "bool")
