"""The coach's sentences about a move. In each, {name} is the other side's colour."""

from typing import NamedTuple

from pocketgames.base.text import N_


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
REMEMBER = N_("You have learned this one. Can you remember the move?")
SOONEST = N_("Find the quickest way.")
ADVICE = {
    "finish": Advice(
        N_("You can win now"),
        N_("Where can you make four?"),
        N_("Four!"),
        N_("This makes four in a line."),
    ),
    "double": Advice(
        *TWO_THREATS,
        N_("Two threats!"),
        N_("Now you have two ways to win. {name} can block only one."),
    ),
    "stacked": Advice(
        *TWO_THREATS,
        N_("Two threats!"),
        N_("If {name} blocks the lower one, you win on top of it."),
    ),
    "own_goal": Advice(
        N_("Let {name} finish it"),
        N_("Get four of your pieces one turn from a line."),
        N_("That’s it!"),
        N_("Now any move by {name} makes a line for you."),
    ),
    "squeeze": Advice(*WIN_SOON, N_("Now {name} has no safe move.")),
    "forcing": Advice(*WIN_SOON, N_("{name} must block this three. Then you strike again.")),
    "coming": Advice(*WIN_SOON, N_("Your four is on its way. {name} cannot stop you now.")),
    "plan": Advice(
        N_("Aim for this line"), N_("Which move wins, if you are patient?"), N_("That wins!"), ""
    ),
    "block": Advice(
        N_("{name} has three"),
        N_("Where can you block it?"),
        N_("Blocked!"),
        N_("This blocks {name}’s line."),
    ),
    "prevent": Advice(
        N_("{name} could make two threats"),
        N_("How can you stop that?"),
        N_("Stopped!"),
        IN_THE_WAY,
    ),
    "danger": Advice(N_("{name}’s line is coming"), SAFE_MOVE, N_("Stopped!"), IN_THE_WAY),
    "under": Advice(
        N_("{name} is waiting for a square"),
        N_("Find a move that does not open it."),
        N_("Good!"),
        N_("This keeps that square out of {name}’s reach."),
    ),
    "three": Advice(*OPEN_LINE, N_("This makes three in your line.")),
    "build": Advice(*OPEN_LINE, N_("This adds to your line.")),
    "spoil": Advice(
        N_("{name} could use this line"), N_("Can you get in its way?"), N_("Good!"), IN_THE_WAY
    ),
    "draw": Advice("", "", N_("It’s a draw"), N_("This ends the game in a draw.")),
    "hopeless": Advice(
        N_("{name}’s line is coming"),
        N_("No move can stop {name} now."),
        "",
        N_("No move can stop {name} now."),
    ),
    "aimed": Advice("", "", N_("Good!"), N_("This piece is for your four.")),
    "follow": Advice("", "", N_("Good!"), N_("This goes on top of {name}’s last disc.")),
    "remember": Advice(
        "", "", N_("Good!"), N_("There is no simple reason. This is a move to remember.")
    ),
}
# The advice that leads to a move which stops each way of winning. Any other way is a "danger".
ADVICE_AGAINST = {"three": "block", "under": "under", "double": "prevent", "stacked": "prevent"}

# What a wrong move leads to.
WARNINGS = {
    "three": N_("{name} still has three, and can make four."),
    "under": N_("Now {name} can play on top and make four."),
    "double": N_("Then {name} makes two threats, and you can block only one."),
    "stacked": N_("Then {name} makes two threats, one above the other."),
    "squeeze": N_("Then you run out of safe moves."),
    "line": N_("Then {name} makes this line."),
    "own_goal": N_("Then your own move finishes {name}’s line."),
    "spins": N_("Then the final spins make {name}’s line."),
    "not_four": N_("That does not make four."),
    "slower": N_("That wins too, but it takes longer."),
    "draw": N_("That ends the game in a draw."),
    "blocked": N_("Then {name} blocks your line."),
    "win_gone": N_("After this reply, your win is gone."),
    "lost": N_("After this reply, {name} can win in the end."),
}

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
    "line": N_("Four in a line"),
    "double": N_("Two threats"),
    "stacked": N_("Stacked threats"),
    "squeeze": N_("No safe move"),
    # Translators: as in football. The loser's own move finishes the winner's line.
    "own_goal": N_("An own goal"),
    "spins": N_("The final spins"),
}
