"""The second chapter of lessons. tests/support/lesson_claims.py proves what each says."""

from functools import partial

from pocketgames.base.text import N_
from pocketgames.choosing.tactics import best_move
from pocketgames.core.marks import Marks
from pocketgames.core.patterns import Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.state import Move
from pocketgames.core.teaching import Chapter, Lesson
from pocketgames.games.orbit_four.engine.bots import solver
from pocketgames.games.orbit_four.engine.rings import LINE_SQUARES
from pocketgames.games.orbit_four.rules import Orbit


async def _line_to_come(orbit: Orbit, move: Move) -> Marks:
    """The line with which a move wins, if both sides then play perfectly."""
    end = orbit.play(move)
    while not end.outcome:
        end = end.play(await best_move(solver, end))
    return Prospect(orbit.mover, end.lines(orbit.mover)[0], end.turns, planned=True).marks(orbit)


async def _block(turns: int, orbit: Orbit, move: Move) -> Marks:
    """The other side's line, `turns` turns from now, whose gap a move fills."""
    lines = (Prospect(1 - orbit.mover, line, orbit.turns + turns) for line in LINE_SQUARES)
    return next(line for line in lines if line.gaps(orbit) == [move]).marks(orbit)


_lesson = partial(Lesson, goal="win", show=_line_to_come)
LESSONS = (
    _lesson(
        "neighbours",
        N_("Neighbours in the centre"),
        N_(
            "Two centre pieces side by side always share a row or column. Make the pair, and let "
            "edge pieces come round to its ends."
        ),
        "b4 c3 a4 a4 d3 a4 c2 c4 b1",
        praise=N_("A pair in the centre is half of a line on every turn."),
        clue=N_("Put two of your pieces side by side in the centre."),
        positions=("c2 c1 c1 c2 c1 d2", "b2 d3 d3 b1 d1 c4 c1 c2", "a1 a3 b2 b1 a1 a4 a1 b3"),
    ),
    _lesson(
        "opposites",
        N_("Opposites in the centre"),
        N_(
            "Two centre pieces that face each other always share a diagonal. Make the pair, and "
            "let edge pieces reach the corners."
        ),
        "a3 b2 d4 d1 d1 b4 b2 d2",
        praise=N_("The corners of a diagonal are six steps apart on the edge."),
        clue=N_("Put two of your pieces opposite each other in the centre."),
        positions=("c3 d4 d3 c1 a3 b2 b1", "b2 b2 d2 c1 d2 d4", "a4 c2 b3 d3 d2 d1 a2"),
    ),
    _lesson(
        "bridge",
        N_("A bridge across the board"),
        N_(
            "Two edge pieces five steps apart face each other on every third turn. Place the "
            "second one, and let the centre fill the gap."
        ),
        "d2 d1 c3 d1 a1 b2 b3 c2",
        praise=N_("Count five steps round the edge from a piece of yours."),
        clue=N_("Place a piece five steps round the edge from one of yours."),
        positions=("b1 c3 a3 a4 c3 b2 a4", "b4 b2 b1 b3 b4 c1 b4 d3 a4", "d3 a3 d4 b1 b2 b1 b1 a3"),
    ),
    _lesson(
        "timing",
        N_("Time a chain"),
        N_(
            "A chain can grow at its front or its back, and that changes when it lies straight. "
            "Count the turns, and pick the right end."
        ),
        "a3 c1 a4 d3 d1",
        praise=N_("A chain of four lies straight when its front reaches a corner."),
        clue=N_("Add to the end of your chain that makes it lie straight in time."),
        positions=("b2 d2 c4 d3 a2", "a2 c3 a1 b3 a4 a1 c1 a3", "a3 c3 c2 d3 d1 b4 b2"),
    ),
    _lesson(
        "block-two",
        N_("Block two turns ahead"),
        N_(
            "Look two turns ahead. If three of their pieces are in a line, play the square that "
            "gets to the gap."
        ),
        "d4 b1 a4 a1 d3 b3 b3 b3 c4",
        praise=N_("A line that is two turns off is finished by their own move."),
        clue=N_("Three of theirs line up in two turns. Play two steps before the gap."),
        positions=(
            "c2 c1 c1 c2 c1 d2 a4 d2 b3 d2 d2",
            "a4 d4 b1 d4 d2 d4 c3 d3 d2 b3",
            "a3 d2 a2 a4 d2 b3 a2 d4 d1",
        ),
        goal="hold",
        show=partial(_block, 2),
    ),
    _lesson(
        "block-three",
        N_("Block three turns ahead"),
        N_(
            "Now look three turns ahead. If three of their pieces are in a line, play the square "
            "that gets to the gap."
        ),
        "a1 c3 a2 d2 a2 a4 b2 c3 b2",
        praise=N_("A line that is three turns off is finished by your own next move."),
        clue=N_("Three of theirs line up in three turns. Play three steps before the gap."),
        positions=(
            "d3 d1 d1 d1 b4 a2 b1 d3 a2 d3 b3",
            "b2 d1 c2 b1 d3 d2 b2 c4 a1 d4",
            "a4 d1 d1 b1 c4 b3 c3 d1 c2",
        ),
        goal="hold",
        show=partial(_block, 3),
    ),
    _lesson(
        "own-goal",
        N_("Let them finish it"),
        N_(
            "Get four pieces one turn from a line with your own move. Then whatever they play, "
            "their turn of the board wins for you."
        ),
        "b1 c4 a2 a3 d1 c4",
        praise=N_("To stop a line that their own move finishes, they must look three turns ahead."),
        clue=N_("Build a line that their own move will finish."),
        positions=("d3 c1 a4 d4", "c3 d1 d4 b1 b1 c3", "c1 c3 d1 d4 a2 b3 d3"),
    ),
    _lesson(
        "count-spins",
        N_("Count the final spins"),
        N_(
            "Picture the full board, and turn it up to five more times. Take the square that "
            "makes your line come first."
        ),
        "a1 a1 d4 c3 a3 b4 c4 b3 c2 c1 a1 c2 a3",
        praise=N_("With few squares left, the whole ending can be counted."),
        topics=(Win.SPINS,),
        clue=N_("Take the square that makes your line come first in the final spins."),
        positions=(
            "a2 c1 d4 b3 a3 a1 c1 d3 d3 b3 d1 c3 c2",
            "d2 b2 a3 d3 d2 a2 b2 d2 c4 d2 d1 a4 b1",
            "a4 a1 a4 d4 c3 b1 c4 b2 d4 d1 d1 a2",
        ),
    ),
)
STRATEGY = Chapter(N_("Make a plan"), N_("Shapes that win, and how to time them"), LESSONS)
