"""The first chapter of lessons. tests/coach/test_lessons.py checks each against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.patterns import Merit, Win
from pocketgames.core.teaching import Chapter, Lesson

LESSONS = (
    Lesson(
        "four",
        N_("Make four"),
        N_("Tap a column, and your disc falls to the bottom. Four in a line wins."),
        record="445566",
        goal=1,
        praise=N_("A line can go across, straight up or on a diagonal."),
        pointed=True,
    ),
    Lesson(
        "diagonal",
        N_("Diagonals count too"),
        N_("They are the easiest lines to miss. Win with one disc."),
        record="1223433474",
        goal=1,
        praise=N_("Before every move, look for a four of your own."),
        topics=(Merit.FOUR,),
    ),
    Lesson(
        "block",
        N_("Block a three"),
        N_("Three in a line, with room for a fourth, is a threat. Stop this one."),
        record="27272",
        goal="survive",
        praise=N_("After every move, check what the new disc threatens."),
        topics=(Merit.BLOCK, Win.THREE),
    ),
    Lesson(
        "middle",
        N_("Start in the middle"),
        N_("Make the first move. Choose the column that the most lines pass through."),
        record="",
        goal="keep",
        praise=N_("More lines pass through the middle than anywhere else."),
    ),
    Lesson(
        "two-threats",
        N_("Make two threats"),
        N_("One threat can be blocked, but two cannot. Win in two moves."),
        record="4455",
        goal=2,
        praise=N_("Most games are won like this."),
        topics=(Merit.DOUBLE, Merit.STACKED, Merit.WINS_SOON, Win.STACKED),
    ),
    Lesson(
        "stop-two",
        N_("Stop two threats early"),
        N_("Two discs with room at both ends can become two threats. Stop that now."),
        record="445",
        goal="survive",
        praise=N_("With one end closed, a three makes only one threat."),
        topics=(Merit.PREVENTS_DOUBLE, Merit.STOPS_LINE, Win.DOUBLE),
    ),
    Lesson(
        "underneath",
        N_("Mind the square above"),
        N_("Each disc opens the square above it. Find a move that gives nothing away."),
        record="2552345443",
        goal="survive",
        praise=N_("A disc in column 1 would have let the other side land on top and win."),
        topics=(Merit.KEEPS_SHUT, Win.UNDER),
    ),
    Lesson(
        "rows",
        N_("Odd and even rows"),
        N_(
            "As the board fills, the first player tends to get rows 1, 3 and 5, and the second "
            "player rows 2, 4 and 6. You went first: make a threat on an odd row."
        ),
        record="6565665533",
        goal="keep",
        praise=N_("That threat can wait until the board fills up."),
    ),
)
BASICS = Chapter(N_("See it coming"), N_("Fours, threats, and two at once"), LESSONS)
