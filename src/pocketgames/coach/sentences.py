"""The coach's sentences about a move. In each, {name} is the other side's colour."""

from enum import Enum
from typing import NamedTuple

from pocketgames.base.text import N_
from pocketgames.core.patterns import Merit, Win


class Advice(NamedTuple):
    """What is said of a good move: before it, to lead the player there, and then with it."""

    title: str
    question: str
    cheer: str
    reason: str


# Translators: {name} is a colour, such as "Yellow". A threat is a square that would make four.
TWO_THREATS = N_("Find two threats"), N_("One disc can give you two ways to win.")
WIN_SOON = N_("You can win soon"), N_("Which move comes first?"), N_("That’s it!")
OPEN_LINE = N_("This line is open to you"), N_("Can you add to it?"), N_("Good!")
IN_THE_WAY = N_("This gets in the way of {name}’s line.")
SAFE_MOVE = N_("Find a move that is safe for now.")  # The game may be lost all the same.
SAVING_MOVE = N_("Find a move that saves the game.")
CANNOT_WIN = N_("With best play, {name} cannot win.")
GOOD = N_("Good!")
REMEMBER = N_("You have learned this one. Can you remember the move?")
SOONEST = N_("Find the quickest way.")
ADVICE = {
    Merit.FOUR: Advice(
        N_("You can win now"),
        N_("Where can you make four?"),
        N_("Four!"),
        N_("This makes four in a line."),
    ),
    Merit.DOUBLE: Advice(
        *TWO_THREATS,
        N_("Two threats!"),
        N_("Now you have two ways to win. {name} can block only one."),
    ),
    Merit.STACKED: Advice(
        *TWO_THREATS,
        N_("Two threats!"),
        N_("If {name} blocks the lower one, you win on top of it."),
    ),
    Merit.OWN_GOAL: Advice(
        N_("Let {name} finish it"),
        N_("Get four of your pieces one turn from a line."),
        N_("That’s it!"),
        N_("Now any move by {name} makes a line for you."),
    ),
    Merit.SQUEEZE: Advice(*WIN_SOON, N_("Now {name} has no safe move.")),
    Merit.FORCING: Advice(*WIN_SOON, N_("{name} must block this three. Then you strike again.")),
    Merit.WINS_SOON: Advice(*WIN_SOON, N_("Your four is on its way. {name} cannot stop you now.")),
    Merit.PLAN: Advice(
        N_("Aim for this line"), N_("Which move wins, if you are patient?"), N_("That wins!"), ""
    ),
    Merit.BLOCK: Advice(
        N_("{name} has three"),
        N_("Where can you block it?"),
        N_("Blocked!"),
        N_("This blocks {name}’s line."),
    ),
    Merit.PREVENTS_DOUBLE: Advice(
        N_("{name} could make two threats"),
        N_("How can you stop that?"),
        N_("Stopped!"),
        IN_THE_WAY,
    ),
    Merit.STOPS_LINE: Advice(N_("{name}’s line is coming"), SAFE_MOVE, N_("Stopped!"), IN_THE_WAY),
    Merit.KEEPS_SHUT: Advice(
        N_("{name} is waiting for a square"),
        N_("Find a move that does not open it."),
        N_("Good!"),
        N_("This keeps that square out of {name}’s reach."),
    ),
    Merit.THREE: Advice(*OPEN_LINE, N_("This makes three in your line.")),
    Merit.BUILDS: Advice(*OPEN_LINE, N_("This adds to your line.")),
    Merit.SPOILS: Advice(
        N_("{name} could use this line"), N_("Can you get in its way?"), N_("Good!"), IN_THE_WAY
    ),
    Merit.DRAWS: Advice("", "", N_("It’s a draw"), N_("This ends the game in a draw.")),
    Merit.HOPELESS: Advice(
        N_("{name}’s line is coming"),
        N_("No move can stop {name} now."),
        "",
        N_("No move can stop {name} now."),
    ),
    Merit.AIMED: Advice("", "", N_("Good!"), N_("This piece is for your four.")),
    Merit.ON_TOP: Advice(
        "", "", N_("Good!"), N_("When in doubt, play on top of {name}’s last disc.")
    ),
    Merit.TWO_LINES: Advice(
        N_("Two lines are open to you"),
        N_("Which square helps both?"),
        GOOD,
        N_("This makes three in two lines at once."),
    ),
    Merit.OWN_ROW: Advice(
        *OPEN_LINE, N_("This makes a threat on one of your own rows, where it can wait.")
    ),
    Merit.CENTRE: Advice("", "", GOOD, N_("Take the centre: it is on the most lines.")),
    Merit.MOST_LINES: Advice(
        "", "", GOOD, N_("No square that you can play is on more of your open lines.")
    ),
    Merit.CLEARS_CENTRE: Advice("", "", GOOD, N_("This pushes {name}’s piece out of the centre.")),
    Merit.OPENS: Advice("", "", GOOD, N_("This slide clears the way for your line.")),
    Merit.BESIDE: Advice(
        "", "", GOOD, N_("Play beside {name}’s disc, to cut it off from the centre.")
    ),
    Merit.AVOIDS: Advice("", "", GOOD, ""),  # The game's view names the moves.
    Merit.ANY_MOVE: Advice("", "", GOOD, N_("You can play anywhere here.")),
    Merit.MOST_SAFE: Advice("", "", GOOD, N_("Most moves are safe for now, and this is one.")),
    Merit.ALL_SAFE: Advice("", "", GOOD, N_("Any square is safe for now.")),
    Merit.SAFE: Advice("", "", N_("Stopped!"), N_("After this, {name} has no quick win.")),
    Merit.SAVES: Advice("", "", N_("Stopped!"), CANNOT_WIN),
    Merit.KEEPS_WIN: Advice(
        N_("Keep the win"),
        N_("Find a move that still wins in the end."),
        N_("That keeps the win!"),
        N_("With best play, {name} cannot stop you."),
    ),
    Merit.KEEPS_DRAW: Advice(
        N_("Hold the draw"),
        SAVING_MOVE,
        N_("That holds the draw!"),
        CANNOT_WIN,
    ),
    Merit.HOLDS_OUT: Advice(
        N_("Hold out"),
        N_("Find a move that lasts longer."),
        N_("That lasts longer"),
        N_("This holds out longer, and {name} may still go wrong."),
    ),
    Merit.NONE: Advice("", "", N_("Good!"), N_("This one is hard to explain, but it works.")),
}

# What a wrong move lets the other side do.
THREATS = {
    Win.THREE: N_("{name} still has three, and can make four."),
    Win.UNDER: N_("Now {name} can play on top and make four."),
    Win.DOUBLE: N_("Then {name} makes two threats, and you can block only one."),
    Win.STACKED: N_("Then {name} makes two threats, one above the other."),
    Win.SQUEEZE: N_("Then you run out of safe moves."),
    Win.LINE: N_("Then {name} makes this line."),
    Win.OWN_GOAL: N_("Then your own move finishes {name}’s line."),
    Win.SPINS: N_("Then the final spins make {name}’s line."),
}


class Fault(Enum):
    """Why a move is wrong although no loss is in sight, with the words for it."""

    NO_FOUR = N_("That does not make four.")
    SLOWER = N_("That wins too, but it takes longer.")
    DRAWS = N_("That ends the game in a draw.")
    BLOCKED = N_("Then {name} blocks your line.")
    WIN_GONE = N_("After this reply, your win is gone.")
    LOSES = N_("After this reply, {name} can win in the end.")


# A plan's rules: as the player is told to follow each, and as the other side is seen to.
RULES = {
    "four": (N_("Now make four!"), N_("{name} made four")),
    "block": (N_("Block {name}’s three."), N_("{name} blocks the three.")),
    "on_top": (N_("Play on top of {name}’s last disc."), N_("{name} plays on top.")),
    "claimed": (N_("Take the square that you need."), N_("{name} takes a square that it needs.")),
    "spare": (
        N_("There is nothing to answer, so take a spare square."),
        N_("There is nothing to answer, so {name} takes a spare square."),
    ),
}

# Of the way in which a puzzle is won.
NAMES = {
    Win.LINE: N_("Four in a line"),
    Win.DOUBLE: N_("Two threats"),
    Win.STACKED: N_("Stacked threats"),
    Win.SQUEEZE: N_("No safe move"),
    # Translators: as in football. The loser's own move finishes the winner's line.
    Win.OWN_GOAL: N_("An own goal"),
    Win.SPINS: N_("The final spins"),
}
