"""The tables that `tournament` and `grade` print."""

from collections.abc import Iterable, Sequence

from pocketgames.cli.terminal import printable


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Plain columns that are never cut short, with the one headed "bot" set to the left."""
    # Imported here, since building the site needs nothing installed.
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(name, justify="left" if name == "bot" else "right") for name in headings)
    grid = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        grid.add_row(*(printable(str(cell)) for cell in row))
    console = Console(width=10_000, color_system=None, markup=False, emoji=False)
    with console.capture() as captured:
        console.print(grid)
    return captured.get().rstrip()
