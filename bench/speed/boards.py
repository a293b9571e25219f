"""Reads Tromp's boards with no moves, and times finding a board's game in Chromium."""

import gzip
from random import Random
from statistics import median

from bench.common import data_parser, in_chromium, in_page, pons_set
from pocketgames import IllegalMove, Position
from pocketgames.games import GAMES
from tests.support.examples import random_positions

TIMED = 150


def tromps_board(squares: list[str]) -> str:
    """His run up each column, with b for a blank."""
    letters = (squares[column * 6 + row] for row in reversed(range(6)) for column in range(7))
    return "".join(letters).replace("b", ".")


def shuffled(board: str, rng: Random) -> str:
    """With two pieces exchanged, which no game may reach."""
    a, b = (rng.choice([n for n, at in enumerate(board) if at == letter]) for letter in "xo")
    return "".join("o" if n == a else "x" if n == b else at for n, at in enumerate(board))


def is_refused(game: str, board: str) -> bool:
    try:
        return not Position.from_board(game, board)
    except IllegalMove:
        return True


def main() -> None:
    folder, rng, wrong = data_parser(__doc__).parse_args().data, Random(1), 0
    rows = [
        line.split(",")
        for line in gzip.decompress((folder / "connect-4.data.gz").read_bytes()).decode().split()
    ]
    for *squares, result in rows:
        position = Position.from_board("four-in-a-row", board := tromps_board(squares))
        value = position.solve()
        wrong += position.board != board or not value or value.result != result
    print(f"{len(rows):,} boards, {wrong} wrong")
    late = {
        key: [each.board for each in random_positions(game, TIMED, [14, 15])]
        for key, game in GAMES.items()
    }
    late["four-in-a-row"] = [
        Position("four-in-a-row", record).board
        for record, _ in pons_set(folder, "Test_L3_R1")[:TIMED]
    ]
    with in_chromium() as player:
        for key, boards in late.items():
            altered = (shuffled(board, rng) for board in boards * 4)
            for what, tried in (
                ("found", boards),
                ("refused", [it for it in altered if is_refused(key, it)]),
            ):
                ms = [in_page(player, "board_time", key, board) for board in tried] or [0]
                print(f"{key}, {len(tried)} {what}: median {median(ms):.0f} ms, most {max(ms):.0f}")


if __name__ == "__main__":
    main()
