"""The data of Orbit Four's Beat Perfect. Only append to GAMES: progress is stored by number."""

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.core.teaching import Course

GAMES = (
    "b2 b1 b3 d4 d3 a2 a2 d3 b3 d2 d4 a3",
    "b2 b4 a3 d4 b3 d2 c4 d3 c2 b3 d2 a2",
    "b2 a1 a1 d4 b3 c1 c1 c4 a4 b3 d1 b2",
    "b2 d3 d3 b4 a2 d2 c2 a4 a4 c3 d4 a4",
    "b2 d1 d1 d1 b3 a2 c1 c1 a1 d4 b3 a3",
    "b2 a2 c2 a1 a1 c4 d4 a3 c3 b4 a2 d1",
)
COURSE = Course(
    DataFile(__package__, "repertoire.jsonl"),
    N_("It needs two centre pieces, and two edge pieces that come round to them."),
    steps=6,
    head_start=5,
    games=GAMES,
    stride=2,
)
