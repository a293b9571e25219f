"""The chart of a player's standing, game by game."""

from collections.abc import Mapping, Sequence
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.core.game import TOP_STRENGTH, Game
from pocketgames.play.seats import opponent_name

CHART_HEIGHT = 96
LABELS_SHARE = 32  # Per cent of the chart's width, which its line keeps clear of.
LABEL_GAP = 3  # Pixels between a level's name and its rung.


def standing_chart(game: Game[Any], standings: Sequence[int], rungs: Mapping[str, int]) -> Element:
    """A line through the standings, oldest first, up to the next level that lies above them all.

    `rungs` has the strength of each level, by its key.
    """
    top = next((strength for strength in rungs.values() if strength > max(standings)), TOP_STRENGTH)

    def y_of(strength: int) -> float:
        return round(CHART_HEIGHT * (1 - strength / top), 1)

    levels = []
    for key, strength in rungs.items():
        if strength <= top:
            y = y_of(strength)
            levels.append(el("line", x2="100%", y1=y, y2=y))
            levels.append(el("text", opponent_name(game, key), y=y - LABEL_GAP))
    points = " ".join(f"{x} {y_of(standing)}" for x, standing in enumerate(standings))
    curve = el(
        "svg",
        el("polyline", points=points),
        viewBox=f"0 0 {max(len(standings) - 1, 1)} {CHART_HEIGHT}",
        preserveAspectRatio="none",
        x=f"{LABELS_SHARE}%",
        width=f"{100 - LABELS_SHARE}%",
    )
    now = el("circle", cx="100%", cy=y_of(standings[-1]), r=5)
    return el("svg", levels, curve, now, height=CHART_HEIGHT, aria_hidden="true")
