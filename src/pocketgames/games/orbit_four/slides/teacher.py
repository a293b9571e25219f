"""What Orbit Four with slides teaches."""

from pocketgames.base.text import N_
from pocketgames.core.patterns import Merit, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.teaching import Chapter, HelpTopic, Lesson
from pocketgames.games.orbit_four import how_to_play
from pocketgames.games.orbit_four.teacher import OrbitTeacher

LESSONS = (
    Lesson(
        "break",
        N_("Break a line"),
        N_(
            "This turn would finish their line. Tap one of its pieces, slide it away, and then "
            "place yours."
        ),
        record="b1 c1-b1/a3 a2-a3/c3 b3-b2/b4 b3 c3-c4/d4 a2-b2/a4 b2",
        goal="survive",
        praise=N_("With slides, four pieces on their way to a line can still be parted."),
        topics=(Merit.STOPS_LINE, Merit.BLOCK, Win.OWN_GOAL),
        pointed=True,
    ),
    Lesson(
        "free",
        N_("Free a square"),
        N_("Their piece stands on the square that you need. Slide it off, and place there."),
        record="d1 d2-c2/a1 c2 d2 d3-d2/d4 c4-c3/b3 b2-a2/d2 a3",
        goal=1,
        praise=N_("A piece in your way can be slid off its square."),
        topics=(Merit.FOUR,),
        pointed=True,
    ),
    Lesson(
        "spoil",
        N_("Spoil a block"),
        N_(
            "Their last piece is on its way to block your line. Slide it off its course, and win "
            "in two moves."
        ),
        record="c2 c3-b3/d3 d4-d3/d1 c2-c1/d3 c4-c3/d2 c2 c1",
        goal=2,
        praise=N_("A block holds best where the piece has no free square beside it."),
    ),
)


class SlidingTeacher(OrbitTeacher):
    """The teacher of Orbit Four with slides."""

    course = None
    chapters = (Chapter(N_("The slide"), N_("Three things that a slide can do"), LESSONS),)
    rules = (
        HelpTopic(
            N_("Slide, if you like"),
            N_(
                "Before you place, you may slide one of the other side’s pieces to a free square "
                "beside it: up, down, left or right, across the rings too."
            ),
            "b2 a4 d4",
            "b3-b2/d3",
        ),
        *how_to_play.RULES,
    )
    tips = (
        HelpTopic(
            N_("Break a line"),
            N_("Four pieces one turn from a line are no longer the end. Slide one of them away."),
            "b3 b1 d2 d4 b1 b1 b2",
            "d2-d3/d2",
            line=Prospect(0, how_to_play.ROW_3, turn=8),
        ),
    )
