"""A proved plan as a person follows it: its rules, and the line that it is heading for."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from pocketgames.base.text import _
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import SECOND, Move
from pocketgames.core.teaching import Plan, Rule
from pocketgames.games.four_in_a_row.engine.bitboard import LINES, playable, safe_moves, threats
from pocketgames.games.four_in_a_row.engine.planning import Marking, earliest_plan, squares_taken
from pocketgames.games.four_in_a_row.rules import (
    COLUMN_BITS,
    FILES,
    IN_READING_ORDER,
    Grid,
    square_names,
)

EXAMPLES_TRIED = 16


class Weakness(NamedTuple):
    """How poor an example of a plan a line of four is. The least is the best."""

    can_be_blocked: bool
    is_unlike_the_game: bool
    discs_missing: int


class GridPlan(Plan[Grid]):
    """A marking of the free squares that wins. `taken` are those that a defence may get."""

    def __init__(self, position: Grid, marking: Marking, taken: int, later: int = 0) -> None:
        """`later` are the winner's discs near the end of a game that was really played."""
        self.position = position
        self.marking = marking
        self.taken = taken
        self.later = later
        letters = dict.fromkeys(square_names(marking.claimed), "c")
        letters |= dict.fromkeys(square_names(marking.spare), "s")
        names = (file + row for row in "654321" for file in FILES)
        squares = zip(names, position.board, strict=True)
        self.board = "".join(letters.get(name, letter) for name, letter in squares)
        self.lesson = "odd-even" if position.mover == SECOND else "on-top"

    @cached_property
    def example(self) -> list[Grid]:
        """Of a few careful defences, the one that ends in the surest and the fullest line."""

        def weakness(four: int) -> Weakness:
            return Weakness(
                can_be_blocked=bool(four & self.taken),
                is_unlike_the_game=(four & self.later).bit_count() != 3,
                discs_missing=(four & ~self.position.filled).bit_count(),
            )

        ideal = min(weakness(four) for four in LINES if not four & self.position.mine)
        tried = []
        for seed in range(EXAMPLES_TRIED):
            tried.append(self._played_out(Random(seed)))
            if weakness(self._four(tried[-1])) == ideal:
                break
        return min(tried, key=lambda line: weakness(self._four(line)))

    @property
    def goal(self) -> Prospect:
        return Prospect(self.winner, square_names(self._four(self.example)), planned=True)

    @property
    def is_sure(self) -> bool:
        return not self._four(self.example) & self.taken

    def answers(self, position: Grid) -> tuple[list[Move], Rule]:
        moves = playable(position.filled)
        last = position.moves[-1]
        theirs = threats(position.mine ^ position.filled, position.filled)
        safe = moves & ~(theirs >> 1)
        allowed: dict[Rule, int] = {
            "four": threats(position.mine, position.filled) & moves,
            "block": theirs & moves,
            "claimed": self.marking.claimed & safe,
            "spare": self.marking.spare & safe,
        }
        rule = next(rule for rule in allowed if allowed[rule])
        found = _moves_onto(allowed[rule])
        if last in found and rule in ("claimed", "spare"):
            others = [move for move in found if move != last]
            return [last, *others], "on_top"
        return found, rule

    def words(self, winner: str, loser: str) -> str:
        missing = self._four(self.example) & ~self.position.filled
        if not self.is_sure:
            return _("{name} has an answer to every move.", name=winner)
        can_be_played_now = missing & playable(self.position.filled)
        is_one_above_another = missing & (missing << 1)
        if can_be_played_now or is_one_above_another:
            return _("{loser} cannot block it without losing.", loser=loser)
        return _(
            "If {loser} plays underneath, {name} plays on top. {loser} cannot wait for ever.",
            name=winner,
            loser=loser,
        )

    def _played_out(self, rng: Random) -> list[Grid]:
        """The positions of a game in which a careful loser moves at random against the plan."""
        grid = self.position
        line = [grid]
        while not grid.outcome:
            theirs = threats(grid.mine ^ grid.filled, grid.filled)
            moves = playable(grid.filled)
            careful = safe_moves(grid.filled, theirs) or (moves & theirs) or moves
            defended = grid.play(rng.choice(_moves_onto(careful)))
            answers, _rule = self.answers(defended)
            grid = defended.play(answers[0])
            line += [defended, grid]
        return line

    def _four(self, line: list[Grid]) -> int:
        """The four that ends a game. Of several, one that no defence can block."""
        return min(line[-1].winning_lines(), key=lambda four: four & self.taken)


def _moves_onto(playable_squares: int) -> list[Move]:
    return [move for move, column in COLUMN_BITS.items() if column & playable_squares]


def read_plan(position: Grid, board: str) -> GridPlan:
    """A plan of the repertoire. Its tests prove that it holds, and that its line is sure."""
    marked = list(zip(board, IN_READING_ORDER, strict=True))
    claimed = sum(bit for letter, bit in marked if letter == "c")
    spare = sum(bit for letter, bit in marked if letter == "s")
    return GridPlan(position, Marking(claimed, spare), taken=0)


async def find_plan(lost: Sequence[Grid]) -> GridPlan | None:
    """The earliest plan that can be found for the winner, among a game's lost positions."""
    found = await earliest_plan(lost)
    if not found:
        return None
    position, marking = found
    taken = await squares_taken(position, marking)
    return GridPlan(position, marking, taken, later=lost[-1].mine ^ lost[-1].filled)
