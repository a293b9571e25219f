"""Pieces of markup that several screens use."""

import functools
from typing import Any, NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext, npgettext, numeral
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks
from pocketgames.core.state import GameState
from pocketgames.core.view import Labels, Look
from pocketgames.drawing.pictures import board_at, board_svg
from pocketgames.profile.statistics import Tally
from pocketgames.ui.addresses import HOME
from pocketgames.ui.icons import icon


class Words(NamedTuple):
    """The headline, detail and mood of the status under a board."""

    headline: str
    detail: str = ""
    mood: str = ""  # An ending, or "busy" while something is being worked out.

    @property
    def spoken(self) -> str:
        return f"{self.headline}\n{self.detail}".strip()


def button(
    style: str,
    content: Content,
    action: str,
    value: object = None,
    *,
    enabled: bool = True,
    **attributes: str | float | bool | None,
) -> Element:
    """A button that calls `on_<action>` with any `value`. Disabled, it can still hold the focus."""
    attributes.setdefault("data_key", action if value is None else f"{action}-{value}")
    return el(
        f"button.{style}",
        content,
        type="button",
        data_action=action,
        data_value=None if value is None else str(value),
        aria_disabled=None if enabled else "true",
        **attributes,
    )


def tool(name: str, label: str, action: str, **attributes: Any) -> Element:
    """A button under a board, with the icon `name` and a label."""
    return button("tool", (icon(name), el("span", label)), action, **attributes)


def icon_button(name: str, label: str, action: str, **attributes: Any) -> Element:
    return button("round", icon(name), action, aria_label=label, title=label, **attributes)


def top_bar(title: str, subtitle: str = "", *buttons: Content, focus: bool = False) -> Element:
    heading = el("h1", title, tabindex=-1, data_focus=focus)
    back = _("Back")
    return el(
        "header.bar",
        el("a.round", icon("back"), href=HOME, data_action="up", aria_label=back, title=back),
        el("div.titles", heading, el("p", subtitle) if subtitle else None),
        buttons,
    )


def progress_bar(done: list[bool], current: int, style: str = "long") -> Element:
    parts = (
        el("i", data_done=is_done, data_current=number == current)
        for number, is_done in enumerate(done)
    )
    return el(f"div.steps.{style}", parts, aria_hidden="true")


def piece_icon(game: Game[Any], colour: int) -> Element:
    return el("svg.piece", game.view.piece(colour), viewBox="-50 -50 100 100", aria_hidden="true")


@functools.lru_cache(maxsize=64)
def picture(
    game: Game[Any],
    position: GameState,
    first_colour: int = 0,
    marks: Marks = (),
    labels: Labels = None,
    turns: int = 0,
) -> Element:
    """A still board, as it stands so many turns ahead."""
    look = Look(first_colour, marks=marks, labels=labels, compact=True)
    return el("div.picture", board_svg(game.view, *board_at(position, look, turns)))


def tally_words(tally: Tally) -> str:
    """Wins, draws and losses in words, without any that are zero."""
    words = (
        ngettext("{count} win", "{count} wins", tally.wins),
        ngettext("{count} draw", "{count} draws", tally.draws),
        ngettext("{count} loss", "{count} losses", tally.losses),
    )
    return " · ".join(
        phrase.replace(" ", "\N{NO-BREAK SPACE}")
        for phrase, count in zip(words, tally, strict=True)
        if count
    )


def tally_table(tally: Tally) -> Element:
    # Translators: tiny labels under the numbers of games won, drawn and lost.
    names = (
        npgettext("tally", "win", "wins", tally.wins),
        npgettext("tally", "draw", "draws", tally.draws),
        npgettext("tally", "loss", "losses", tally.losses),
    )
    cells = zip(tally, names, strict=True)
    numbers = (
        el("span", el("b", numeral(count)), el("small", name)) for count, name in cells if count
    )
    return el("div.tally", numbers, role="img", aria_label=tally_words(tally))


def moves_words(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def flag(value: bool) -> str:
    """A truth as an ARIA attribute writes it."""
    return "true" if value else "false"
