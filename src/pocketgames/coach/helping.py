"""What the board shows to the one of two players who has help."""

from typing import Any, NamedTuple

from pocketgames.base.text import _, ngettext
from pocketgames.coach.dangers import NEAR, dangers, points_the_way
from pocketgames.coach.hints import first_step
from pocketgames.coach.sentences import ADVICE
from pocketgames.core.game import Game
from pocketgames.core.marks import Bright, Cross, Marks, move_marks, without_bright
from pocketgames.core.patterns import Merit
from pocketgames.core.prospects import marks_of
from pocketgames.core.scores import WIN
from pocketgames.core.state import GameState, Move
from pocketgames.core.tactics import moves_worth
from pocketgames.core.teaching import Remark


class Lookout(NamedTuple):
    """What a helped player is told before a move, and the moves that are held back."""

    remark: Remark
    losing: frozenset[Move] = frozenset()

    def warning(self, move: Move, other_name: str) -> Remark:
        """What is said when one of those moves is tried."""
        position, shown = self.remark.position, self.remark
        square = position.square_of(move)
        # After a slide, the same square may be safe without it.
        is_safe_otherwise = Bright(square, position.mover) in shown.marks
        marks = shown.marks if is_safe_otherwise else (*shown.marks, Cross(square))
        return shown._replace(title=_("Careful: {name} could win", name=other_name), marks=marks)


async def look_out(game: Game[Any], position: GameState, other_name: str) -> Lookout:
    """The mover's win, or else a danger that some moves escape. If none does, it is too late."""
    safe = await moves_worth(game.solver_without_book, position, position.ply + NEAR + 1 - WIN)
    losing = [move for move in position.legal_moves() if move not in safe] if safe else []
    if wins := position.winning_moves():
        lines = marks_of(game.teacher.made(position.play(wins[0]))[:1], position)
        title, text = _(ADVICE[Merit.FOUR].title), _("This makes four in a line.")
        return Lookout(_offering(position, wins[:1], title, text, lines), frozenset(losing))
    if not losing:
        return Lookout(Remark(position))
    found = await dangers(game, position, losing, NEAR)
    found.sort(key=lambda danger: not points_the_way(danger, position, safe))
    title = _(ADVICE[found[0].merit if found else Merit.STOPS_LINE].title, name=other_name)
    lines = marks_of(found[0].prospects, position) if found else ()
    plain = [move for move in safe if not position.shifts_of(move)]
    text = ngettext("This square is safe for now.", "These squares are safe for now.", len(plain))
    if len(plain) == len(position.squares_in_reach()):
        return Lookout(Remark(position), frozenset(losing))  # Only a careless slide would lose.
    return Lookout(_offering(position, plain or safe[:1], title, text, lines), frozenset(losing))


def _offering(
    position: GameState, moves: list[Move], title: str, text: str, lines: Marks
) -> Remark:
    """A remark in which those moves' squares are bright, and no other that can be played."""
    marks = without_bright(position, lines, position.squares_in_reach())
    marks += tuple(Bright(position.square_of(move), position.mover) for move in moves)
    if position.shifts_of(moves[0]):
        return Remark(
            position, title, first_step(position, moves[0]), marks + move_marks(position, moves[0])
        )
    return Remark(position, title, text, marks)
