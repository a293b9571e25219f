"""The first chapter of lessons. tests/coach/test_lessons.py checks each against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.patterns import Merit, Win
from pocketgames.core.teaching import Chapter, Lesson, Sighting

LESSONS = (
    Lesson(
        "turn",
        N_("Place, then turn"),
        N_("Tap any empty square. Then watch every piece move one step."),
        record="b2 a4",
        goal="survive",
        praise=N_("Both rings turn after every move. No piece stays where it was put."),
    ),
    Lesson(
        "where",
        N_("Where will it be?"),
        "",
        record="b2 a4",
        goal="drill",
        praise=N_("In any game, the strip under the board shows you the turns ahead."),
        drill=(
            Sighting("a1 c3", "c1", 1),
            Sighting("a1 c3", "b3", 1),
            Sighting("a1 c3", "c1", 2),
            Sighting("b2 a4", "c3", 2),
            Sighting("b2 a4", "a3", 3),
            Sighting("b2 a4", "c3", 3),
        ),
    ),
    Lesson(
        "landing",
        N_("Aim one square back"),
        N_("A line counts after the turn. Place your piece so that it is carried into your line."),
        record="c2 c2 c2 d1 a4 a4",
        goal=1,
        praise=N_("Always picture the board after the turn."),
        topics=(Merit.FOUR,),
        pointed=True,
    ),
    Lesson(
        "centre",
        N_("Take the centre"),
        N_("Make the first move. Choose a square where your piece always lies on three lines."),
        record="",
        goal="keep",
        praise=N_("A centre piece never leaves the centre, so it is always useful."),
    ),
    Lesson(
        "chain",
        N_("Build a chain"),
        N_("Edge pieces follow each other round. Make a chain of four, and win in two moves."),
        record="d3 b3 b4 a2 c4 b2",
        goal=2,
        praise=N_("A chain of four lies straight along a side on every third turn."),
    ),
    Lesson(
        "block",
        N_("Block in time"),
        N_("In two turns, three of their pieces are in a line. Get a piece into the gap."),
        record="a3 d4 a3 b2 d1",
        goal="survive",
        praise=N_("This block takes two turns. One is done, and their move makes the other."),
        topics=(Merit.BLOCK, Win.LINE),
        pointed=True,
    ),
    Lesson(
        "their-move",
        N_("Win on their move"),
        N_("Their move turns your pieces too. Place a piece so that they must finish your line."),
        record="a2 c1 b4 d1 c3 c4",
        goal=1,
        praise=N_("Once four pieces are one turn from a line, no block can stop them."),
        topics=(Merit.WINS_SOON, Merit.OWN_GOAL),
    ),
    Lesson(
        "early",
        N_("Look three turns ahead"),
        N_("One more piece, and your own next move would finish their line. Block it now."),
        record="b2 a4 d4 b2 c1",
        goal="survive",
        praise=N_("This block takes three turns. One is done, and two are to come."),
        topics=(Merit.STOPS_LINE, Win.OWN_GOAL),
    ),
    Lesson(
        "spins",
        N_("The final spins"),
        N_("A full board turns up to five more times. Find the move that wins in those spins."),
        record="d3 a4 d2 a3 c1 c3 c3 c2 a4 b1 d2 a2 d1",
        goal=2,
        praise=N_("The spins are always the same, so you can count them before you move."),
    ),
)
BASICS = Chapter(N_("Follow the turn"), N_("Where pieces land, and when to block"), LESSONS)
