"""Who may import whom, outside the package. Shared helpers lie in tests/support/ and e2e/."""

import ast

import pytest

from tests.support.examples import ROOT


def imported_names(source):
    """The full dotted name of everything that a module imports, at any depth."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module or ''}.{alias.name}" for alias in node.names)


def is_a_test(name):
    return any(part.startswith("test_") for part in name.split("."))


def is_a_benchmark(name):
    return name.split(".")[0] == "bench"


def offenders(folder, is_forbidden):
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    return [
        f"{file.relative_to(ROOT)} imports {name}"
        for file in files
        for name in imported_names(file.read_text("utf-8"))
        if is_forbidden(name)
    ]


@pytest.mark.parametrize("folder", ["tests", "e2e", "bench", "scripts"])
def test_nothing_imports_a_test(folder):
    assert offenders(folder, is_a_test) == []


@pytest.mark.parametrize("folder", ["tests", "e2e", "scripts"])
def test_only_benchmarks_import_a_benchmark(folder):
    assert offenders(folder, is_a_benchmark) == []


@pytest.mark.parametrize(
    ("source", "is_forbidden"),
    [
        ("import e2e.test_tour", is_a_test),
        ("from e2e.test_tour import audit", is_a_test),
        ("from . import test_tour", is_a_test),
        ("def late():\n    from bench import common", is_a_benchmark),
    ],
)
def test_each_way_to_import_is_seen(source, is_forbidden):
    assert any(map(is_forbidden, imported_names(source)))
