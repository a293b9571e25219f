"""What the board shows to the one of two players who has help."""

from typing import Any

from pocketgames.base.text import _, cached_in_language
from pocketgames.coach.hints import pointing
from pocketgames.coach.patterns import ADVICE
from pocketgames.coach.reasons import threats
from pocketgames.core.game import Game
from pocketgames.core.marks import Cross, Marks, bright_squares, without_bright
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
    text = ADVICE["danger"].title if theirs else ""
    marks = _without_traps(position, marks_of(theirs, position))
    for move in position.winning_moves()[:1]:
        text = ADVICE["finish"].title
        marks = without_bright(
            position, marks, bright_squares(position, marks)
        )  # No need to block.
        marks += marks_of(game.teacher.made(position.play(move))[:1], position)
        if position.shifts_of(move):
            marks = pointing(position, move, marks)
    return Remark(position, text=_(text, name=other_name), marks=marks)


def warning(game: Game[Any], position: GameState, move: Move, other_name: str) -> Remark | None:
    """Against a move that hands over the game at once, while there is one that does not."""
    lost = _lost_after(position, move)
    if not lost or _is_hopeless(position):
        return None
    lines: list[Prospect] = [it for it in game.teacher.made(lost) if it.side != position.mover]
    square = position.square_of(move)
    marks = without_bright(position, marks_of(lines[:1], position), [square])
    marks = (*_without_traps(position, marks), Cross(square))
    title = _("Careful: {name} could win", name=other_name)
    return Remark(position, title, _("Try another move, or tap again to play this one."), marks)


def _without_traps(position: GameState, marks: Marks) -> Marks:
    """The marks, less any bright square on which a tap would only earn a warning."""
    bright = bright_squares(position, marks)
    taps = (move for move in position.legal_moves() if not position.shifts_of(move))
    invited = (move for move in taps if position.square_of(move) in bright)
    traps = [position.square_of(move) for move in invited if _lost_after(position, move)]
    if not traps or _is_hopeless(position):
        return marks
    return without_bright(position, marks, traps)


def _is_hopeless(position: GameState) -> bool:
    return all(_lost_after(position, move) for move in position.legal_moves())


def _lost_after(position: GameState, move: Move) -> GameState | None:
    """The end of the game, if the move or the reply to it can lose it."""
    after = position.play(move)
    if after.outcome == Outcome(after.mover):
        return after
    return next(map(after.play, after.winning_moves()), None)
