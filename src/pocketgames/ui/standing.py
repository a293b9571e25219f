"""Where a player stands among the named levels, going by Matched's strength."""

from itertools import pairwise
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.game import Game


def gauge(game: Game[Any], strength: int, before: int | None = None) -> Element:
    """A track with a stop under each of the game's levels, filled as far as the player has come."""
    here, count = _place(game, strength), len(game.levels)
    stops = (el("circle.stop", cx=f"{(n + 0.5) / count:.1%}", cy=7, r=2.5) for n in range(count))
    return el(
        "svg.gauge",
        el("line.track", x1="1%", x2="99%", y1=7, y2=7),
        el("line.filled", x1="1%", x2=here, y1=7, y2=7),
        stops,
        None if before is None else el("circle.before", cx=_place(game, before), cy=7, r=5),
        el("svg", el("path.here", d="M0-1 7 12H-7Z"), x=here, overflow="visible"),
        aria_hidden="true",
    )


def _place(game: Game[Any], strength: int) -> str:
    assert game.matched
    count = len(game.levels)
    stops = [
        (0, 0.02),
        *((at, (n + 0.5) / count) for n, at in enumerate(game.matched.rungs.values())),
    ]
    (low, left), (high, right) = next(pair for pair in pairwise(stops) if strength <= pair[1][0])
    return f"{left + (right - left) * (strength - low) / (high - low):.1%}"
