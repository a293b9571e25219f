"""The kernel compiler: each construct that it takes, and what it refuses."""

import importlib.util

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketgames.kernel import Entry
from pocketgames.kernel.compiler import compile_kernel
from pocketgames.kernel.engines import Compiled
from pocketgames.kernel.source import NotAKernel
from tests.support import subset_kernel
from tests.support.interpreter import Interpreted

ENTRIES = [name for name, value in vars(subset_kernel).items() if isinstance(value, Entry)]
WORDS = st.integers(-20, 20) | st.integers(1 - 2**31, 2**31 - 1)
COMPILED = Compiled()
assert ENTRIES, "with no cases, pytest would only skip the test"


@pytest.mark.parametrize("name", ENTRIES)
@given(a=WORDS, b=WORDS)
def test_each_construct_means_the_same_compiled(name, a, b):
    call = getattr(subset_kernel, name)(a, b)
    assert COMPILED.run(call) == Interpreted().run(call)


def test_overflow_wraps_as_documented():
    assert COMPILED.run(subset_kernel.arithmetic(2**63 - 1, 1))[0] == -(2**63)


def test_an_interpreted_table_checks_its_bounds():
    with pytest.raises(IndexError, match="outside a table of 8"):
        subset_kernel.cells[8]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("return a / 2", "not in the kernel subset"),
        ("return a ** 2", "not in the kernel subset"),
        ("return 1.5", "not in the kernel subset"),
        ("return len('a')", "not in the kernel subset"),
        ("return [a][0]", "only a Table"),
        ("return a in NUMBERS", "not in the kernel subset"),
        ("return unknown", "not in the kernel subset"),
        ("return a << 64", "0 to 63"),
        ("return 9223372036854775808", "64-bit"),
        ("return NUMBERS[-1]", "negative"),
        ("return WORDS[0]", "64-bit integers"),
        ("return a.real", "State"),
        ("return a, a", "not in the kernel subset"),
        ("return max(a, 1, key=abs)", "by position"),
        ("NUMBERS[0] = 1", "only a Table"),
        ("a = b = 1", "not in the kernel subset"),
        ("assert a", "not in the kernel subset"),
        ("for n in range(0, 9, a): pass", "step"),
        ("for n in [1]: pass", "range or a named tuple"),
    ],
)
def test_anything_else_is_refused_with_its_file_and_line(tmp_path, line, reason):
    source = tmp_path / "outside.py"
    source.write_text(
        "from pocketgames.kernel import Entry\nNUMBERS, WORDS = (1, 2), ('a',)\n"
        f"@Entry\ndef entry(a: int) -> int:\n    {line}\n    return 0\n"
    )
    spec = importlib.util.spec_from_file_location("outside", source)
    kernel = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(kernel)
    with pytest.raises(NotAKernel, match=rf"outside\.py:5: .*{reason}"):
        compile_kernel(kernel)
