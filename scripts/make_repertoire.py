"""Write each game's repertoire.jsonl, which Beat Perfect teaches.

It finds the fewest moves that meet every defence that Perfect may choose, up to where a person can
finish alone: in Four in a Row by the rule of `rule_replies`, and in Orbit Four by sight.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import pocketgames.games
from pocketgames.choosing.tactics import PERFECT, score_moves, score_position
from pocketgames.core.game import Game
from pocketgames.core.scores import WIN
from pocketgames.core.state import GameState, Move
from pocketgames.games import GAMES
from pocketgames.games.four_in_a_row.engine.bitboard import EVEN_ROWS
from pocketgames.games.four_in_a_row.rules import Grid
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record, write_record
from tests.support.plan_check import HEIGHT, WIDTH, holds, landings, put, wins_at

MOST_MOVES = {"four-in-a-row": 40, "orbit-four": 15}
SIGHT = 3  # How many moves of both sides a learner sees ahead.
FIFTH_ROW = range(WIDTH, 2 * WIDTH)  # Boards are written from the top.

Row = dict[str, str]
Tree = dict[str, Move]  # The move for each board.


def path_of(game: Game[Any]) -> Path:
    return Path(pocketgames.games.__path__[0], game.key.replace("-", "_"), "repertoire.jsonl")


def read_rows(game: Game[Any]) -> list[Row]:
    return [json.loads(line) for line in path_of(game).read_text().splitlines()]


def mirrored(board: str) -> str:
    return "".join(board[at : at + WIDTH][::-1] for at in range(0, len(board), WIDTH))


def taught(game: Game[Any]) -> dict[str, Row]:
    """The file's row for each board, with the move turned round for a mirror image."""
    rows = {}
    for row in read_rows(game):
        position = read_record(game, row["record"])
        if isinstance(position, Grid):
            rows[mirrored(position.board)] = row | {"move": str(WIDTH + 1 - int(row["move"]))}
        rows[position.board] = row
    return rows


def likeness(position: GameState) -> str:
    """The same for mirror images, in the game where they play alike."""
    board = position.board
    return min(board, mirrored(board)) if isinstance(position, Grid) else board


def in_sight(game: Game[Any], position: GameState, engine: Compiled) -> bool:
    """Whether a learner can see the side to move's win."""
    return WIN - engine.run(score_position(game.solver, position)) - position.ply <= SIGHT


class Eavesdropper(Random):
    """A source of chance that notes what it is asked to choose from."""

    offered: Sequence[Any] = ()

    def choice(self, seq: Any) -> Any:
        self.offered = seq
        return seq[0]


def defences(game: Game[Any], position: GameState, warm: Compiled) -> list[Move]:
    """Every move that Perfect may choose, on empty tables or on those of `warm`."""
    moves = set()
    for engine in Compiled(), warm:
        rng = Eavesdropper()
        choice = engine.run(game.level(PERFECT).choose(position, rng, None))
        moves |= {choice.move, *rng.offered}
    return sorted(moves)


def gaps(discs: str) -> list[int]:
    """The columns in which x lacks one disc for a four on row 5."""
    return [at % WIDTH for at in FIFTH_ROW if discs[at] == "." and wins_at(discs, at, "x")]


def rule_replies(discs: str, last: int) -> list[int]:
    """Block, or else play on top. If that column is full, fill another, or else play in a gap's."""
    squares = landings(discs)
    return (
        [square for square in squares if wins_at(discs, square, "o")]
        or [square for square in squares if square == last - WIDTH]
        or [square for square in squares if square < WIDTH]
        or [square for square in squares if square % WIDTH in gaps(discs)]
    )


@cache
def rule_wins(discs: str) -> bool:
    """Whether x, who makes four or else follows the rule, beats every defence. It is o's turn."""

    def answered(square: int) -> bool:
        after = put(discs, square, "o")
        if any(wins_at(after, reply, "x") for reply in landings(after)):
            return True
        replies = rule_replies(after, square)
        return bool(replies) and all(rule_wins(put(after, reply, "x")) for reply in replies)

    squares = landings(discs)
    if not squares or any(wins_at(discs, square, "o") for square in squares):
        return False
    return all(map(answered, squares))


def markings(discs: str) -> Iterator[str]:
    """The rule as a plan: first with spare squares only on top, then under a gap as well."""
    marks = discs
    for lowest in landings(discs):
        if lowest < WIDTH:
            marks = put(marks, lowest, "s")
        for square in range(lowest - WIDTH, -1, -2 * WIDTH):
            marks = put(marks, square, "c")
    yield marks
    for column in range(WIDTH):
        spared = marks
        for row, mark in zip(range(HEIGHT), "...sss", strict=True):
            if discs[square := row * WIDTH + column] == ".":
                spared = put(spared, square, mark)
        yield spared


def plan_of(position: GameState) -> str | None:
    if isinstance(position, Grid) and rule_wins(position.board):
        return next(filter(holds, markings(position.board)), None)
    return None


class Search:
    """Iterative deepening on the number of moves to remember."""

    def __init__(self, game: Game[Any]) -> None:
        self.game, self.warm = game, Compiled()
        self.smallest: dict[str, Tree] = {}
        self.at_least: dict[str, int] = {}
        self.wins, self.replies = cache(self._wins), cache(self._replies)

    def _wins(self, position: GameState) -> list[Move]:
        """Those on even rows come first, since the rule plays there too."""
        scores = self.warm.run(score_moves(self.game.solver, position))
        moves = [move for move in scores if scores[move] > 0]
        if isinstance(position, Grid):
            return sorted(moves, key=lambda move: not position.landing(move) & EVEN_ROWS)
        return moves

    def _replies(self, position: GameState) -> list[GameState]:
        """The positions that Perfect may leave, in which the player still needs to be taught."""
        if plan_of(position):
            return []
        afters = map(position.play, defences(self.game, position, self.warm))
        distinct: dict[str, GameState] = {}
        for after in afters:
            distinct.setdefault(likeness(after), after)
        if isinstance(position, Grid):
            return list(distinct.values())
        return [after for after in distinct.values() if not in_sight(self.game, after, self.warm)]

    def tree(self, position: GameState, most: int) -> Tree | None:
        board = position.board
        while self.at_least.setdefault(board, 1) <= most:
            if board in self.smallest:
                return self.smallest[board]
            trees = (self._through(position, move) for move in self.wins(position))
            if tree := next(filter(None, trees), None):
                self.smallest[board] = tree
            else:
                self.at_least[board] += 1
        return None

    def _through(self, position: GameState, move: Move) -> Tree | None:
        tree, after = {position.board: move}, position.play(move)
        if after.outcome:
            return None
        waiting = list(self.replies(after))
        while waiting:
            reply = waiting.pop(0)
            reserved = len(tree) + sum(self.at_least.get(it.board, 1) for it in waiting)
            branch = self.tree(reply, self.at_least[position.board] - reserved)
            if not branch:
                return None
            tree |= branch
        return tree

    def rows(self, tree: Tree, position: GameState, seen: set[str]) -> Iterator[Row]:
        if likeness(position) in seen:
            return
        seen.add(likeness(position))
        after = position.play(move := tree[position.board])
        row = {"record": write_record(self.game, position), "move": move}
        yield row | {"plan": plan} if (plan := plan_of(after)) else row
        for reply in self.replies(after):
            yield from self.rows(tree, reply, seen)


def main() -> None:
    for key, most in MOST_MOVES.items():
        game = GAMES[key]
        search = Search(game)
        tree = search.tree(game.start, most)
        if not tree:
            raise SystemExit(f"{game.name} needs more than {most} moves.")
        rows = list(search.rows(tree, game.start, set()))
        path_of(game).write_text("".join(json.dumps(row) + "\n" for row in rows))
        print(f"{game.name}: {len(rows)} moves", flush=True)


if __name__ == "__main__":
    main()
