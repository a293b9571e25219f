"""What Four in a Row teaches."""

from functools import cached_property

from pocketgames.core.patterns import RuleOfThumb
from pocketgames.core.teaching import Teacher
from pocketgames.games.four_in_a_row import endings, how_to_play, patterns, plans
from pocketgames.games.four_in_a_row.course import COURSE
from pocketgames.games.four_in_a_row.engine.bitboard import LINES
from pocketgames.games.four_in_a_row.lessons import BASICS
from pocketgames.games.four_in_a_row.rules import Grid, square_names
from pocketgames.games.four_in_a_row.strategy import STRATEGY


class GridTeacher(Teacher[Grid]):
    """The teacher of Four in a Row."""

    rules = how_to_play.RULES
    tips = how_to_play.TIPS
    chapters = BASICS, STRATEGY
    course = COURSE
    opening = 10
    bind = staticmethod(patterns.bind)
    origin = staticmethod(endings.origin)
    find_plan = staticmethod(plans.find_plan)

    def rules_of_thumb(self, position: Grid) -> list[RuleOfThumb]:
        return patterns.rules_of_thumb(position) + super().rules_of_thumb(position)

    @cached_property
    def lines(self) -> tuple[tuple[str, ...], ...]:  # type: ignore[override]
        return tuple(map(square_names, LINES))  # Not at a launch, which needs none of them.
