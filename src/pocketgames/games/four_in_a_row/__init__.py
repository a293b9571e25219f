"""Four in a Row."""

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.choosing.tactics import perfect_level
from pocketgames.core.game import Game, Notation
from pocketgames.games.four_in_a_row.engine import (
    book,
    bots,
    exact,
    planner,
    search,
    solver,
    unstacking,
)
from pocketgames.games.four_in_a_row.matched import MATCHED
from pocketgames.games.four_in_a_row.retracing import retrace
from pocketgames.games.four_in_a_row.rules import Grid, read_move
from pocketgames.games.four_in_a_row.teacher import GridTeacher
from pocketgames.games.four_in_a_row.view import GridView

GAME = Game(
    key="four-in-a-row",
    name=N_("Four in a Row"),
    tagline=N_("Drop discs. Line up four."),
    start=Grid(),
    notation=Notation(
        # A column's letter, with or without a row ("d", "d1"), or a column's number ("4").
        move_pattern=r"[a-z]\d?|\d",
        separator="",
        example="4453",
        not_a_move="bad_column",
        read_move=read_move,
        is_pons=True,  # Pascal Pons's online solver writes games this way, so its links open here.
    ),
    levels=(*bots.LEVELS, perfect_level(exact.by_book_or_search)),
    solver=exact.by_book_or_search,
    solver_without_book=exact.by_search,
    view=GridView(),
    aids=("take_back",),
    teacher=GridTeacher(),
    matched=MATCHED,
    kernels=(search, solver, planner, unstacking),
    retrace=retrace,
    puzzles=DataFile(__name__, "puzzles.txt"),
    book=book.FILE,
)
