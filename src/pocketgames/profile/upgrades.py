"""Brings what earlier releases stored up to today's form. No other code knows of older forms.

Each document has one upgrade for each version after its first. They take JSON that may be damaged,
and leave the damage for the document's reader to report.
"""

from collections.abc import Iterable
from itertools import islice

from pocketgames.core.game import MATCHED
from pocketgames.profile.past import PastMatch
from pocketgames.profile.progress import PLAN_PREFIX
from pocketgames.profile.serialisation import read_strength
from pocketgames.profile.statistics import Statistics
from pocketgames.storage.document import only_additions
from pocketgames.storage.fields import Fields, Json


def add_standings(statistics: Json) -> Json:
    """Start the player's standings from Matched's strength, which used to be their level too."""
    strength = read_strength(Fields(dict(statistics)), "strength")
    return {"standings": [strength]} | statistics


def add_latest(lessons: Json) -> Json:
    """Take the last lesson or step that was done as the one last worked on."""
    done = Fields(dict(lessons)).texts("done")
    return lessons | {"latest": done[-1] if done else None}


def repair_latest(lessons: Json) -> Json:
    """Replace a `latest` that names no lesson or step.

    Releases wrote version 3 with none for what was done before it, or with a review's plan.
    """
    latest = lessons.get("latest")
    is_plan = isinstance(latest, str) and latest.startswith(PLAN_PREFIX)
    return add_latest(lessons) if latest is None or is_plan else lessons


SETTINGS = (only_additions, only_additions)
CHOICES = (only_additions, only_additions, only_additions)
SAVE = (only_additions,)
STATISTICS = (only_additions, add_standings)
HISTORY = (only_additions, only_additions)
PUZZLES = (only_additions, only_additions, only_additions)
LINKS = (only_additions,)
LESSONS = (only_additions, add_latest)


def all_standings(statistics: Statistics, past: Iterable[PastMatch]) -> list[int]:
    """The player's standings, oldest first, with those from before the statistics kept any.

    For those, Matched's strength in each past game is all that is known. This needs the history
    as well as the statistics, so it cannot be an upgrade of either.
    """
    strengths = (entry.strength_against(MATCHED) for entry in past)
    newest_first = (strength for strength in strengths if strength is not None)
    games_with_standing = len(statistics.standings) - 1
    games_since_reset = statistics.tally(MATCHED).games
    earlier = list(islice(newest_first, games_with_standing, games_since_reset))
    return [*reversed(earlier), *statistics.standings]
