"""The games between two levels or bots."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from pocketgames.cli.workshop.bot_host import BotError
from pocketgames.core.game import FIRST_STRENGTH, MATCHED, Game, Level
from pocketgames.core.state import Outcome, Result
from pocketgames.kernel.engines import Compiled
from pocketgames.profile.strength import adjusted

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Played(NamedTuple):
    """A game that has ended, on the board or by a forfeit."""

    moves: tuple[str, ...]
    results: tuple[Result, Result]  # For each of the pair.
    fault: BotError | None = None


def different(games: Sequence[Played]) -> dict[tuple[tuple[str, ...], int], Played]:
    """The games without their repeats. The same moves with the sides exchanged are no repeat."""
    return {(played.moves, number % 2): played for number, played in enumerate(games)}


def play_games(
    game: Game[Any],
    pair: Sequence[Level[Any]],
    rng: Random,
    nodes: int | None,
    openings: Iterable[Sequence[str]],
) -> Iterator[Played]:
    """A game from each opening, with the sides alternating. Matched adapts between them."""
    strengths = [FIRST_STRENGTH, FIRST_STRENGTH]
    for number, opening in enumerate(openings):
        players = [
            game.level(MATCHED, strength) if player.key == MATCHED else player
            for player, strength in zip(pair, strengths, strict=True)
        ]
        engines = [Compiled(), Compiled()]  # Neither player sees the other's table.
        position, side, fault = game.start.after(opening), number % 2, None
        try:
            while not position.outcome:
                search = players[position.mover ^ side].choose(position, rng, nodes)
                position = position.play(engines[position.mover].run(search).move)
        except BotError as error:
            fault = error.with_traceback(None)  # Which would keep the engines' tables alive.
        outcome = position.outcome or Outcome(1 - position.mover)
        results = outcome.result_for(side), outcome.result_for(1 - side)
        strengths = [adjusted(strengths[n], number, results[1 - n]) for n in (0, 1)]
        yield Played(position.moves, results, fault)
