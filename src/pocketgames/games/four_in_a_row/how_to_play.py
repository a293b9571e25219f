"""Four in a Row's rules and tips, in short. The tests check each tip against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.marks import Bright, Cross, Outline
from pocketgames.core.prospects import Prospect
from pocketgames.core.teaching import HelpTopic

RULES = (
    HelpTopic(
        N_("Drop a disc"),
        N_(
            "Take turns to choose a column. Your disc falls until it meets the bottom or another "
            "disc. Players take turns to start a game, too."
        ),
        "4453",
        "4",
    ),
    HelpTopic(
        N_("Make four"),
        N_(
            "The first line of four in one colour wins: across, straight up or on a diagonal. If "
            "the board fills up without one, the game is a draw."
        ),
        "1223433474",
        "4",
        line=Prospect(0, ("a1", "b2", "c3", "d4")),
    ),
)

TIPS = (
    HelpTopic(
        N_("Start in the middle"),
        N_(
            "More lines pass through the middle column than through any other. With perfect play, "
            "it is the only first move that wins."
        ),
        "",
        "4",
    ),
    HelpTopic(
        N_("Make two threats"),
        N_(
            "Only one square can be blocked in a move, so look for a disc that leaves two ways "
            "to win. Here Red makes three with room at both ends."
        ),
        "4455",
        "3",
        (Outline(("b1", "c1", "d1", "e1"), 0), Outline(("c1", "d1", "e1", "f1"), 0)),
    ),
    HelpTopic(
        N_("Mind the square above"),
        N_(
            "Each disc opens the square above it. Here Red must keep out of column 1: Yellow "
            "would land on top and finish the second row."
        ),
        "2552345443",
        "3",
        (Cross("a1"),),
        Prospect(1, ("a2", "b2", "c2", "d2")),
    ),
    HelpTopic(
        N_("Odd and even rows"),
        N_(
            "As the board fills, the first player tends to get rows 1, 3 and 5, and the second "
            "player rows 2, 4 and 6. Here Red, who went first, makes a threat in row 3."
        ),
        "6565665533",
        "3",
        (Outline(("c3", "d3", "e3", "f3"), 0), Bright("d3", 0)),
    ),
)
