"""The opponents for slides. Each heeds only the table's wins and losses within its depth."""

from functools import partial
from random import Random

from pocketgames.base.text import N_
from pocketgames.choosing.perception import rounded, share
from pocketgames.choosing.tactics import PERFECT, PERFECT_BLURB
from pocketgames.core.game import TOP_STRENGTH, Choice, Level, Matched
from pocketgames.core.scores import WIN
from pocketgames.core.state import Move
from pocketgames.games.orbit_four.engine.rings import BITS, SQUARES, turn_after_placing
from pocketgames.games.orbit_four.engine.search import ONGOING, verdict
from pocketgames.games.orbit_four.matched import EASY, HARD, MEDIUM, RUNGS
from pocketgames.games.orbit_four.slides import table
from pocketgames.games.orbit_four.slides.rules import Sliding, slide_of

MEDIUM_DEPTH = 3
HARD_DEPTH = 8
TRAPS_TRIED = 12  # The most equal moves to try as traps. Each has a hundred replies to look up.


async def solver(orbit: Sliding, _low: int, _high: int, _nodes: int) -> int:
    return table.score_of(await table.FILE, orbit.mine, orbit.theirs)


async def scores_within(orbit: Sliding, horizon: int) -> dict[Move, int]:
    """Every move's score. What is undecided by the game's `horizon`th piece counts as a draw."""
    file = await table.FILE if horizon > orbit.ply + 1 else b""  # One move ahead needs no table.
    scores = {}
    for move in orbit.legal_moves():
        placed = orbit.mine | BITS[orbit.square_of(move)]
        mine, theirs, _spins = turn_after_placing(placed, orbit.theirs_after(slide_of(move)))
        score = verdict(mine, theirs, orbit.ply + 1)
        if score == ONGOING:
            score = -table.score_of(file, theirs, mine) if file else 0
        scores[move] = score if WIN - abs(score) <= horizon else 0
    return scores


async def look_ahead(depth: int, orbit: Sliding, rng: Random, _nodes: int | None = None) -> Choice:
    horizon = min(orbit.ply + depth, SQUARES)
    scores = await scores_within(orbit, horizon)
    best = max(scores.values())
    moves = [move for move in scores if scores[move] == best]
    sees_to_the_end = horizon == SQUARES
    is_proved_draw = best == 0 and sees_to_the_end
    if best < 0 or is_proved_draw:
        tried = rng.sample(moves, min(len(moves), TRAPS_TRIED))
        moves = await _traps(orbit, tried, best, horizon)
    proved = best != 0 or sees_to_the_end
    return Choice(_any_of(moves, rng), horizon - orbit.ply, proved)


async def easy(orbit: Sliding, rng: Random, _nodes: int | None = None) -> Choice:
    wins = orbit.winning_moves()
    return Choice(_any_of(wins or orbit.legal_moves(), rng), depth=1, proved=bool(wins))


async def matched(strength: int, orbit: Sliding, rng: Random, _nodes: int | None) -> Choice:
    """The opponent that adapts. Below Easy it sometimes guesses, and above it looks further."""
    if strength < EASY:
        chance_of_looking = share(strength, -EASY, EASY)  # A half at strength 0.
        if rng.random() > chance_of_looking:
            return Choice(_any_of(orbit.legal_moves(), rng), depth=1)
    depth = 1 + (MEDIUM_DEPTH - 1) * share(strength, EASY, MEDIUM)
    depth += (HARD_DEPTH - MEDIUM_DEPTH) * share(strength, MEDIUM, HARD)
    depth += (SQUARES - HARD_DEPTH) * share(strength, HARD, TOP_STRENGTH)
    moves_ahead = rounded(depth, rng)
    if moves_ahead > 1:
        return await look_ahead(moves_ahead, orbit, rng)
    return await easy(orbit, rng)


async def _traps(orbit: Sliding, moves: list[Move], score: int, horizon: int) -> list[Move]:
    """Those with the largest share of replies that throw the result away, or else put it off."""
    errors = {}
    for move in moves:
        reply_scores = await scores_within(orbit.play(move), horizon)
        # A move that ends the game has no replies, and counts as having one faultless one.
        replies = reply_scores.values() or [-score]
        keeps_result = min(-score, 1)  # The least score that keeps the replier's win or draw.
        blunders = sum(reply < keeps_result for reply in replies)
        imperfect = sum(reply < -score for reply in replies)
        errors[move] = blunders / len(replies), imperfect / len(replies)
    return [move for move in moves if errors[move] == max(errors.values())]


def _any_of(moves: list[Move], rng: Random) -> Move:
    """A random move, with a liking for those without a slide.

    Nine moves in ten have a slide, and a bot that always slid would look restless.
    """
    plain = [move for move in moves if not slide_of(move)]
    return rng.choice(plain if plain and rng.random() < 0.5 else moves)


LEVELS: tuple[Level[Sliding], ...] = (
    Level("easy", N_("Easy"), N_("Takes a win when it has one. Otherwise it guesses."), easy),
    Level("medium", N_("Medium"), N_("Sees three moves ahead."), partial(look_ahead, MEDIUM_DEPTH)),
    Level("hard", N_("Hard"), N_("Sees eight moves ahead."), partial(look_ahead, HARD_DEPTH)),
    Level(PERFECT, N_("Perfect"), PERFECT_BLURB, partial(look_ahead, SQUARES)),
)
MATCHED = Matched(matched, RUNGS)
