"""The coach's sentences about a move. In each, {name} is the other side's colour."""

from enum import Enum
from typing import NamedTuple

from pocketgames.base.text import N_
from pocketgames.core.patterns import Merit, Win


class Advice(NamedTuple):
    """What is said of a good move: before it, to lead the player there, and then with it."""

    title: str = ""
    question: str = ""
    cheer: str = ""
    reason: str = ""


GOOD = N_("Good!")
# Fields that the advice for several merits shares.
TWO_THREATS = {
    # Translators: {name} is a colour, such as "Yellow". A threat is a square that would make four.
    "title": N_("Find two threats"),
    "question": N_("One disc can give you two ways to win."),
}
WIN_SOON = {
    "title": N_("You can win soon"),
    "question": N_("Which move comes first?"),
    "cheer": N_("That’s it!"),
}
OPEN_LINE = {
    "title": N_("This line is open to you"),
    "question": N_("Can you add to it?"),
    "cheer": GOOD,
}
IN_THE_WAY = N_("This gets in the way of {name}’s line.")
SAFE_MOVE = N_("Find a move that is safe for now.")  # The game may be lost all the same.
SAVING_MOVE = N_("Find a move that saves the game.")
CANNOT_WIN = N_("With best play, {name} cannot win.")
REMEMBER = N_("You have learned this one. Can you remember the move?")
SOONEST = N_("Find the quickest way.")
ADVICE = {
    Merit.FOUR: Advice(
        title=N_("You can win now"),
        question=N_("Where can you make four?"),
        cheer=N_("Four!"),
        reason=N_("This makes four in a line."),
    ),
    Merit.DOUBLE: Advice(
        **TWO_THREATS,
        cheer=N_("Two threats!"),
        reason=N_("Now you have two ways to win. {name} can block only one."),
    ),
    Merit.STACKED: Advice(
        **TWO_THREATS,
        cheer=N_("Two threats!"),
        reason=N_("If {name} blocks the lower one, you win on top of it."),
    ),
    Merit.OWN_GOAL: Advice(
        title=N_("Let {name} finish it"),
        question=N_("Get four of your pieces one turn from a line."),
        cheer=N_("That’s it!"),
        reason=N_("Now any move by {name} makes a line for you."),
    ),
    Merit.SQUEEZE: Advice(**WIN_SOON, reason=N_("Now {name} has no safe move.")),
    Merit.FORCING: Advice(
        **WIN_SOON, reason=N_("{name} must block this three. Then you strike again.")
    ),
    Merit.WINS_SOON: Advice(
        **WIN_SOON, reason=N_("Your four is on its way. {name} cannot stop you now.")
    ),
    Merit.PLAN: Advice(
        title=N_("Aim for this line"),
        question=N_("Which move wins, if you are patient?"),
        cheer=N_("That wins!"),
    ),
    Merit.BLOCK: Advice(
        title=N_("{name} has three"),
        question=N_("Where can you block it?"),
        cheer=N_("Blocked!"),
        reason=N_("This blocks {name}’s line."),
    ),
    Merit.PREVENTS_DOUBLE: Advice(
        title=N_("{name} could make two threats"),
        question=N_("How can you stop that?"),
        cheer=N_("Stopped!"),
        reason=IN_THE_WAY,
    ),
    Merit.STOPS_LINE: Advice(
        title=N_("{name}’s line is coming"),
        question=SAFE_MOVE,
        cheer=N_("Stopped!"),
        reason=IN_THE_WAY,
    ),
    Merit.KEEPS_SHUT: Advice(
        title=N_("{name} is waiting for a square"),
        question=N_("Find a move that does not open it."),
        cheer=GOOD,
        reason=N_("This keeps that square out of {name}’s reach."),
    ),
    Merit.THREE: Advice(**OPEN_LINE, reason=N_("This makes three in your line.")),
    Merit.BUILDS: Advice(**OPEN_LINE, reason=N_("This adds to your line.")),
    Merit.SPOILS: Advice(
        title=N_("{name} could use this line"),
        question=N_("Can you get in its way?"),
        cheer=GOOD,
        reason=IN_THE_WAY,
    ),
    Merit.DRAWS: Advice(cheer=N_("It’s a draw"), reason=N_("This ends the game in a draw.")),
    Merit.HOPELESS: Advice(
        title=N_("{name}’s line is coming"),
        question=N_("No move can stop {name} now."),
        reason=N_("No move can stop {name} now."),
    ),
    Merit.AIMED: Advice(cheer=GOOD, reason=N_("This piece is for your four.")),
    Merit.ON_TOP: Advice(
        cheer=GOOD, reason=N_("When in doubt, play on top of {name}’s last disc.")
    ),
    Merit.TWO_LINES: Advice(
        title=N_("Two lines are open to you"),
        question=N_("Which square helps both?"),
        cheer=GOOD,
        reason=N_("This makes three in two lines at once."),
    ),
    Merit.OWN_ROW: Advice(
        **OPEN_LINE, reason=N_("This makes a threat on one of your own rows, where it can wait.")
    ),
    Merit.CENTRE: Advice(cheer=GOOD, reason=N_("The centre is on the most lines.")),
    Merit.MOST_LINES: Advice(
        cheer=GOOD, reason=N_("This move gives you the most ways to make four.")
    ),
    Merit.CLEARS_CENTRE: Advice(
        cheer=GOOD, reason=N_("This pushes {name}’s piece out of the centre.")
    ),
    Merit.OPENS: Advice(cheer=GOOD, reason=N_("This slide clears the way for your line.")),
    Merit.BESIDE: Advice(cheer=GOOD, reason=N_("This cuts {name}’s disc off from the centre.")),
    Merit.AVOIDS: Advice(cheer=GOOD),  # The game's view names the moves.
    Merit.ANY_MOVE: Advice(cheer=GOOD, reason=N_("Any move will do this time.")),
    Merit.MOST_SAFE: Advice(cheer=GOOD, reason=N_("Most moves are safe for now, and this is one.")),
    Merit.ALL_SAFE: Advice(cheer=GOOD, reason=N_("Any square is safe for now.")),
    Merit.SAFE: Advice(cheer=N_("Stopped!"), reason=N_("After this, {name} has no quick win.")),
    Merit.SAVES: Advice(cheer=N_("Stopped!"), reason=CANNOT_WIN),
    Merit.KEEPS_WIN: Advice(
        title=N_("Keep the win"),
        question=N_("Find a move that still wins in the end."),
        cheer=N_("That keeps the win!"),
        reason=N_("With best play, {name} cannot stop you."),
    ),
    Merit.KEEPS_DRAW: Advice(
        title=N_("Hold the draw"),
        question=SAVING_MOVE,
        cheer=N_("That holds the draw!"),
        reason=CANNOT_WIN,
    ),
    Merit.HOLDS_OUT: Advice(
        title=N_("Hold out"),
        question=N_("Find a move that lasts longer."),
        cheer=N_("That lasts longer"),
        reason=N_("This holds out longer, and {name} may still go wrong."),
    ),
    Merit.NONE: Advice(cheer=GOOD, reason=N_("This one is hard to explain, but it works.")),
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


class RuleWords(NamedTuple):
    """The two ways to say one of a plan's rules."""

    to_follow: str  # To the player, who is to follow it.
    followed: str  # Of a side that is seen to follow it. Here {name} is that side.


RULES = {
    "four": RuleWords(N_("Now make four!"), N_("{name} made four")),
    "block": RuleWords(N_("Block {name}’s three."), N_("{name} blocks the three.")),
    "on_top": RuleWords(N_("Play on top of {name}’s last disc."), N_("{name} plays on top.")),
    "claimed": RuleWords(
        N_("Take the square that you need."), N_("{name} takes a square that it needs.")
    ),
    "spare": RuleWords(
        N_("There is nothing to answer, so take a spare square."),
        N_("There is nothing to answer, so {name} takes a spare square."),
    ),
}

# The name for each way in which a puzzle is won.
WIN_NAMES = {
    Win.LINE: N_("Four in a line"),
    Win.DOUBLE: N_("Two threats"),
    Win.STACKED: N_("Stacked threats"),
    Win.SQUEEZE: N_("No safe move"),
    # Translators: as in football. The loser's own move finishes the winner's line.
    Win.OWN_GOAL: N_("An own goal"),
    Win.SPINS: N_("The final spins"),
}
