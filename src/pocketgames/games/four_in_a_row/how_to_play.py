"""How to play. The tests check each recommended move against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.view import HelpTopic

RULES = (
    HelpTopic(
        N_("Drop a disc"),
        N_(
            "Take turns to choose a column. Your disc falls until it meets the bottom or another "
            "disc. The first move changes hands with every new game."
        ),
        "4453",
        "4",
    ),
    HelpTopic(
        N_("Make a line of four"),
        N_(
            "The first line of four in one colour wins, whether it lies flat, stands upright or "
            "slants. If all 42 holes fill without one, the game is drawn."
        ),
        "23344545455",
    ),
)

TIPS = (
    HelpTopic(
        N_("Start in the middle"),
        N_(
            "More lines pass through the middle column than any other. Played perfectly, a game "
            "that opens there is a win for whoever opened it. No other first move is."
        ),
        "",
        "4",
    ),
    HelpTopic(
        N_("Threaten twice"),
        N_(
            "Your opponent can fill only one gap a turn, so look for a disc that leaves two. "
            "Here Red makes three with room at both ends."
        ),
        "4455",
        "3",
    ),
    HelpTopic(
        N_("Look one square up"),
        N_(
            "Each disc you drop opens the square above it. Here Red must keep out of column 1: "
            "Yellow would land on top and finish the second row."
        ),
        "2552345443",
    ),
    HelpTopic(
        N_("Know your rows"),
        N_(
            "When the other columns run out, the first player tends to get rows 1, 3 and 5, and "
            "the second player rows 2, 4 and 6. A gap waiting on one of your rows, like Red’s "
            "here in column 4, row 3, is the kind that wins long games."
        ),
        "3553533266",
    ),
)
