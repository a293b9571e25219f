"""The data of Four in a Row's Beat Perfect. Only append to GAMES: progress is stored by number."""

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.core.teaching import Course
from pocketgames.games.four_in_a_row.plans import read_plan

GAMES = (
    "44444521222422555551166666677777711133333",
    "44444666646577337777611111122222233335555",
    "44444666613366773331311112222224555777755",
    "44444432655232252211333676666111137777755",
    "44444525133332315551122221134566677777766",
    "44444732222723211111145665566667777555333",
)
COURSE = Course(
    DataFile(__package__, "repertoire.jsonl"),
    N_("Get this line ready. Then keep playing on top of Yellow, and wait."),
    steps=10,
    head_start=14,
    games=GAMES,
    stride=4,
    mirror=lambda column: str(8 - int(column)),
    read_plan=read_plan,
)
