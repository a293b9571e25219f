"""The bots' faces: a playing piece with features. A face knows only what is on the board."""

import functools
from typing import Any, Literal, NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.choosing.tactics import PERFECT
from pocketgames.core.game import MATCHED, Game
from pocketgames.play.seats import TWO_PLAYERS

# The last three are reactions: to a threat, to a block, and to two threats at once.
Expression = Literal["rest", "thinking", "won", "lost", "alert", "foiled", "worried"]
Gaze = tuple[float, float]  # Across and down, each from -1 to 1.


class Character(NamedTuple):
    """Paths on a face that is 88 across, centred on the origin."""

    eyes: str  # At rest. Empty for two open ones.
    mouth: str
    lines: str = ""  # Always there, as are its trimmings.
    trimmings: str = ""


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0"


SMILE = "M-13 16q13 12 26 0"
GRIN = "M-15 13h30q-2 17-15 17t-15-17Z"
MOUSTACHE = "M0 10q-8-5-14 1t-13-5q-1 15 13 15q9 0 14-5q5 5 14 5q14 0 13-15q-7 11-13 5T0 10Z"
MOUTHS = {
    "thinking": "M-3 22h13",
    "won": SMILE,
    "lost": _circle(0, 22, 6),
    "alert": _circle(2, 23, 3),
    "foiled": "M-11 26q11-10 22 0",
    "worried": "M-15 24q5-6 10 0t10 0t10 0",
}
BROWS = {
    "alert": "M-26-20q9-7 18-2M8-17h17",
    "foiled": "M-26-21l17 7M26-21l-17 7",
    "worried": "M-26-16l16-7M26-16l-16-7",
}
SWEAT = "M37-30q8 11 8 16a8 8 0 0 1-16 0q0-5 8-16Z"
LEFT_EYE = -17
RIGHT_EYE = 17
GAZE_REACH = 5.5  # How far the pupils move.
TURN_REACH = 4  # How far all the features move.
HAPPY_EYES = "M-24-3q8-11 16 0M8-3q8-11 16 0"
CHARACTERS = {
    MATCHED: Character(eyes="M9-4q8-7 16 0", mouth="M-12 18q15 9 26-4"),
    PERFECT: Character(
        eyes="M-25-5q9 9 18 0M7-5q9 9 18 0",
        mouth="M-9 20q9 6 18 0",
        trimmings="M-22-30l-4-23 15 10 11-14 11 14 15-10-4 23Z",
    ),
}
WITH_CURL = Character(eyes="", mouth=GRIN, lines="M-1-43q-9-12 3-13q9 1 3 7")
WITH_CAP = Character(eyes="", mouth=SMILE, trimmings="M-36-24a38 32 0 0 1 72 0h11q6 5 0 7H-36Z")
WITH_GLASSES = Character(
    eyes="",
    mouth="M-10 21q10 7 20 0",
    lines=_circle(LEFT_EYE, -5, 14) + _circle(RIGHT_EYE, -5, 14) + "M-3-7h6",
)
WITH_MOUSTACHE = Character(
    eyes="", mouth="M-8 27q8 7 16 0", lines="M-27-18q9-7 19-3M27-18q-9-7-19-3", trimmings=MOUSTACHE
)
BY_RANK = (WITH_CURL, WITH_CAP, WITH_GLASSES, WITH_MOUSTACHE)  # From the weakest level up.


CROWN = el(
    "svg.piece.crown",
    el("path", d="M-34 30l-8-52 24 20 18-30 18 30 24-20-8 52Z"),
    viewBox="-50 -50 100 100",
    aria_hidden="true",
)


@functools.lru_cache(maxsize=128)
def face(
    game: Game[Any],
    opponent: str,
    colour: int = 1,
    expression: Expression = "rest",
    gaze: Gaze | None = None,
) -> Element:
    """Draw an opponent's face. Two players are drawn as a pair of pieces."""
    if opponent == TWO_PLAYERS:
        return _pair_of_pieces(game)
    ranks = dict(zip((level.key for level in game.levels), BY_RANK, strict=False))
    character = CHARACTERS.get(opponent) or ranks.get(opponent, WITH_CAP)
    mouth = MOUTHS.get(expression, character.mouth)
    across, down = gaze or (0, 0)
    glance = _shift(across, down, GAZE_REACH)
    features = (
        _eyes(character, expression, winks=opponent == MATCHED, glance=glance),
        el("path.features.open" if mouth == GRIN else "path.features", d=mouth),
        el("path.features.fine", d=BROWS[expression]) if expression in BROWS else None,
        el("path.features.fine", d=character.lines) if character.lines else None,
    )
    return el(
        "svg.face",
        el("circle.skin", r=44),
        el("path.rim", d="M-44 0a44 44 0 0 0 88 0a44 38 0 0 1-88 0"),
        el("path.gleam", d="M-34-14A37 37 0 0 1-15-34"),
        el("path.cheeks", d=_circle(-29, 11, 7) + _circle(29, 11, 7)),
        el("g.turned", features, data_glide=_shift(across, down / 2, TURN_REACH)),
        el("path.trimmings", d=character.trimmings) if character.trimmings else None,
        el("path.sweat", d=SWEAT) if expression == "worried" else None,
        viewBox="-50 -50 100 100",
        aria_hidden="true",
        data_colour=colour,
        data_face=expression,
        data_gazing=gaze is not None,
    )


def _pair_of_pieces(game: Game[Any]) -> Element:
    pair = (
        el("g", game.view.piece(colour), transform=f"translate({x} {x / 2}) scale(0.68)")
        for colour, x in enumerate((-17, 17))
    )
    return el("svg.face", pair, viewBox="-50 -50 100 100", aria_hidden="true")


def _shift(across: float, down: float, reach: float) -> str:
    """A CSS transform that moves features up to `reach` pixels towards a place on the board.

    Where the board lies depends on the layout, so web/styles/faces.css supplies two variables.
    `--lean` is the direction of the board's middle, from -1 (left) to 1 (right), and `--sweep` is
    how far the eyes travel from there to the board's edge.
    """
    sideways = f"calc((var(--lean) + var(--sweep) * {across:.2f}) * {reach}px)"
    return f"translate({sideways}, {down * reach:.1f}px)"


def _eyes(character: Character, expression: Expression, winks: bool, glance: str) -> Content:
    """Draw the eyes: a character's own at rest, and otherwise wide open, to look about."""
    if expression == "won":
        return el("path.features", d=HAPPY_EYES)
    if expression != "rest":
        whites = (el("circle.white", cx=x, cy=-5, r=11) for x in (LEFT_EYE, RIGHT_EYE))
        pupils = el("g.turned", _pupil(LEFT_EYE), _pupil(RIGHT_EYE), data_glide=glance)
        return whites, el("g.eyes", pupils)
    if not character.eyes:
        return el("g", _pupil(LEFT_EYE), _pupil(RIGHT_EYE))
    open_eye = _pupil(LEFT_EYE) if winks else None
    return el("g", open_eye, el("path.features", d=character.eyes))


def _pupil(x: int) -> Content:
    return el("circle", cx=x, cy=-5, r=5.5), el("circle.glint", cx=x + 2, cy=-7, r=1.8)
