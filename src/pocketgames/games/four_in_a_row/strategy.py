"""The second chapter of lessons. tests/support/lesson_claims.py proves what each says."""

from functools import partial

from pocketgames.base.text import N_
from pocketgames.choosing.tactics import achieves
from pocketgames.core.marks import Bright, Cross, Lit, Marks, Numbered, Outline, Spare
from pocketgames.core.patterns import Merit, Win
from pocketgames.core.prospects import marks_of
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import Move
from pocketgames.core.teaching import Chapter, Lesson
from pocketgames.games.four_in_a_row.engine.bitboard import BOARD, EVEN_ROWS, LINES, threats
from pocketgames.games.four_in_a_row.engine.exact import by_search
from pocketgames.games.four_in_a_row.patterns import threats_of
from pocketgames.games.four_in_a_row.plans import find_plan
from pocketgames.games.four_in_a_row.rules import Grid, column_and_row, square_names


async def _even_rows(grid: Grid, move: Move) -> Marks:
    free = square_names(EVEN_ROWS & ~grid.play(move).filled)
    return tuple(Bright(square, grid.mover) for square in free)


async def _new_threat(grid: Grid, move: Move) -> Marks:
    """The threat that a move makes, and the other side's next one above it."""
    after = grid.play(move)
    old = threats(grid.mine, grid.filled)
    lines = threats_of(after, grid.mover, ~old)
    gaps = [gap for line in lines for gap in line.gaps(after)]
    for theirs in sorted(threats_of(after, after.mover), key=lambda line: line.gaps(after)):
        (square,) = theirs.gaps(after)
        if any(gap[0] == square[0] and gap < square for gap in gaps):
            lines += (theirs,)
            break
    marks = marks_of(lines, after)
    return tuple(mark for mark in marks if mark != Lit(grid.square_of(move)))  # It is still empty.


async def _count(grid: Grid, move: Move) -> Marks:
    """The one threat, and the free squares outside its column, numbered as the sides take them."""
    (threat,) = threats_of(grid, grid.mover)
    threat_file = threat.gaps(grid)[0][0]
    first_file = grid.square_of(move)[0]
    free = [square for square in square_names(BOARD & ~grid.filled) if square[0] != threat_file]
    free.sort(key=lambda square: square[0] != first_file)  # The move's own column comes first.
    counted = (Numbered(square, (grid.mover + n) % 2, n + 1) for n, square in enumerate(free))
    return *threat.marks(grid), *counted


async def _pair(grid: Grid, move: Move) -> Marks:
    """The spare square that was just taken, and the one that answers it."""
    return Spare(grid.pieces()[-1]), Spare(grid.square_of(move))


async def _wrong_moves(grid: Grid, _move: Move) -> Marks:
    moves = grid.legal_moves()
    wrong = [move for move in moves if not await achieves(by_search, grid, move, DECIDED)]
    return tuple(Cross(grid.square_of(move)) for move in wrong)


async def _plan(grid: Grid, move: Move) -> Marks:
    plan = await find_plan([grid.play(move)])
    return plan.goal.marks(plan.position) if plan else ()


async def _through_the_middle(grid: Grid, move: Move) -> Marks:
    """An open line through the move's square, across and on each diagonal that has one."""
    theirs = grid.discs_of(1 - grid.mover)
    by_slope = {}
    for line in LINES:
        squares = square_names(line)
        column, row = column_and_row(squares[0])
        next_column, next_row = column_and_row(squares[1])
        if line & grid.landing(move) and not line & theirs and next_column != column:
            by_slope[next_row - row] = Outline(squares, grid.mover)
    return tuple(by_slope.values())


_lesson = partial(Lesson, goal="win")
LESSONS = (
    _lesson(
        "on-top",
        N_("Answer on top"),
        N_(
            "Every column has an even number of free squares after this move. Answer each disc "
            "on top of it, and rows 2, 4 and 6 are yours."
        ),
        "655765446635216551632117223",
        praise=N_("First check that your rows hold a four. Then just keep playing on top."),
        clue=N_("Play on top of their last disc, and the even rows are yours."),
        positions=(
            "344223344151343322711455555676777",
            "436634753575547733443745571",
            "34446446346",
        ),
        show=_even_rows,
    ),
    _lesson(
        "odd-even",
        N_("A threat on your rows"),
        N_(
            "A threat that has to wait counts most on your own rows: odd ones if you went first, "
            "even ones if you went second."
        ),
        "64631524456655477744523333",
        praise=N_("As the board fills, your own rows tend to come to you."),
        topics=(Merit.PLAN,),
        clue=N_("Make a threat on your rows: odd if you went first, even if second."),
        positions=(
            "355151552323367222342444311564",
            "725523541524224533143434117",
            "45445477754546",
        ),
        show=_new_threat,
    ),
    _lesson(
        "undercut",
        N_("A threat under a threat"),
        N_("In one column, the lower threat comes first. Make yours underneath theirs."),
        "14253475224553345663466652",
        praise=N_("A threat high in a column can be beaten from below."),
        clue=N_("Make a threat in the same column as theirs, but lower down."),
        positions=(
            "34637441614221124466327227667",
            "241676453664552334456557733222",
            "476653553375",
        ),
        show=_new_threat,
    ),
    _lesson(
        "counting",
        N_("Count the safe moves"),
        N_(
            "Count the free squares outside your threat’s column. If the number is odd, you get "
            "the last one, and they must play under your threat."
        ),
        "2252522355351714116414454647277137",
        praise=N_("Whoever runs out of safe moves first has to give way."),
        topics=(Merit.SQUEEZE, Win.SQUEEZE),
        clue=N_("Keep out of your threat’s column. You get the last safe square."),
        positions=(
            "632111564734743445545633222355666",
            "121511134475233556624424417667",
            "32633533534644774",
        ),
        show=_count,
    ),
    _lesson(
        "spares",
        N_("Two spare squares"),
        N_(
            "Two spare squares cancel out. When they take one, you take the other, and then go "
            "back to answering on top."
        ),
        "76375124454544533516516341133",
        praise=N_("A pair of spare squares passes the move back to them."),
        clue=N_("They took one spare square. Take the other."),
        positions=(
            "53273375312522155662233544471111",
            "67261143464436646575555333345",
            "23134335665552",
        ),
        show=_pair,
    ),
    _lesson(
        "patience",
        N_("Neither force nor block"),
        N_(
            "A three or a block can give away a square that you need. Here both would cost you "
            "the win. Look for the quiet move."
        ),
        "557564455447277422325662247",
        praise=N_("Before you force or block, ask who gets the square above."),
        clue=N_("Forcing or blocking would cost you the win. Play a quiet move."),
        positions=("664776352116653552335323", "262245133145445554233247133", "35343333445"),
        show=_wrong_moves,
    ),
    _lesson(
        "plan",
        N_("Follow a whole plan"),
        N_(
            "Pick a line that you can wait for. Then answer each disc on top, block any three, and "
            "take a spare square when there is nothing to answer."
        ),
        "41563272522455431432667362775",
        praise=N_("In a game, a hint shows you a plan when it finds one."),
        pointed=True,
        positions=("522267434544523511422547", "633356744122644732462331114", "44533447544"),
        show=_plan,
    ),
    Lesson(
        "opening",
        N_("The first moves"),
        N_(
            "Most lines go through the middle column: 51 of the 69. So a disc there blocks many "
            "of the other side’s."
        ),
        record="",
        goal="keep",
        praise=N_("In each of these openings, only the middle column wins."),
        clue=N_("The most lines go through the middle column."),
        positions=("44", "4343", "553331543"),
        show=_through_the_middle,
    ),
)
STRATEGY = Chapter(
    N_("Make a plan"), N_("Who gets which squares, and who runs out of moves"), LESSONS
)
