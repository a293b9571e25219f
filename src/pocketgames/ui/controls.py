"""The buttons that lie over a board's columns or squares."""

import functools
from collections.abc import Collection, Mapping
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import cached_in_language
from pocketgames.core.game import Game
from pocketgames.core.marks import Arrow, Bright, Slide, squares_of
from pocketgames.core.state import GameState
from pocketgames.core.view import Control, Entry, Look, Refusal, View

Badges = Mapping[Control, tuple[Content, str]]  # What a control shows, and the same in words.
ARROW_KEYS = {  # Rows down, and columns to the right.
    "ArrowLeft": (0, -1),
    "ArrowRight": (0, 1),
    "ArrowUp": (-1, 0),
    "ArrowDown": (1, 0),
}


def controls(
    game: Game[Any],
    position: GameState,
    look: Look,
    open_ones: Collection[Control],
    badges: Badges,
    cursor: Control,
    focus: bool,
) -> Element:
    """Draw the buttons of the position on show. Tab reaches only the cursor's."""
    bright = _invited(game.view, position, look)
    marked = {square for mark in look.marks for square in squares_of(mark)}
    labels = _labels(game, position, Look(look.first_colour, entry=look.entry, ahead=look.ahead))

    def control(name: Control) -> Element:
        badge, words = badges.get(name, (None, ""))
        return el(
            "button",
            badge,
            el("span.unseen", f"{labels[name]}. {words}") if words else None,
            type="button",
            data_move=name,
            data_part=f"move-{name}",
            data_open=name in open_ones,
            data_bright=name in open_ones and name in bright,
            data_marked=bool(badge) and name in marked,
            data_focus=focus and name == cursor,
            tabindex=0 if name == cursor else -1,
            aria_label=None if words else labels[name],
        )

    return el("div.controls", map(control, labels))


def control_beside(view: View[Any], control: Control, arrow_key: str) -> Control:
    """The control that an arrow key leads to. At the board's edge it is the same one."""
    grid = view.controls
    down, right = ARROW_KEYS[arrow_key]
    row = next(number for number, names in enumerate(grid) if control in names)
    column = grid[row].index(control)
    next_row = min(max(row + down, 0), len(grid) - 1)
    next_column = min(max(column + right, 0), len(grid[row]) - 1)
    return grid[next_row][next_column]


@functools.lru_cache(maxsize=16)
def open_controls(view: View[Any], position: GameState, entry: Entry, turns: int) -> set[Control]:
    """The controls on which a tap would do something, on the board so many turns ahead."""
    return {
        position.square_after(control, turns)
        for row in view.controls
        for control in row
        if not isinstance(view.interpret(position, entry, control), Refusal)
    }


@cached_in_language
def _labels(game: Game[Any], position: GameState, look: Look) -> dict[Control, str]:
    view = game.view
    return {name: view.control_label(position, name, look) for row in view.controls for name in row}


def _invited(view: View[Any], position: GameState, look: Look) -> set[Control]:
    """The controls that the marks say to tap next."""
    for mark in look.marks:
        if isinstance(mark, Slide):
            return {mark.end if look.entry == (mark.start,) else mark.start}
    squares = {mark.square for mark in look.marks if isinstance(mark, Bright | Arrow)}
    if not squares:
        return set()
    moves = position.legal_moves()
    return {view.taps(move)[-1] for move in moves if position.square_of(move) in squares}
