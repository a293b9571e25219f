"""Ways to choose a move, given a judge of positions. They know no game."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from pocketgames.base.text import N_
from pocketgames.core.game import Choice, Judge, Level, OutOfBudget
from pocketgames.core.scores import DECIDED, WIN, final_score
from pocketgames.core.state import Move, P
from pocketgames.kernel.effort import UNLIMITED

PERFECT = "perfect"
PERFECT_BLURB = N_("Makes no mistakes. You can beat it only if you go first.")
FIRST_TRY_NODES = 100_000
VARIETY_NODES = 400_000  # Past this, a second best move is not worth waiting for.
TRAP_NODES = 1_200_000  # For all the traps of one move: about a tenth of a second.


class Exchange(NamedTuple):
    """A move, and a reply to it."""

    move: Move
    reply: Move


async def score_position(
    judge: Judge[P], position: P, low: int = -WIN, high: int = WIN, nodes: int = UNLIMITED
) -> int:
    """A position's score: from the rules if the game is over, and otherwise from the judge."""
    final = final_score(position)
    return await judge(position, low, high, nodes) if final is None else final


async def score_move(judge: Judge[P], position: P, move: Move) -> int:
    return -await score_position(judge, position.play(move))


async def score_moves(judge: Judge[P], position: P) -> dict[Move, int]:
    return {move: await score_move(judge, position, move) for move in position.legal_moves()}


async def achieves(
    judge: Judge[P], position: P, move: Move, score: int, nodes: int = UNLIMITED
) -> bool:
    """Whether a move is worth at least `score`: a far cheaper question than what it is worth."""
    return await score_position(judge, position.play(move), -score, 1 - score, nodes) <= -score


async def moves_worth(judge: Judge[P], position: P, score: int) -> list[Move]:
    """The moves that are worth at least `score`."""
    return [move for move in position.legal_moves() if await achieves(judge, position, move, score)]


async def best_moves(judge: Judge[P], position: P, score: int, variety: bool = True) -> list[Move]:
    """At least one move that keeps the position's exact `score`.

    With `variety`, any others that are as easy to prove are included. The moves take turns on a
    growing allowance of nodes, so that one hard proof holds up nothing.
    """
    undecided = position.legal_moves()
    nodes = FIRST_TRY_NODES
    while len(undecided) > 1:
        best = []
        for move in list(undecided):
            try:
                if await achieves(judge, position, move, score, nodes):
                    best.append(move)
            except OutOfBudget:
                continue
            undecided.remove(move)
            one_is_enough = nodes > VARIETY_NODES or not variety
            if best and one_is_enough:
                break
        if best:
            return best
        nodes *= 2
    return undecided  # Every other move fell short, so this one needs no proof.


async def best_move(judge: Judge[P], position: P, score: int | None = None) -> Move:
    """One best move. `score` is the position's, if that is known."""
    if score is None:
        score = await score_position(judge, position)
    return (await best_moves(judge, position, score, variety=False))[0]


async def best_traps(judge: Judge[P], position: P, moves: Sequence[Move], score: int) -> list[Move]:
    """Of moves that all score `score`, a draw or a loss, those that leave most ways to go wrong.

    A reply that throws away the result outweighs any number that only put it off.
    """
    if len(moves) == 1:
        return list(moves)
    after = {move: position.play(move) for move in moves}
    exchanges = [Exchange(move, reply) for move in moves for reply in after[move].legal_moves()]
    nodes = TRAP_NODES // max(len(exchanges), 1)

    async def falling_short(candidates: list[Exchange], needed: int) -> list[Exchange]:
        """Those whose reply is proved to be worth less than `needed`."""
        proved = []
        for exchange in candidates:
            with suppress(OutOfBudget):
                if not await achieves(judge, after[exchange.move], exchange.reply, needed, nodes):
                    proved.append(exchange)
        return proved

    inexact = await falling_short(exchanges, -score)
    # Where the replier is winning, a blunder gives up the win. In a draw, any inexact reply loses.
    blunders = await falling_short(inexact, DECIDED) if score else inexact
    for errors in (blunders, inexact):  # The second only breaks the ties of the first.
        counts = Counter(exchange.move for exchange in errors)
        most = max((counts[move] for move in moves), default=0)
        moves = [move for move in moves if counts[move] == most]
    return list(moves)


async def good_moves(judge: Judge[P], position: P, margin: int = 0) -> tuple[list[Move], int]:
    """The moves within `margin` of the best, and the best score.

    In a decided game there is no margin: a winner hurries, and a loser delays and sets traps.
    """
    scores = await score_moves(judge, position)
    best = max(scores.values())
    # The margin stops short of the losing scores, so that it never admits a move that loses.
    least = best if abs(best) >= DECIDED else max(best - margin, 1 - DECIDED)
    moves = [move for move, score in scores.items() if score >= least]
    if best <= -DECIDED:
        moves = await best_traps(judge, position, moves, best)
    return moves, best


def perfect_level(solver: Judge[P]) -> Level[P]:
    """The opponent Perfect. It plays a best move, and sets traps where it cannot win."""

    async def choose(position: P, rng: Random, _nodes: int | None) -> Choice:
        score = await score_position(solver, position)
        moves = await best_moves(solver, position, score)
        if score <= 0:
            moves = await best_traps(solver, position, moves, score)
        return Choice(rng.choice(moves), depth=position.board.count("."), proved=True)

    return Level(PERFECT, N_("Perfect"), PERFECT_BLURB, choose)
