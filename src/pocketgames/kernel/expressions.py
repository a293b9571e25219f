"""Translates expressions. Each method returns code that leaves its result on the stack."""

import ast
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import NamedTuple

from pocketgames.kernel import State, Table, clock, wasm
from pocketgames.kernel.layout import Layout
from pocketgames.kernel.source import ParsedFunction
from pocketgames.kernel.wasm import const, unsigned

WORD_BITS = 64
WORD_SIZE_SHIFT = 3  # Turns a count of words into one of bytes.
ARITHMETIC = {
    ast.Add: wasm.ADD,
    ast.Sub: wasm.SUB,
    ast.Mult: wasm.MUL,
    ast.BitAnd: wasm.AND,
    ast.BitOr: wasm.OR,
    ast.BitXor: wasm.XOR,
    ast.LShift: wasm.SHL,
    ast.RShift: wasm.SHR,
}
COMPARISONS = {
    ast.Eq: wasm.EQ,
    ast.NotEq: wasm.NE,
    ast.Lt: wasm.LT,
    ast.LtE: wasm.LE,
    ast.Gt: wasm.GT,
    ast.GtE: wasm.GE,
}


class ArrayElement(NamedTuple):
    """Where an element of an array is, in the two parts that a load or store takes."""

    offset: bytes  # Code that leaves its distance in bytes from the start.
    start: bytes  # The array's address, which follows the instruction.


class Variable:
    """A local variable, as the instructions that read and write it."""

    def __init__(self, number: int) -> None:
        self.get = wasm.LOCAL_GET + unsigned(number)
        self.set = wasm.LOCAL_SET + unsigned(number)


class Expressions:
    """The translator of one function's expressions."""

    def __init__(
        self,
        source: ParsedFunction,
        layout: Layout,
        numbers: Iterator[int],
        invoke: Callable[[ParsedFunction], bytes],
    ) -> None:
        self.source = source
        self.layout = layout
        self.numbers = numbers
        self.invoke = invoke
        self.variables = {name: self.temporary() for name in source.function.__code__.co_varnames}

    def temporary(self) -> Variable:
        """A new local variable."""
        return Variable(next(self.numbers))

    def value(self, node: ast.expr) -> bytes:
        """One 64-bit word."""
        number = self.constant(node)
        if number is not None:
            return const(number)
        match node:
            case ast.Name(name) if name in self.variables:
                return self.variables[name].get
            case ast.Attribute():
                return wasm.GLOBAL_GET + self.word(node)
            case ast.Subscript():
                offset, start = self.element(node)
                return offset + wasm.LOAD + start
            case ast.BinOp(left, operator, right):
                return self.value(left) + self.operate(node, operator, right)
            case ast.UnaryOp(ast.USub(), operand):
                return const(0) + self.value(operand) + wasm.SUB
            case ast.UnaryOp(ast.Invert(), operand):
                return self.value(operand) + const(-1) + wasm.XOR
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return self.truth(node) + wasm.TO_I64
            case ast.BoolOp(operator, operands):
                return self._deciding_operand(operator, operands)
            case ast.IfExp(test, then, otherwise):
                return self.truth(test) + _choose(wasm.I64, self.value(then), self.value(otherwise))
            case ast.Call():
                return self.values(node, 1)
        raise self.source.refusal(node)

    def values(self, node: ast.expr, count: int) -> bytes:
        """Exactly `count` words, from a tuple or a call."""
        match node:
            case ast.Call():
                code, results = self.call(node)
            case ast.Tuple(items) if count > 1:
                code = b"".join(map(self.value, items))
                results = len(items)
            case _:
                code = self.value(node)
                results = 1
        if results != count:
            raise self.source.refusal(node, f"expected {count} values, not {results}")
        return code

    def truth(self, node: ast.expr) -> bytes:
        """A 32-bit flag, as branches want it."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.truth(operand) + wasm.I32_NOT
            case ast.BoolOp(operator, [first, *rest]):
                later = self.truth(ast.BoolOp(operator, rest) if len(rest) > 1 else rest[0])
                if isinstance(operator, ast.And):
                    return self.truth(first) + _choose(wasm.I32, later, wasm.I32_ZERO)
                return self.truth(first) + _choose(wasm.I32, wasm.I32_ONE, later)
            case ast.Compare(left, operators, operands):
                if any(type(operator) not in COMPARISONS for operator in operators):
                    raise self.source.refusal(node)
                return self.value(left) + self._compare(operators, operands)
        return self.value(node) + const(0) + wasm.NE

    def constant(self, node: ast.expr) -> int | None:
        """The node's value, if it is an integer that is known while compiling."""
        match node:
            case ast.Constant(int(number)):
                pass
            case ast.UnaryOp(ast.USub(), ast.Constant(int(magnitude))):
                number = -magnitude
            case _:
                found = self.named(node)
                if not isinstance(found, int):
                    return None
                number = found
        if not -(1 << 63) <= number < 1 << 63:
            raise self.source.refusal(node, "does not fit in a signed 64-bit word")
        return number

    def named(self, node: ast.expr) -> object:
        """The module-level object that a name stands for, if any."""
        if isinstance(node, ast.Name) and node.id not in self.source.variables:
            return self.source.lookup(node.id)
        return None

    def word(self, node: ast.Attribute) -> bytes:
        """The number of the global that holds `state.name`."""
        state = self.named(node.value)
        if not isinstance(state, State) or not isinstance(getattr(state, node.attr, None), int):
            raise self.source.refusal(node, "only the integers of a State can be attributes")
        return unsigned(self.layout.word(state, node.attr))

    def element(self, node: ast.Subscript) -> ArrayElement:
        """Where `array[index]` is."""
        array = self.named(node.value)
        is_written = isinstance(node.ctx, ast.Store)
        if not isinstance(array, Table | tuple) or (is_written and isinstance(array, tuple)):
            raise self.source.refusal(node, "only a Table can be written, or a tuple read")
        index = self.constant(node.slice)
        if index is not None and index < 0:
            raise self.source.refusal(node, "an index cannot be negative")
        try:
            start = unsigned(self.layout.address(array))
        except ValueError as error:
            raise self.source.refusal(node, str(error)) from None
        offset = self.value(node.slice) + const(WORD_SIZE_SHIFT) + wasm.SHL + wasm.TO_I32
        return ArrayElement(offset, start)

    def operate(self, node: ast.AST, operator: ast.operator, right: ast.expr) -> bytes:
        """Combine the word on the stack with `right`."""
        known = self.constant(right)
        is_shift = isinstance(operator, ast.LShift | ast.RShift)
        if is_shift and known is not None and not 0 <= known < WORD_BITS:
            raise self.source.refusal(node, "a shift must be of 0 to 63 places")
        if type(operator) in ARITHMETIC:
            return self.value(right) + ARITHMETIC[type(operator)]
        if not isinstance(operator, ast.FloorDiv | ast.Mod):
            raise self.source.refusal(node)
        dividing = isinstance(operator, ast.FloorDiv)
        if known is not None and known > 0 and known.bit_count() == 1:  # A power of two.
            if dividing:
                return const(known.bit_length() - 1) + wasm.SHR
            return const(known - 1) + wasm.AND
        return self.value(right) + self._floored(dividing)

    def call(self, node: ast.Call) -> tuple[bytes, int]:
        """The code, and how many words it leaves."""
        if node.keywords:
            raise self.source.refusal(node, "arguments must be given by position")
        match node:
            case ast.Call(ast.Attribute(number, "bit_count"), []):
                return self.value(number) + wasm.POPCOUNT, 1
            case ast.Call(ast.Attribute(number, "bit_length"), []):
                return const(WORD_BITS) + self.value(number) + wasm.LEADING_ZEROS + wasm.SUB, 1
        function = self.named(node.func)
        arguments = [self.value(argument) for argument in node.args]
        if function is clock and not arguments:
            return wasm.CALL + unsigned(wasm.CLOCK_FUNCTION), 1
        if function in (min, max) and len(arguments) > 1:
            keep = wasm.LT if function is min else wasm.GT
            return arguments[0] + b"".join(more + self._pick(keep) for more in arguments[1:]), 1
        if function is abs and len(arguments) == 1:
            held = self.temporary()
            negated = const(0) + held.get + wasm.SUB
            return arguments[0] + held.set + held.get + negated + self._pick(wasm.GT), 1
        if not isinstance(function, FunctionType):
            raise self.source.refusal(node)
        callee = ParsedFunction(function)
        if len(arguments) != len(callee.parameters):
            raise self.source.refusal(node, f"expected {len(callee.parameters)} arguments")
        return b"".join(arguments) + self.invoke(callee), callee.results

    def _pick(self, comparison: bytes) -> bytes:
        """Keep the lesser or greater of two words, without a branch."""
        a, b = self.temporary(), self.temporary()
        both = a.get + b.get  # They are needed twice: to choose between, and to compare.
        return b.set + a.set + both + both + comparison + wasm.SELECT

    def _compare(self, operators: list[ast.cmpop], operands: list[ast.expr]) -> bytes:
        """Compare the word on the stack with the rest of a chain, such as `< b <= c`."""
        code = self.value(operands[0])
        comparison = COMPARISONS[type(operators[0])]
        if len(operators) == 1:
            return code + comparison
        middle = self.temporary()
        rest = middle.get + self._compare(operators[1:], operands[1:])
        return code + middle.set + middle.get + comparison + _choose(wasm.I32, rest, wasm.I32_ZERO)

    def _deciding_operand(self, operator: ast.boolop, operands: list[ast.expr]) -> bytes:
        """The value of `and` or `or`, which is one of its operands, as in Python."""
        if len(operands) == 1:
            return self.value(operands[0])
        first = self.temporary()
        rest = self._deciding_operand(operator, operands[1:])
        first_is_zero = self.value(operands[0]) + first.set + first.get + wasm.IS_ZERO
        if isinstance(operator, ast.And):
            return first_is_zero + _choose(wasm.I64, first.get, rest)
        return first_is_zero + _choose(wasm.I64, rest, first.get)

    def _floored(self, dividing: bool) -> bytes:
        """The quotient or remainder of the two words on the stack, as Python has it.

        WebAssembly rounds towards zero and Python down, so the cases that differ are mended.
        """
        a, b = self.temporary(), self.temporary()
        rest = self.temporary()
        code = b.set + a.set + a.get + b.get + wasm.REM + rest.set
        signs_differ = rest.get + b.get + wasm.XOR + const(0) + wasm.LT
        rounded_up = signs_differ + rest.get + const(0) + wasm.NE + wasm.I32_AND + wasm.TO_I64
        if dividing:
            return code + a.get + b.get + wasm.DIV + rounded_up + wasm.SUB
        return code + rest.get + rounded_up + b.get + wasm.MUL + wasm.ADD


def _choose(kind: bytes, then: bytes, otherwise: bytes) -> bytes:
    """Run one of two branches, by the flag on the stack. Each leaves a value of type `kind`."""
    return wasm.IF + kind + then + wasm.ELSE + otherwise + wasm.END
