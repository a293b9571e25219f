"""The strip under a board that turns, with a stop for now and for each turn ahead."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, cached_in_language, ngettext, numeral, pgettext
from pocketgames.core.marks import turns_ahead_of
from pocketgames.core.state import GameState
from pocketgames.core.view import Look, View
from pocketgames.drawing.pictures import board_at, small_board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag

MOST_ROOMY_STOPS = 5  # With more, each has room only for its number.


def stops(view: View[Any], position: GameState, look: Look) -> list[int]:
    """The strip's times, in turns: the game's own, and that of any marked line further off."""
    return sorted({*view.turns_ahead(position), *map(turns_ahead_of, look.marks)})


@cached_in_language
def strip(
    view: View[Any], position: GameState, look: Look, current: int, pictured: bool, prefix: str = ""
) -> Element:
    """Draw the strip, with small boards if it is `pictured`.

    A stop's action is "ahead", and its value is `prefix` followed by its turns.
    """
    if position.outcome:  # Its room is kept, so that the board does not jump.
        return el("div.strip")
    times = stops(view, position, look)

    def stop(turns: int) -> Element:
        words: Content = pgettext("on the strip", "Now")
        label = pgettext("on the strip", "Now")
        if turns:
            words = icon("turn"), numeral(turns)
            # The name has the number on show, even at a final spin, so that it can be spoken.
            label = ngettext("In {count} turn", "In {count} turns", turns)
        picture = None
        if pictured:
            turned, turned_look = board_at(position, look, turns)
            picture = small_board(view, view.board_during(turned, turned_look.entry), turned_look)
        return button(
            "stop",
            (picture, el("span", words)),
            "ahead",
            f"{prefix}{turns}",
            data_ahead=turns,
            data_after_gap=turns > 0 and turns - 1 not in times,
            aria_label=label,
            aria_pressed=flag(turns == current),
            tabindex=0 if turns == current else -1,
        )

    return el(
        "div.strip",
        map(stop, times),
        role="group",
        aria_label=_("Turn the board ahead"),
        data_pictured=pictured,
        data_crowded=len(times) > MOST_ROOMY_STOPS,
    )
