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

    @property
    def loser(self) -> int:
        """Which of the pair lost a game that was not drawn: 0 or 1."""
        return self.results.index("loss")


class GameKey(NamedTuple):
    """All that makes one game differ from another between the same pair."""

    moves: tuple[str, ...]
    starter: int  # Which of the pair moved first.


def different(games: Sequence[Played]) -> dict[GameKey, Played]:
    """The games without their repeats. The same moves with the sides exchanged are no repeat."""
    return {GameKey(played.moves, number % 2): played for number, played in enumerate(games)}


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
        starter = number % 2
        by_side = [players[starter], players[1 - starter]]
        position = game.start.after(opening)
        fault = None
        try:
            while not position.outcome:
                search = by_side[position.mover].choose(position, rng, nodes)
                position = position.play(engines[position.mover].run(search).move)
        except BotError as error:
            fault = error.with_traceback(None)  # A traceback would keep the engines' tables alive.
        outcome = position.outcome or Outcome(winner=1 - position.mover)  # A fault forfeits.
        side_of_first = starter
        results = outcome.result_for(side_of_first), outcome.result_for(1 - side_of_first)
        # Matched follows the results of its opponent.
        strengths = [
            adjusted(strengths[0], number, results[1]),
            adjusted(strengths[1], number, results[0]),
        ]
        yield Played(position.moves, results, fault)
