"""The ladder of opponents: their faces in order, those that were beaten, and the player's place."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Animation, Keyframe, Scene
from pocketgames.base.text import _
from pocketgames.core.game import MATCHED, Level
from pocketgames.play.seats import opponent_name
from pocketgames.profile.ladder import Ladder
from pocketgames.profile.strength import standing_words
from pocketgames.ui.faces import Expression, face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button

PIN_MS = 1500
PIN_BEGINS = 0.4  # As a share of PIN_MS. The eye is on the board at first.


def ladder_row(ladder: Ladder, played: str, colour: int, expression: Expression) -> Element:
    """The ladder after a game against `played`. A tap on a face starts a game against it."""

    def rung(level: Level[Any]) -> Element:
        is_played = level.key == played
        return button(
            "rung",
            (
                ticked_face(ladder, level, colour, expression if is_played else "rest"),
                el("small", _(level.name)),
            ),
            "challenge",
            level.key,
            data_played=is_played,
            data_reached=level.key in ladder.beaten or level is ladder.next_level,
        )

    matched = None
    if played == MATCHED:
        portrait = el("span.portrait", face(ladder.game, MATCHED, colour, expression))
        name = el("small", opponent_name(ladder.game, MATCHED))
        matched = button("rung.matched", (portrait, name), "challenge", MATCHED, data_played=True)
    return el(
        "div.ladder",
        matched,
        el("div.rungs", map(rung, ladder.game.levels)),
        place_line(ladder) if matched else None,
        role="group",
        aria_label=_("Opponents"),
        data_live=True,
        data_key="ladder",
    )


def small_ladder(ladder: Ladder) -> Content:
    """The faces and the player's place among them, only to be looked at."""
    if not ladder.has_place:
        return None
    faces = (el("span.rung", face(ladder.game, level.key)) for level in ladder.game.levels)
    return el("span.ladder.small", el("span.rungs", faces), place_line(ladder))


def ticked_face(
    ladder: Ladder, level: Level[Any], colour: int = 1, expression: Expression = "rest"
) -> Element:
    """A level's face, with a tick if the player has beaten it."""
    tick = None
    if level.key in ladder.beaten:
        tick = el("i.tick", icon("check"), role="img", aria_label=_("Beaten:"))
    return el("span.portrait", face(ladder.game, level.key, colour, expression), tick)


def place_line(ladder: Ladder) -> Content:
    """A line under the faces, with a pin where Matched puts the player."""
    if not ladder.has_place:
        return None
    statistics = ladder.statistics
    pin = el(
        "span.pin",
        el("b", _("You")),
        data_glide=_pin_transform(ladder, statistics.standing),
        data_part="pin",
        data_settled=statistics.has_standing,
    )
    words = standing_words(ladder.game, statistics.standing, statistics.has_standing)
    return el("span.track", pin, role="img", aria_label=words)


def pin_scene(ladder: Ladder) -> Scene:
    """The pin's way from where it stood before the latest result."""
    before, now = (
        _pin_transform(ladder, standing) for standing in ladder.statistics.standings[-2:]
    )
    keyframes: list[Keyframe] = [
        {"transform": before},
        {"transform": before, "offset": PIN_BEGINS, "easing": "ease-in-out"},
        {"transform": now},
    ]
    return Scene(0, (Animation("pin", keyframes, PIN_MS, telling=True),))


def _pin_transform(ladder: Ladder, standing: int) -> str:
    return f"translateX({ladder.height_of(standing):.1%})"
