"""Four in a Row."""

from pocketgames.base.waiting import DataFile
from pocketgames.core.game import Game
from pocketgames.core.tactics import perfect_level
from pocketgames.games.four_in_a_row.engine import book, bots, exact, search, solver
from pocketgames.games.four_in_a_row.rules import Grid
from pocketgames.games.four_in_a_row.view import GridView

GAME = Game(
    key="four-in-a-row",
    name="Four in a Row",
    tagline="Drop discs. Line up four.",
    start=Grid(),
    move_pattern=r"\d",
    separator="",
    levels=(*bots.LEVELS, perfect_level(exact.by_book_or_search)),
    solver=exact.by_book_or_search,
    solver_without_book=exact.by_search,
    view=GridView(),
    allows_take_back=True,
    kernels=(search, solver),
    puzzles=DataFile(__name__, "puzzles.txt"),
    book=book.FILE,
)
