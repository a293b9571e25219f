"""Programs that stand in for people. Each sees a little way ahead, and not every time."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pocketgames.choosing.tactics import achieves
from pocketgames.cli.workshop.pairing import play_games
from pocketgames.core.game import Choice, Game, Level
from pocketgames.core.scores import WIN
from pocketgames.core.state import GameState, Move, Outcome


def play_game(
    game: Game[Any], players: Sequence[Level[Any]], rng: Random, nodes: int | None = None
) -> GameState:
    """The end of one game. Matched keeps the strength that it was given."""
    fixed = [Level("fixed", "", "", player.choose) for player in players]
    (played,) = play_games(game, fixed, rng, nodes, [()])
    return game.start.after(played.moves)


def hands_over(position: GameState, move: Move) -> bool:
    after = position.play(move)
    return after.outcome == Outcome(after.mover) or bool(after.winning_moves())


def loses_within(position: GameState, move: Move, plies: int) -> bool:
    """Whether the other side can force a win within so many plies, this one included.

    It uses only the rules, so that it can check the solver's word.
    """
    after = position.play(move)
    if after.outcome or plies == 1:
        return after.outcome == Outcome(after.mover)
    if after.winning_moves():
        return True
    for reply in after.legal_moves() if plies > 2 else ():
        then = after.play(reply)
        if not then.outcome and all(loses_within(then, it, plies - 2) for it in then.legal_moves()):
            return True
    return False


def spotter(name: str, sees: float) -> Level[Any]:
    """Sees that share of its wins and of its dangers, one move away, and otherwise guesses."""

    async def choose(position: GameState, rng: Random, _nodes: int | None) -> Choice:
        moves = position.legal_moves()
        if (wins := position.winning_moves()) and rng.random() < sees:
            return Choice(rng.choice(wins))
        if rng.random() < sees:
            moves = [move for move in moves if not hands_over(position, move)] or moves
        return Choice(rng.choice(moves))

    return Level(name, name, "", choose)


def planner(name: str, game: Game[Any], sight: int) -> Level[Any]:
    """Sees every win and loss within `sight` moves, and otherwise plays as level two."""

    async def choose(position: GameState, rng: Random, nodes: int | None) -> Choice:
        moves, horizon = position.legal_moves(), WIN - position.ply - sight
        for score in range(WIN - position.ply - 1, horizon - 1, -1):
            if wins := [m for m in moves if await achieves(game.solver, position, m, score)]:
                return Choice(rng.choice(wins))
        habit = (await game.levels[1].choose(position, rng, nodes)).move
        for score in range(1 - horizon, position.ply - WIN, -1):
            if safe := [m for m in moves if await achieves(game.solver, position, m, score)]:
                return Choice(habit if habit in safe else rng.choice(safe))
        return Choice(habit)

    return Level(name, name, "", choose)


def stand_ins(game: Game[Any]) -> dict[str, Level[Any]]:
    """From a child to the game's third level."""
    players = (
        spotter("child", 0.6),
        spotter("casual", 0.85),
        spotter("attentive", 1),
        game.levels[1],
        planner("keen", game, 4),
        planner("careful", game, 6),
        game.levels[2],
    )
    return {player.key: player for player in players}
