"""The child stand-in's score against the casual one, with "Help a player" and without.

How often a real child heeds what the board shows is not known, so there is a row for each share.
"""

from random import Random
from typing import Any

from bench.stand_ins import play_game, stand_ins
from pocketgames.coach.helping import lookout, warning
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.marks import bright_squares
from pocketgames.core.state import GameState
from pocketgames.games import GAMES

GAMES_PLAYED = 400
HEEDING = (0, 0.6, 0.8, 1)  # The child notices 0.6 of the threats that nobody shows it.


def helped(game: Game[Any], child: Level[Any], heeds: float) -> Level[Any]:
    """Plays on a bright square, its own first. Held back, it thinks again or else taps again."""

    async def choose(position: GameState, rng: Random, nodes: int | None) -> Choice:
        move, shown = (await child.choose(position, rng, nodes)).move, lookout(game, position, "")
        bright = bright_squares(position, shown.marks)
        on_bright = [it for it in position.legal_moves() if position.square_of(it) in bright]
        invited = position.winning_moves() or [it for it in on_bright if not position.shifts_of(it)]
        if invited and move not in position.winning_moves() and rng.random() < heeds:
            move = invited[0]
        while warning(game, position, move, "") and rng.random() < heeds:
            move = (await child.choose(position, rng, nodes)).move
        return Choice(move)

    return Level("helped", "", "", choose)


def main() -> None:
    for game in GAMES.values():
        players = stand_ins(game)
        for heeds in HEEDING:
            pair, points = (helped(game, players["child"], heeds), players["casual"]), 0.0
            for n in range(GAMES_PLAYED):
                outcome = play_game(game, pair[:: -1 if n % 2 else 1], Random(n)).outcome
                points += 0.5 if outcome.winner is None else outcome.winner == n % 2
            print(f"{game.name}, heeding {heeds:.0%} of the help: {points / GAMES_PLAYED:.0%}")


if __name__ == "__main__":
    main()
