"""What Orbit Four teaches."""

from pocketgames.core.patterns import Merit, RuleOfThumb
from pocketgames.core.teaching import Chapter, Course, HelpTopic, Teacher
from pocketgames.games.orbit_four import how_to_play, shapes
from pocketgames.games.orbit_four.course import COURSE
from pocketgames.games.orbit_four.engine.rings import CENTRE, FINAL_SPINS, LINE_SQUARES
from pocketgames.games.orbit_four.lessons import BASICS
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.strategy import STRATEGY


class OrbitTeacher(Teacher[Orbit]):
    """The teacher of Orbit Four."""

    rules: tuple[HelpTopic, ...] = how_to_play.RULES
    tips: tuple[HelpTopic, ...] = how_to_play.TIPS
    chapters: tuple[Chapter, ...] = BASICS, STRATEGY
    course: Course | None = COURSE
    lines = LINE_SQUARES
    centre = CENTRE
    near_turns = 1, 2, 3
    far_turns = 4, 5, 6  # After six, both rings have made half a turn, and the lines repeat.
    final_spins = FINAL_SPINS
    opening = 6
    origin = staticmethod(shapes.origin)

    def rules_of_thumb(self, position: Orbit) -> list[RuleOfThumb]:
        free = [square for square in CENTRE if position.owner(square) is None]
        return [
            RuleOfThumb(Merit.CENTRE, dict.fromkeys(free, ())),
            *super().rules_of_thumb(position),
        ]
