"""How to play. The tests check each recommended move against the solver."""

from pocketgames.base.text import N_
from pocketgames.core.view import HelpTopic

RULES = (
    HelpTopic(
        N_("Place, then turn"),
        N_(
            "You have eight pieces. Put one on any empty square. Then both rings move one step "
            "anticlockwise and carry every piece with them. A move cannot be taken back."
        ),
        "b2 a4",
        "b2",
    ),
    HelpTopic(
        N_("Lines count after the turn"),
        N_(
            "Four of one colour in a row, column or diagonal wins, but only once the rings have "
            "moved. So your own move can finish your opponent’s line. A line each is a draw."
        ),
        "b3 b1 d2 d4 b1 b1 b2 b1",
    ),
    HelpTopic(
        N_("The final spins"),
        N_(
            "If the sixteenth piece settles nothing, the rings turn up to five more times, and the "
            "first line to appear decides. If none does, it is a draw. You can see these spins "
            "coming, so count them before your last moves."
        ),
        "a1 a1 a2 a2 b3 d1 a1 b3 a3 c1 c1 a1 c4 b3 d3 b2",
    ),
)

TIPS = (
    HelpTopic(
        N_("Aim one square back"),
        N_(
            "A piece never stays where you put it. Find the square you want, and place on the one "
            "before it. Your other pieces move too, so picture them all a step on. Here Orange "
            "wins by placing on c2: the turn lays all four along one row."
        ),
        "d1 d3 c3 d1 c1 d4",
        "c2",
    ),
    HelpTopic(
        N_("Take the centre"),
        N_(
            "Centre pieces stay in the centre, and each always lies on three lines. Two side by "
            "side share a row or column, and two opposite share a diagonal. Opening there wins "
            "with perfect play. Opening on the edge only draws."
        ),
        "",
        "b2",
    ),
    HelpTopic(
        N_("Build chains on the edge"),
        N_(
            "Edge pieces travel nose to tail. A chain of four bends round the corners, and on "
            "every third turn it lies straight along one side. Here Orange adds the fourth link."
        ),
        "a4 c2 a3 b1 a2 b4",
        "a1",
    ),
    HelpTopic(
        N_("Block early"),
        N_(
            "Once the next turn will make their line, nothing stops it. To spoil a line that they "
            "would finish on their own move, place a piece that gets there in two steps. If your "
            "own next turn would finish it for them, it takes three. Here only b3 saves Blue."
        ),
        "b2 a4 d4 b2 c1",
        "b3",
    ),
)
