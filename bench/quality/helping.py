"""The child stand-in's score with "Help a player" and without, and its losses without a warning.

The helped child plays the move that it thought of, unless it is shown a win or is held back. Then
it takes any move that is lit, or any without a slide if none is. It never plays one anyway.
"""

from collections.abc import Collection
from random import Random
from typing import Any

from pocketgames.coach.dangers import NEAR
from pocketgames.coach.helping import look_out
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.state import GameState, Outcome, Side
from pocketgames.games import GAMES
from pocketgames.notation.records import positions_of
from tests.support.picture import lit_moves
from tests.support.stand_ins import loses_within, play_game, stand_ins

GAMES_PLAYED = 200
RIVALS = ("casual", "keen")


def helped(game: Game[Any], child: Level[Any]) -> Level[Any]:
    async def choose(position: GameState, rng: Random, nodes: int | None) -> Choice:
        move = (await child.choose(position, rng, nodes)).move
        lookout = await look_out(game, position, "")
        if move in lookout.losing or position.winning_moves():
            plain = [it for it in position.legal_moves() if not position.slides_of(it)]
            move = rng.choice(lit_moves(lookout.remark) or plain)
        return Choice(move)

    return Level("helped", "", "", choose)


def walked_into_it(game: Game[Any], end: GameState, side: Side) -> bool:
    """Whether a move lost within four plies while another did not, by the rules alone."""
    for position in positions_of(game, end)[side:-1:2]:
        if not loses_within(position, end.moves[position.ply], NEAR):
            continue
        if not all(loses_within(position, move, NEAR) for move in position.legal_moves()):
            return True
    return False


def summary(game: Game[Any], ends: Collection[GameState]) -> str:
    """The child moves first in the first game, and in every other one after that."""
    losses = [(end, n % 2) for n, end in enumerate(ends) if end.outcome == Outcome(1 - n % 2)]
    wins = sum(end.outcome == Outcome(n % 2) for n, end in enumerate(ends))
    draws = len(ends) - wins - len(losses)
    unwarned = sum(walked_into_it(game, end, side) for end, side in losses)
    score = (wins + draws / 2) / len(ends)
    return f"scores {score:.0%}; {unwarned} of {len(losses)} losses came unwarned"


def main() -> None:
    for game in GAMES.values():
        players = stand_ins(game)
        for rival in RIVALS:
            for child in players["child"], helped(game, players["child"]):
                pair = child, players[rival]
                ends = [
                    play_game(game, pair[:: -1 if n % 2 else 1], Random(n))
                    for n in range(GAMES_PLAYED)
                ]
                print(f"{game.name}, {child.key} against {rival}: {summary(game, ends)}")


if __name__ == "__main__":
    main()
