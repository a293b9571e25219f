"""Games, records and random positions that several tests use."""

import json
from pathlib import Path
from random import Random

from pocketgames.core.scores import final_score
from pocketgames.core.state import SIDE_NAMES
from pocketgames.games import GAMES
from pocketgames.notation.records import read_record
from pocketgames.play.seats import seats_for
from tests.support.fake_host import FakeStorage

FOUR, ORBIT = GAMES["four-in-a-row"], GAMES["orbit-four"]
SLIDES = GAMES["orbit-four-slide"]
ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
STORED = json.loads((FIXTURES / "storage_v1.json").read_text())
SAVE = "pocketgames:four-in-a-row:save"
STATISTICS = "pocketgames:four-in-a-row:statistics"

SEEDED_GAMES = [*map(json.loads, (FIXTURES / "seeded_games_v1.jsonl").read_text().splitlines())]

LAST_DISC_WIN = "211131416572345677654327654322345677654321"
WIN_ON_THEIR_MOVE = "b3 b1 d2 d4 b1 b1 b2 b1"
WIN_WITH_SLIDES = "a4 a3-a4/b3 b2-c2/a4 a2-b2/b3 b3-c3/b3 b2-a2/d4 c4-d4/a2 b2-a2/b2"
LINE_EACH = "b3 b3 a4 c4 d3 c2 b3 d3"
FIFTH_SPIN_WIN = "a1 a1 a2 a2 b3 d1 a1 b3 a3 c1 c1 a1 c4 b3 d3 b2"
DRAW_AFTER_FIVE = "a1 b4 d1 b4 b4 b3 c1 a3 a3 c3 c2 b3 a3 a1 b4 a1"

# The player is to move, and wins with the last move.
WINS = {FOUR: ("121212", "1"), ORBIT: ("d1 d3 c3 d1 c1 d4", "c2")}
WINS[SLIDES] = WINS[ORBIT]


def saved_game(game, record, opponent):
    """A storage that holds a counted game, with the player to move."""
    side = SIDE_NAMES[read_record(game, record).mover]
    match = {"id": "saved", "moves": record, "opponent": opponent, "side": side}
    documents = {"save": {"match": match}, "choices": {"opponent": opponent}}
    return FakeStorage(
        {
            f"pocketgames:{game.key}:{k}": json.dumps({"version": 1} | v)
            for k, v in documents.items()
        }
    )


def random_positions(game, count, plies, seed=0, quiet=False):
    """Unfinished positions. In a quiet one the side to move cannot win at once."""
    rng, found = Random(seed), []
    while len(found) < count:
        position, wanted = game.start, rng.choice(plies)
        while position.ply < wanted:
            options = [p for p in map(position.play, position.legal_moves()) if not p.outcome]
            if not options:
                break
            position = rng.choice(options)
        if position.ply == wanted and not (quiet and position.winning_moves()):
            found.append(position)
    return found


def minimax(position, known):
    """The exact score, from the rules alone."""
    if position.board not in known or position.outcome:
        final = final_score(position)
        if final is not None:
            return final
        children = map(position.play, position.legal_moves())
        known[position.board] = max(-minimax(child, known) for child in children)
    return known[position.board]


def ending_code(game, position):
    return game.view.ending(position, seats_for(game)).code
