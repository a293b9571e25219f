"""Games between two levels or bots."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from pocketgames.cli.bots import Forfeit
from pocketgames.core.game import FIRST_STRENGTH, MATCHED, Game, Level
from pocketgames.core.state import GameState, Outcome, Result
from pocketgames.kernel.engines import Compiled
from pocketgames.play.strength import adjusted

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Played(NamedTuple):
    moves: tuple[str, ...]
    result: Result  # For the first of the pair.
    fault: str = ""  # Why the loser forfeited.
    timed_out: bool = False

    @property
    def loser(self) -> int:
        """Which of the pair lost a game that was not drawn."""
        return int(self.result == "win")


def play_game(
    game: Game[Any], players: Sequence[Level[Any]], rng: Random, nodes: int | None = None
) -> GameState:
    return _play_on(game.start, players, rng, nodes)


def play_openings(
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
        side, fault, timed_out = number % 2, "", False
        try:
            ending = _play_on(
                game.start.after(opening), players[::-1] if side else players, rng, nodes
            )
        except Forfeit as forfeit:
            ending, fault, timed_out = forfeit.position, str(forfeit), forfeit.timed_out
        outcome = ending.outcome or Outcome(1 - ending.mover)
        results = outcome.result_for(side), outcome.result_for(1 - side)
        strengths = [adjusted(strengths[n], number, results[1 - n]) for n in (0, 1)]
        yield Played(ending.moves, results[0], fault, timed_out)


def _play_on(
    position: GameState, players: Sequence[Level[Any]], rng: Random, nodes: int | None
) -> GameState:
    from pocketgames.kernel.native import interruptible  # Building the site needs no wasmtime.

    engines = [Compiled(), Compiled()]  # Neither player sees the other's table.
    while not position.outcome:
        search = players[position.mover].choose(position, rng, nodes)
        position = position.play(engines[position.mover].run(search).move)
    with interruptible():  # In a finaliser, Ctrl-C would be lost.
        engines.clear()
    return position
