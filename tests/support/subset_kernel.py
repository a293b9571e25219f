"""A kernel with an entry for each construct of the subset."""

from pocketgames.kernel import Entry, State, Table

LIMIT = 1000
PRIMES = (2, 3, 5, 7, -11)
cells = Table(8)


class Tally(State):
    calls = 0
    base = 17


tally = Tally()


def noted(number: int) -> int:
    tally.calls += 1
    return number


def ordered(a: int, b: int) -> tuple[int, int]:
    if a < b:
        return a, b
    return b, a


def is_even(number: int) -> bool:
    return True if number == 0 else is_odd(number - 1)


def is_odd(number: int) -> bool:
    return False if number == 0 else is_even(number - 1)


def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def clear_from(first: int) -> None:
    for index in range(8):
        if index == first:
            return
        cells[index] = 0


@Entry
def arithmetic(a: int, b: int) -> tuple[int, int, int, int]:
    return a + b, a - b, a * b, -a


@Entry
def division(a: int, b: int) -> tuple[int, int, int, int, int, int]:
    b = b or 1
    return a // b, a % b, a // 8, a % 8, a // -8, a % 7


@Entry
def bits(a: int, b: int) -> tuple[int, int, int, int, int, int]:
    return a & b, a | b, a ^ b, ~a, a << b % 32, a >> b % 64


@Entry
def wrapping_under_a_mask(a: int, b: int) -> int:
    return (a * 0x5851F42D4C957F2D + (b << 60)) & 0x7FFFFFFFFFFFFFFF


@Entry
def bit_methods(a: int, b: int) -> tuple[int, int]:
    return abs(a).bit_count(), abs(a * b).bit_length()


@Entry
def comparisons(a: int, b: int) -> tuple[bool, bool, bool, bool, bool, bool, bool]:
    return a < b, a <= b, a == b, a != b, a >= b, a > b, -LIMIT < a <= b < LIMIT


@Entry
def logic(a: int, b: int) -> tuple[int, int, bool, int, int]:
    return a and b, a or b or 5, not a, (a > 0 and b) or -1, 1 if a % 2 or not b % 3 else 2


@Entry
def short_circuits(a: int, b: int) -> tuple[int, int]:
    tally.calls = 0
    result = noted(a % 2) and noted(b % 2)
    if noted(a % 3) or noted(b % 3) or noted(a) < noted(b) < noted(0):
        result += noted(1) if a > b else 0
    return result + tally.base, tally.calls


@Entry
def built_ins(a: int, b: int) -> tuple[int, int, int]:
    return min(a, b), max(a, b, 3), abs(a)


@Entry
def assignments(a: int, b: int) -> tuple[int, int]:
    a, b = b, a + b
    a, b = ordered(b, a)
    a += 3
    a //= 5
    b ^= a
    b %= 11
    return a, b


@Entry
def ranges(a: int, b: int) -> tuple[int, int]:
    total, step = 0, -1
    for step in range(a % 9):
        total += step
        a += 1
    for count in range(a % 20, b % 5, -3):
        for inner in range(2, count):
            if inner % 2:
                continue
            if inner > 9:
                break
            total = total * 3 + inner
    return total, step


@Entry
def loops(a: int, b: int) -> int:
    steps = 0
    while a:
        a = abs(a) // 3
        if a % 4 == 1:
            continue
        if a == b:
            break
        steps += 1
    for prime in PRIMES:
        if b % prime == 0:
            continue
        if a > prime + 9:
            break
        steps = steps * prime + 1
    return steps


@Entry
def arrays(a: int, b: int) -> int:
    clear_from(8)
    tally.calls = 0
    cells[a % 8] = PRIMES[b % 5]
    cells[noted(b % 8)] += a
    cells[0], cells[1] = cells[1], cells[0]
    return cells[a % 8] * 7 + cells[b % 8] + cells[0] + tally.calls


@Entry
def recursion(a: int, b: int) -> tuple[int, bool]:
    return fibonacci(a % 12), is_even(b % 30)
