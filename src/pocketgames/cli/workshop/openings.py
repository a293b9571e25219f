"""Fair openings, so that bots with no randomness still play different games."""

import argparse
from random import Random
from typing import Any

from pocketgames.choosing.tactics import score_position
from pocketgames.cli.terminal import progress, warn
from pocketgames.cli.workshop.bot_names import is_bot
from pocketgames.core.game import Game
from pocketgames.core.state import GameState
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled

Opening = tuple[str, ...]
USUAL_LENGTH = 4
PATIENCE = 3000  # Tries in a row that find nothing of use.


class TooFewOpenings(Exception):
    """There are fewer openings than were asked for. The message says what to ask for instead."""


def choose_openings(options: argparse.Namespace) -> list[Opening]:
    """An opening for each two games. Only the usual length may give fewer, to be used again."""
    length = options.openings
    count = (options.games + 1) // 2
    if length is None and any(map(is_bot, options.bots)):
        length = USUAL_LENGTH
    if not length:
        return [()]
    with progress("Choosing openings"):
        openings = fair_openings(GAMES[options.game], length, count, Random(options.seed))
    if options.openings and len(openings) < count:
        raise TooFewOpenings(
            f"--openings {length} gives only {len(openings)} different openings, enough for "
            f"{2 * len(openings)} games. Play fewer games, or choose another length."
        )
    return openings


def fair_openings(game: Game[Any], length: int, count: int, rng: Random) -> list[Opening]:
    """Different boards that best play draws. If those run out, the ones that it wins last."""
    engine = Compiled()
    boards = set()
    idle = 0
    drawn: list[GameState] = []
    decided: list[GameState] = []
    while len(drawn) < count and idle < PATIENCE:
        idle += 1
        position = _wander(game.start, length, rng)
        if position and position.board not in boards:
            boards.add(position.board)
            is_drawn = engine.run(score_position(game.solver, position, low=-1, high=1)) == 0
            if is_drawn:
                drawn.append(position)
            else:
                decided.append(position)
            if is_drawn or len(boards) <= count:
                idle = 0
    if len(drawn) < count:
        warn(
            f"only {len(drawn)} of the {min(count, len(boards))} openings are drawn with best "
            "play. The rest are those that take longest to win. Another length may have more."
        )
        decided.sort(key=lambda position: abs(engine.run(score_position(game.solver, position))))
    return [position.moves for position in (drawn + decided)[:count]]


def _wander(position: GameState, length: int, rng: Random) -> GameState | None:
    """The position after random moves that do not end the game, or None at a dead end."""
    for _ in range(length):
        moves = position.legal_moves()
        rng.shuffle(moves)
        going_on = next((after for after in map(position.play, moves) if not after.outcome), None)
        if going_on is None:
            return None
        position = going_on
    return position
