"""Translates the body of a function, inlining the small functions that it calls."""

import ast
from collections.abc import Iterator, Sequence

from pocketgames.kernel import wasm
from pocketgames.kernel.expressions import Expressions
from pocketgames.kernel.layout import Layout
from pocketgames.kernel.source import ParsedFunction
from pocketgames.kernel.wasm import const, unsigned

# WebAssembly branches to "the nth enclosing block", so each statement is told what those are.
Blocks = tuple[str, ...]


class Body:
    """The translator of one function's statements."""

    def __init__(
        self,
        source: ParsedFunction,
        layout: Layout,
        numbers: Iterator[int],
        callers: Sequence[object] = (),
    ) -> None:
        self.source = source
        self.layout = layout
        self.numbers = numbers
        self.callers = (*callers, source.function)
        self.expressions = Expressions(source, layout, numbers, self._invoke)

    def code(self) -> bytes:
        """The whole body, as one block that leaves the function's results on the stack."""
        statements = self.source.tree.body
        if self.source.results and not _always_returns(statements):
            raise self.source.refusal(statements[-1], "the function can end without a result")
        body = self._block(statements, ("return",))
        ending = wasm.UNREACHABLE if self.source.results else b""
        return wasm.BLOCK + wasm.result_type(self.source.results) + body + ending + wasm.END

    def _invoke(self, callee: ParsedFunction) -> bytes:
        """Call a function whose arguments are on the stack. Not every engine inlines, so we do."""
        if not callee.is_worth_inlining or callee.function in self.callers:
            return wasm.CALL + unsigned(self.layout.function(callee.function))
        inlined = Body(callee, self.layout, self.numbers, self.callers)
        parameters = [inlined.expressions.variables[name] for name in callee.parameters]
        return b"".join(parameter.set for parameter in reversed(parameters)) + inlined.code()

    def _block(self, statements: list[ast.stmt], blocks: Blocks) -> bytes:
        return b"".join(self._statement(statement, blocks) for statement in statements)

    def _statement(self, node: ast.stmt, blocks: Blocks) -> bytes:
        expressions = self.expressions
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                return b""
            case ast.Expr(ast.Call() as call):
                code, results = expressions.call(call)
                return code + wasm.DROP * results
            case ast.Assign([ast.Tuple(targets)], value):
                return self._assign_several(targets, value)
            case ast.Assign([target], value):
                return expressions.value(value) + self._store(target)
            case ast.AugAssign(ast.Subscript() as target, operator, value):
                offset, start = expressions.element(target)
                held = expressions.temporary()
                # The offset is worked out once, and used twice: to load, and to store.
                code = offset + wasm.TO_I64 + held.set + (held.get + wasm.TO_I32) * 2
                code += wasm.LOAD + start + expressions.operate(node, operator, value)
                return code + wasm.STORE + start
            case ast.AugAssign(target, operator, value):
                change = expressions.operate(node, operator, value)
                return expressions.value(target) + change + self._store(target)
            case ast.If(test, then, otherwise):
                inside = (*blocks, "if")
                code = expressions.truth(test) + wasm.IF + wasm.EMPTY + self._block(then, inside)
                return code + wasm.ELSE + self._block(otherwise, inside) + wasm.END
            case ast.While(test, body, []):
                return self._loop(expressions.truth(test), b"", body, blocks)
            case ast.For(target, ast.Call(name, bounds, []), body, []) if (
                expressions.named(name) is range and 1 <= len(bounds) <= 3
            ):
                return self._count(target, bounds, body, blocks)
            case ast.For(target, items, body, []):
                return self._unroll(target, items, body, blocks)
            case ast.Break():
                return _branch("break", blocks)
            case ast.Continue():
                return _branch("continue", blocks)
            case ast.Return(None) if not self.source.results:
                return _branch("return", blocks)
            case ast.Return(ast.expr() as value):
                return expressions.values(value, self.source.results) + _branch("return", blocks)
        raise self.source.refusal(node)

    def _assign_several(self, targets: list[ast.expr], value: ast.expr) -> bytes:
        """`a, b = value`. Every word is worked out before any is stored."""
        held = [self.expressions.temporary() for _ in targets]
        code = self.expressions.values(value, len(targets))
        for word in reversed(held):
            code += word.set
        for word, target in zip(held, targets, strict=True):
            code += word.get + self._store(target)
        return code

    def _store(self, target: ast.expr) -> bytes:
        """Move the word on the stack into `target`."""
        match target:
            case ast.Name(name) if name in self.expressions.variables:
                return self.expressions.variables[name].set
            case ast.Attribute():
                return wasm.GLOBAL_SET + self.expressions.word(target)
            case ast.Subscript():
                offset, start = self.expressions.element(target)
                held = self.expressions.temporary()
                return held.set + offset + held.get + wasm.STORE + start
        raise self.source.refusal(target)

    def _loop(self, test: bytes, advance: bytes, body: list[ast.stmt], blocks: Blocks) -> bytes:
        """While `test` holds, run `advance` and then the body."""
        inside = (*blocks, "break", "continue")
        leave = test + wasm.I32_NOT + wasm.BR_IF + _depth("break", inside)
        turn = leave + advance + self._block(body, inside) + _branch("continue", inside)
        return _enclose(wasm.LOOP + wasm.EMPTY + turn + wasm.END)

    def _count(
        self, target: ast.expr, bounds: list[ast.expr], body: list[ast.stmt], blocks: Blocks
    ) -> bytes:
        """A `for` over `range(*bounds)`."""
        step = self.expressions.constant(bounds[2]) if len(bounds) == 3 else 1
        if not step:
            raise self.source.refusal(bounds[2], "a range's step must be a constant other than 0")
        counter = self.expressions.temporary()
        stop = self.expressions.temporary()
        if len(bounds) == 1:
            first = const(0)
            last = self.expressions.value(bounds[0])
        else:
            first = self.expressions.value(bounds[0])
            last = self.expressions.value(bounds[1])
        test = counter.get + stop.get + (wasm.LT if step > 0 else wasm.GT)
        advance = counter.get + self._store(target)
        advance += counter.get + const(step) + wasm.ADD + counter.set
        return first + counter.set + last + stop.set + self._loop(test, advance, body, blocks)

    def _unroll(
        self, target: ast.expr, items: ast.expr, body: list[ast.stmt], blocks: Blocks
    ) -> bytes:
        """A `for` over a constant tuple, as one copy of the body for each number."""
        numbers = self.expressions.named(items)
        if not isinstance(numbers, tuple) or not all(isinstance(n, int) for n in numbers):
            raise self.source.refusal(items, "a for loop takes a range or a named tuple of ints")
        turn = self._store(target) + _enclose(self._block(body, (*blocks, "break", "continue")))
        return _enclose(b"".join(const(number) + turn for number in numbers))


def _enclose(code: bytes) -> bytes:
    return wasm.BLOCK + wasm.EMPTY + code + wasm.END


def _branch(purpose: str, blocks: Blocks) -> bytes:
    return wasm.BR + _depth(purpose, blocks)


def _depth(purpose: str, blocks: Blocks) -> bytes:
    """How many blocks out the nearest one with that purpose is."""
    innermost_first = blocks[::-1]
    return unsigned(innermost_first.index(purpose))


def _always_returns(statements: list[ast.stmt]) -> bool:
    match statements:
        case [*_, ast.If(_, then, otherwise)]:
            return _always_returns(then) and _always_returns(otherwise)
        case [*_, ast.Return()]:
            return True
    return False
