"""Pieces of markup that several screens use."""

import functools
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.core.game import Game
from pocketgames.core.records import read_record
from pocketgames.core.view import Look
from pocketgames.play.statistics import Tally
from pocketgames.ui.addresses import HOME
from pocketgames.ui.icons import icon


def button(
    style: str,
    content: Content,
    action: str,
    value: object = None,
    *,
    enabled: bool = True,
    **attributes: str | float | bool | None,
) -> Element:
    """A press calls the screen's `on_<action>`. A disabled one can still hold the focus."""
    return el(
        f"button.{style}",
        content,
        type="button",
        data_action=action,
        data_value=None if value is None else str(value),
        data_key=action if value is None else f"{action}-{value}",
        aria_disabled=None if enabled else "true",
        **attributes,
    )


def tool(name: str, label: str, action: str, **attributes: Any) -> Element:
    return button("tool", (icon(name), el("span", label)), action, **attributes)


def icon_button(name: str, label: str, action: str, **attributes: Any) -> Element:
    return button("round", icon(name), action, aria_label=label, title=label, **attributes)


def top_bar(title: str, subtitle: str = "", *buttons: Content, focus: bool = False) -> Element:
    heading = el("h1", title, tabindex=-1, data_focus=focus)
    return el(
        "header.bar",
        el("a.round", icon("back"), href=HOME, aria_label="Start screen", title="Start screen"),
        el("div.titles", heading, el("p", subtitle) if subtitle else None),
        buttons,
    )


def sound_button(on: bool) -> Element:
    return icon_button("sound" if on else "muted", "Sound", "sound", aria_pressed=flag(on))


def status(headline: Content, detail: str, mood: str = "") -> Element:
    lines = el("p.headline", headline), el("p.detail", detail)
    return el("div.status", lines, data_mood=mood or None)


def thinking(words: str) -> Content:
    return words, el("span.dots", (el("i") for _ in range(3)), aria_hidden="true")


def piece_icon(game: Game[Any], colour: int) -> Element:
    return el("svg.piece", game.view.piece(colour), viewBox="-50 -50 100 100", aria_hidden="true")


@functools.lru_cache(maxsize=32)
def picture(
    game: Game[Any],
    record: str,
    first_colour: int = 0,
    ghost: str | None = None,
    labels: bool = False,
) -> Element:
    look = Look(first_colour, ghost=ghost, labels=labels, compact=True)
    return el("div.picture", game.view.svg(read_record(game, record), look))


def tally_words(tally: Tally) -> str:
    return f"{tally.wins} won, {tally.draws} drawn, {tally.losses} lost"


def flag(value: bool) -> str:
    return "true" if value else "false"


def sentence(text: str) -> str:
    """Capitalise a word, but leave a square's name as it is."""
    return text[0].upper() + text[1:] if text[:2].isalpha() else text


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
