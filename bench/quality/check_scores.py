"""Check the solver and the book against each other and against public sets. Takes minutes."""

import gzip
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from bench.common import FOUR, data_parser, pons_set
from pocketgames.choosing.tactics import score_position
from pocketgames.core.scores import result_of
from pocketgames.games.four_in_a_row.engine import book
from pocketgames.games.four_in_a_row.engine.bitboard import (
    column_squares,
    mirrored,
    playable,
    position_key,
    threats,
)
from pocketgames.games.four_in_a_row.engine.exact import common_score
from pocketgames.games.four_in_a_row.rules import Grid
from pocketgames.kernel.engines import Compiled, read_data
from pocketgames.notation.records import read_record

SAMPLE = 1000
run = Compiled().run
look_up = partial(book.score_of, read_data(book.FILE))


def published_scores(folder: Path, name: str) -> Iterator[bool]:
    for record, score in pons_set(folder, name):
        grid = read_record(FOUR, record)
        yield run(score_position(FOUR.solver, grid)) == common_score(grid, score)


def entries_and_children() -> Iterator[bool]:
    """Every position of up to nine discs. The tenth layer's children are not in the book."""
    layer = [(0, 0)]
    for discs in range(book.MOST_DISCS):
        below = {}
        for mine, filled in layer:
            wins = threats(mine, filled) & playable(filled)
            moves = (playable(filled) & ~wins & column_squares(column) for column in range(7))
            children = [(mine ^ filled, filled | disc) for disc in moves if disc]
            best = (43 - discs) // 2 if wins else max(-look_up(*child) for child in children)
            yield look_up(mine, filled) == best
            for child in children:
                below[min(position_key(*child), mirrored(position_key(*child)))] = child
        layer = list(below.values())


def tromps_results(folder: Path) -> Iterator[bool]:
    for line in gzip.decompress((folder / "connect-4.data.gz").read_bytes()).decode().split():
        *squares, result = line.split(",")
        bits = dict.fromkeys("xob", 0)
        for number, mark in enumerate(squares):
            bits[mark] |= 1 << number // 6 * 7 + number % 6
        yield result_of(look_up(bits["x"], bits["x"] | bits["o"])) == result


def searched_sample() -> Iterator[bool]:
    rng, found = Random(10), 0
    while found < SAMPLE:
        grid = Grid()
        while grid.ply < book.MOST_DISCS and not grid.outcome:
            grid = grid.play(rng.choice(grid.legal_moves()))
        if not grid.outcome and not threats(grid.mine, grid.filled) & playable(grid.filled):
            found += 1
            searched = run(score_position(FOUR.solver_without_book, grid))
            yield searched == run(score_position(FOUR.solver, grid))


def report(name: str, checks: Iterable[bool]) -> bool:
    results = list(checks)
    print(f"{name}: {sum(results):,} of {len(results):,} agree", flush=True)
    return all(results)


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    names = sorted(path.name for path in data.glob("Test_L*_R*"))
    passed = [
        report("Book entries and their children", entries_and_children()),
        report("Book and Tromp's 8-disc results", tromps_results(data)),
        *(report(name, published_scores(data, name)) for name in names),
        report("Book and search, on random 10-disc positions", searched_sample()),
    ]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
