"""Orbit Four."""

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.core.game import Game
from pocketgames.games.orbit_four.engine import bots, search
from pocketgames.games.orbit_four.matched import MATCHED
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.teacher import OrbitTeacher
from pocketgames.games.orbit_four.view import OrbitView

GAME = Game(
    key="orbit-four",
    name=N_("Orbit Four"),
    tagline=N_("Place. Turn. Line up four."),
    start=Orbit(),
    move_pattern=r"[a-z]\d*",
    separator=" ",
    record_example="b2 a4 d4",
    not_a_move="bad_square",
    levels=bots.LEVELS,
    solver=bots.solver,
    solver_without_book=bots.solver,
    view=OrbitView(),
    draws_lots=True,
    aids=("look_ahead", "landing"),
    teacher=OrbitTeacher(),
    matched=MATCHED,
    kernels=(search,),
    puzzles=DataFile(__name__, "puzzles.txt"),
)
