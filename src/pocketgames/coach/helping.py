"""What the board shows to the one of two players who has help."""

from typing import Any

from pocketgames.base.text import _, cached_in_language
from pocketgames.coach.patterns import ADVICE
from pocketgames.coach.reasons import threats
from pocketgames.core.game import Game
from pocketgames.core.marks import Cross, move_marks, without_bright
from pocketgames.core.prospects import Prospect, marks_of
from pocketgames.core.state import GameState, Move, Outcome
from pocketgames.core.teaching import Remark

TURNS_SHOWN = 2  # On a board that turns, a threat is shown if it is for the very next move.


@cached_in_language
def lookout(game: Game[Any], position: GameState, other_name: str) -> Remark:
    """The mover's own win and the other side's threats."""
    near = threats(game, position, 1 - position.mover)
    theirs = [line for line in near if line.turn - position.turns <= TURNS_SHOWN]
    if theirs and not any(_lost_after(position, move) for move in position.legal_moves()):
        theirs = []  # The mover's own line, or the last piece, comes first.
    text, marks = ADVICE["danger"].title if theirs else "", marks_of(theirs, position)
    for move in position.winning_moves()[:1]:
        own = game.teacher.made(position.play(move))[:1]
        slide = move_marks(position, move) if position.shifts_of(move) else ()
        text, marks = ADVICE["finish"].title, (*marks, *marks_of(own, position), *slide)
    return Remark(position, text=_(text, name=other_name), marks=marks)


def warning(game: Game[Any], position: GameState, move: Move, other_name: str) -> Remark | None:
    """Against a move that hands over the game at once, while there is one that does not."""
    lost = _lost_after(position, move)
    if not lost or all(_lost_after(position, other) for other in position.legal_moves()):
        return None
    lines: list[Prospect] = [it for it in game.teacher.made(lost) if it.side != position.mover]
    square = position.square_of(move)
    marks = (*without_bright(position, marks_of(lines[:1], position), [square]), Cross(square))
    title = _("Careful: {name} could win", name=other_name)
    return Remark(position, title, _("Try another move, or tap again to play this one."), marks)


def _lost_after(position: GameState, move: Move) -> GameState | None:
    """The end of the game, if the move or the reply to it can lose it."""
    after = position.play(move)
    if after.outcome == Outcome(after.mover):
        return after
    return next(map(after.play, after.winning_moves()), None)
