"""The words under a board while the player turns it ahead, picks a square or enters a move."""

from typing import Any

from pocketgames.base.text import _, sentences
from pocketgames.core.marks import Arrow, Marks, Slide, turns_ahead_of
from pocketgames.core.seat import Seat
from pocketgames.core.state import GameState
from pocketgames.core.view import Entry, View
from pocketgames.ui.parts import Words


def looking_ahead_words(
    words: Words, view: View[Any], position: GameState, marks: Marks, turns: int, may_move: bool
) -> Words:
    """Name the time on show. The screen's detail stays only if that time has marks to explain."""
    headline = view.time_words(position, turns)
    if may_move:
        return Words(headline, _("Want one of these squares? Tap it to see where to play."))
    if any(turns_ahead_of(mark) == turns for mark in marks):
        return Words(headline, words.detail)
    return Words(headline)


def picked_square_words() -> Words:
    """Explain a square that was tapped in the future, and has travelled back to now."""
    return Words(_("This square gets there"), _("Tap it to play."))


def half_entered_words(
    words: Words, view: View[Any], entry: Entry, marks: Marks, mover: Seat
) -> Words:
    """Say what a half-entered move needs next, and how to take it back."""
    take_back = _("Changed your mind? Tap that piece again.")
    slides = [mark for mark in marks if isinstance(mark, Slide)]
    if any(entry == (slide.start, slide.end) for slide in slides):
        return Words(_("Now play here"), take_back)
    if any(entry == (slide.start,) for slide in slides):
        return Words(words.headline, take_back)
    if any(isinstance(mark, Arrow) for mark in marks):  # The words were for another move.
        words = Words(view.turn_words(mover))
    return words._replace(detail=sentences(view.entry_words(entry), take_back))
