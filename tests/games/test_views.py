"""What every game's view shows: whose piece is whose, and the lines of an ending."""

import pytest

from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from tests.support.examples import FIFTH_SPIN_WIN, FOUR, ORBIT
from tests.support.fake_host import walk


def test_the_sides_are_told_apart_by_a_mark(game):
    def marks(colour):
        name = next(n for n in walk(game.view.piece(colour)) if n.tag == "use").attributes["href"]
        piece = next(n for n in walk(game.view.definitions()) if n.attributes.get("id") == name[1:])
        return {n.attributes["d"] for n in walk(piece) if n.attributes.get("class") == "emblem"}

    assert marks(0)
    assert marks(1)
    assert marks(0) != marks(1)


@pytest.mark.parametrize(
    ("game", "record", "words"),
    [
        (FOUR, "1212121", "Four straight up."),
        (FOUR, "637667577773534", "Four across. Four on a diagonal."),
        (ORBIT, FIFTH_SPIN_WIN, "Final spin 5 decided it. The lines are a3–d3 and c1–c4."),
    ],
)
def test_an_ending_names_every_line(game, record, words):
    assert game.view.ending(read_record(game, record), seats_for(game)).summary == words
