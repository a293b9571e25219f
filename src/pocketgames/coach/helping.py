"""What the board shows to the one of two players who has help."""

from typing import Any, NamedTuple

from pocketgames.base.text import _, ngettext
from pocketgames.choosing.tactics import moves_worth
from pocketgames.coach.dangers import NEAR, dangers, meets_danger, points_the_way
from pocketgames.coach.hints import first_step
from pocketgames.coach.sentences import ADVICE
from pocketgames.coach.slips import least_safe_score
from pocketgames.core.game import Game
from pocketgames.core.marks import Bright, Cross, Lit, Slide, move_marks, without_bright
from pocketgames.core.patterns import Merit, Reason
from pocketgames.core.prospects import marks_of
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Remark


class Lookout(NamedTuple):
    """What a helped player is told before a move, and the moves that are held back."""

    remark: Remark
    losing: frozenset[Move] = frozenset()

    def warning(self, move: Move, other_name: str) -> Remark:
        """What is said when one of those moves is tried."""
        position = self.remark.position
        marks = self.remark.marks
        title = _("Careful: {name} could win", name=other_name)
        square = position.square_of(move)
        safe = [other for other in position.legal_moves() if other not in self.losing]
        safe_squares = {position.square_of(other) for other in _without_slide(position, safe)}
        if square in safe_squares:  # The square is fine, so it is the move's slide that loses.
            return Remark(position, title, _("Try it without that slide."), marks)
        if any(isinstance(mark, Slide) for mark in marks):
            return self.remark._replace(title=title)  # Its words say which slide is needed.
        if position.owner(square) is not None:  # Only the slide would have emptied it.
            return Remark(position, title, _("Try another move."), marks)
        if Cross(square) not in marks:
            marks += (Cross(square),)
        return Remark(position, title, _("Not there. Try another square."), marks)


async def look_out(game: Game[Any], position: GameState, other_name: str) -> Lookout:
    """Point out the mover's win, or else a danger that some moves escape.

    If every move loses, it is too late, and none is held back.
    """
    safe = await moves_worth(game.solver_without_book, position, least_safe_score(position, NEAR))
    losing = [move for move in position.legal_moves() if move not in safe] if safe else []
    if wins := position.winning_moves():
        simplest_wins = _without_slide(position, wins) or wins
        win = simplest_wins[0]
        return Lookout(_showing_win(game, position, win), frozenset(losing))
    if not _without_slide(position, losing):  # At most a careless slide would lose.
        return Lookout(Remark(position), frozenset(losing))
    # If every safe move needs a slide, just one is offered, since the board shows only one arrow.
    offered = _without_slide(position, safe) or safe[:1]
    found = await dangers(game, position, _without_slide(position, losing), NEAR)
    # A danger that the offered moves answer explains them best, so it is preferred to any other.
    answered = [danger for danger in found if points_the_way(danger, position, offered)]
    candidates = answered or found
    danger = candidates[0] if candidates else Reason(Merit.STOPS_LINE)
    remark = _showing_danger(game, position, danger, offered, other_name)
    return Lookout(_offering(remark, offered), frozenset(losing))


def _without_slide(position: GameState, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not position.slides_of(move)]


def _showing_win(game: Game[Any], position: GameState, win: Move) -> Remark:
    """A remark that points out a winning move, and the line that it makes."""
    lines_made = game.teacher.made(position.play(win))
    marks = marks_of(lines_made[:1], position)  # One line is enough, if the move makes several.
    advice = ADVICE[Merit.FOUR]
    remark = Remark(position, title=_(advice.title), text=_(advice.reason), marks=marks)
    return _offering(remark, [win])


def _showing_danger(
    game: Game[Any], position: GameState, danger: Reason, safe: list[Move], other_name: str
) -> Remark:
    """A danger in the plainest words that are true of it, and of the safe moves."""
    title = _(ADVICE[danger.merit].title, name=other_name)
    text = ngettext("This square is safe for now.", "These squares are safe for now.", len(safe))
    marks = marks_of(danger.prospects, position)
    squares = {position.square_of(move) for move in safe}
    gaps = {gap for line in danger.prospects for gap in line.gaps(position)}
    if danger.merit is not Merit.KEEPS_SHUT:  # "This square" must mean the safe one.
        marks = without_bright(position, marks, gaps)
    if danger.merit is Merit.BLOCK and squares == gaps:
        text = _("Block it here.")
    elif danger.merit is Merit.KEEPS_SHUT:
        opening = [
            move
            for move in position.legal_moves()
            if move not in safe and not meets_danger(danger, position, position.play(move))
        ]
        marks += tuple(Cross(position.square_of(move)) for move in opening)
    elif danger.merit is Merit.PREVENTS_DOUBLE and (ends := _ends_of_two(game, position, danger)):
        title = _("{name} has two in a row", name=other_name)
        # It could grow either way, and an outline would show only one.
        marks = tuple(mark for mark in marks if isinstance(mark, Lit))
        if squares == ends:
            text = _("Block it at one end.")
    return Remark(position, title, text, marks)


def _ends_of_two(game: Game[Any], position: GameState, danger: Reason) -> set[str]:
    """If a danger is just two pieces side by side on the present board, the squares beyond them."""
    if any(line.turn != position.turns for line in danger.prospects):
        return set()
    squares = {square for line in danger.prospects for square in line.squares}
    pieces = {square for square in squares if position.owner(square) is not None}
    for first, second, third, fourth in game.teacher.lines:
        if pieces == {second, third}:
            return {first, fourth}
    return set()


def _offering(remark: Remark, moves: list[Move]) -> Remark:
    """The remark with those moves' squares bright, and no other that can be played."""
    position = remark.position
    marks = without_bright(position, remark.marks, position.squares_in_reach())
    marks += tuple(Bright(position.square_of(move), position.mover) for move in moves)
    if position.slides_of(moves[0]):
        marks += move_marks(position, moves[0])
        return remark._replace(text=first_step(position, moves[0]), marks=marks)
    return remark._replace(marks=marks)
