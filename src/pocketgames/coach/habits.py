"""The kind of slip that a player makes most, and one that they make less than they did.

A kind is counted once in each game, since one threat that goes unseen is a slip move after move.
`bench/quality/habits.py` measures how often the thresholds lead to a wrong claim.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from pocketgames.base.text import N_
from pocketgames.core.game import Game
from pocketgames.core.patterns import Win

RECENT_MATCHES = 20
MATCHES_COMPARED = 2 * RECENT_MATCHES  # The recent matches, and as many before them.
# What it takes to call a kind of slip the commonest. Each is a number of games.
LEAST_GAMES = 10  # The games that were looked at.
LEAST_COUNT = 5  # The games in which that kind of slip was made.
LEAST_LEAD = 3  # Its lead over the next commonest kind.
LEAST_LEAD_OF_LINE = 6  # "line" takes in several kinds, so even a careful player often has it.
LEAST_FALL = 9  # By how many games a kind's count must fall for it to be called rarer.

# Translators: kinds of mistake. Each follows a colon, in "Your commonest mistake: {slip}."
SLIP_NAMES = {
    "missed": N_("missing a quick win"),
    "three": N_("not blocking a three"),
    "under": N_("playing under the other side’s winning square"),
    "double": N_("allowing two threats at once"),
    "line": N_("not stopping the other side’s line in time"),
}
KINDS = {
    Win.THREE: "three",
    Win.UNDER: "under",
    Win.DOUBLE: "double",
    Win.STACKED: "double",
}


class Habit(NamedTuple):
    """A kind of slip, and in how many games it was made."""

    kind: str
    now: int
    games: int  # The recent ones that were looked at.
    before: int  # The same in as many games before those.


def kind_of(win: Win) -> str:
    """The kind of a slip that lets the other side win in that way."""
    return KINDS.get(win, "line")


def named_kinds(game: Game[Any], found: Mapping[str, int]) -> dict[str, int]:
    """A game's slips by the kinds that can be told apart in it, each with its last one's ply.

    On a board that turns, a three, an own goal and a line further off shade into each other. On
    one that stands still, "line" is only what is left over, and is too rare to be a habit.
    """
    board_turns = any(game.teacher.near_turns)
    if not board_turns:
        return {kind: ply for kind, ply in found.items() if kind != "line"}
    # Of the kinds that merge into "line", the latest comes last, so its ply is the one kept.
    in_order = sorted(found, key=lambda kind: found[kind])
    return {kind if kind == "missed" else "line": found[kind] for kind in in_order}


def commonest(games: Sequence[Collection[str]]) -> Habit | None:
    """The kind that clearly leads, if any. `games` has the kinds in each game, newest first."""
    first, second, *_rest = sorted(_habits(games), key=lambda habit: -habit.now)
    lead = LEAST_LEAD_OF_LINE if first.kind == "line" else LEAST_LEAD
    supported = first.now >= max(LEAST_COUNT, second.now + lead)
    return first if supported and first.games >= LEAST_GAMES else None


def rarer(games: Sequence[Collection[str]]) -> Habit | None:
    """What used to be the commonest, if it has clearly become rarer."""
    habit = max(_habits(games), key=lambda habit: (habit.before, -habit.now))
    supported = habit.before - habit.now >= LEAST_FALL
    return habit if supported and len(games) >= MATCHES_COMPARED else None


def _habits(games: Sequence[Collection[str]]) -> list[Habit]:
    recent = games[:RECENT_MATCHES]
    earlier = games[RECENT_MATCHES:MATCHES_COMPARED]
    now = Counter(kind for kinds in recent for kind in kinds)
    before = Counter(kind for kinds in earlier for kind in kinds)
    return [Habit(kind, now[kind], len(recent), before[kind]) for kind in SLIP_NAMES]
