"""Orbit Four."""

from dataclasses import replace
from functools import partial
from typing import Any

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.core.game import Game, Notation, Variant
from pocketgames.games.orbit_four.engine import bots, search
from pocketgames.games.orbit_four.matched import MATCHED
from pocketgames.games.orbit_four.retracing import retrace
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.slides import bots as slide_bots
from pocketgames.games.orbit_four.slides import table
from pocketgames.games.orbit_four.slides.rules import Sliding, slides_to
from pocketgames.games.orbit_four.slides.teacher import SlidingTeacher
from pocketgames.games.orbit_four.slides.view import SlidingView
from pocketgames.games.orbit_four.teacher import OrbitTeacher
from pocketgames.games.orbit_four.view import OrbitView

# The parts of a move such as "c2-c1/b3". They are loose, so that a mistyped move is read as one
# move, and the rules can say what is wrong with it.
SQUARE_PATTERN = r"[a-z]\d*"  # "c2"
SLIDE_END_PATTERN = r"-[a-z]?\d*"  # "-c1"
PLACING_PATTERN = r"/[a-z]?\d*"  # "/b3"

GAME: Game[Any] = Game(
    key="orbit-four",
    name=N_("Orbit Four"),
    tagline=N_("Place. Turn. Line up four."),
    start=Orbit(),
    notation=Notation(
        move_pattern=SQUARE_PATTERN, separator=" ", example="b2 a4 d4", not_a_move="bad_square"
    ),
    levels=bots.LEVELS,
    solver=bots.solver,
    solver_without_book=bots.solver,
    view=OrbitView(),
    draws_lots=True,
    aids=("landing",),
    teacher=OrbitTeacher(),
    matched=MATCHED,
    kernels=(search,),
    retrace=partial(retrace, Orbit()),
    puzzles=DataFile(__name__, "puzzles.txt"),
)

WITH_SLIDES: Game[Any] = replace(
    GAME,
    key="orbit-four-slide",
    name=N_("Orbit Four with slides"),
    variant=Variant(
        GAME, N_("With slides"), N_("Before you place, you may slide one of their pieces.")
    ),
    start=Sliding(),
    notation=GAME.notation._replace(
        move_pattern=f"{SQUARE_PATTERN}(?:{SLIDE_END_PATTERN})?(?:{PLACING_PATTERN})?",
        example="b2 c2-c1/b3",
    ),
    levels=slide_bots.LEVELS,
    solver=slide_bots.solver,
    solver_without_book=slide_bots.solver,
    view=SlidingView(),
    aids=("landing", "replay"),
    teacher=SlidingTeacher(),
    matched=slide_bots.MATCHED,
    kernels=(),
    retrace=partial(retrace, Sliding(), openings=slides_to),
    puzzles=DataFile(slide_bots.__package__, "puzzles.txt"),
    book=table.FILE,
)
