"""Orbit Four's rules and tips, in short. The tests check each tip against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.prospects import Prospect
from pocketgames.core.teaching import HelpTopic

ROW_3 = ("a3", "b3", "c3", "d3")

RULES = (
    HelpTopic(
        N_("Place, then turn"),
        N_(
            "You have eight pieces. Put one on any empty square. Then both rings turn one step, "
            "the way the arrows point, and carry every piece along. A move cannot be taken back."
        ),
        "b2 a4",
        "b2",
    ),
    HelpTopic(
        N_("Lines count after the turn"),
        N_(
            "Four of one colour in a row, column or diagonal wins, but only after the turn. So "
            "your own move can finish the other side’s line. A line each is a draw."
        ),
        "b3 b1 d2 d4 b1 b1 b2",
        "b1",
        line=Prospect(0, ROW_3, turn=8),
    ),
    HelpTopic(
        N_("The final spins"),
        N_(
            "If the board is full and nobody has won, it turns up to five more times. The first "
            "line to appear decides. If none does, it is a draw."
        ),
        "a1 a1 a2 a2 b3 d1 a1 b3 a3 c1 c1 a1 c4 b3 d3",
        "b2",
    ),
)

TIPS = (
    HelpTopic(
        N_("Aim one square back"),
        N_(
            "Find the square you want, and place on the one before it. Your other pieces move "
            "too. Here Orange wins by placing on c2."
        ),
        "d1 d3 c3 d1 c1 d4",
        "c2",
        line=Prospect(0, ROW_3, turn=7),
    ),
    HelpTopic(
        N_("Take the centre"),
        N_(
            "Centre pieces stay in the centre, and each always lies on three lines. Two side by "
            "side share a row or column, and two opposite share a diagonal."
        ),
        "",
        "b2",
    ),
    HelpTopic(
        N_("Build a chain"),
        N_(
            "Edge pieces follow each other round. A chain of four lies straight along one side "
            "on every third turn. Here Orange adds the fourth piece."
        ),
        "a4 c2 a3 b1 a2 b4",
        "a1",
        line=Prospect(0, ("d1", "d2", "d3", "d4"), turn=9),
    ),
    HelpTopic(
        N_("Block in time"),
        N_(
            "To stop a line that they would finish on their own move, place a piece that gets "
            "there in two steps. If your own next move would finish it, it takes three. Here "
            "only b3 saves Blue."
        ),
        "b2 a4 d4 b2 c1",
        "b3",
        line=Prospect(0, ("a1", "b2", "c3", "d4"), turn=8),
    ),
)
