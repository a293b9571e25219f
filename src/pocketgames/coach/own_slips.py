"""Finds a player's slips in their past games, to bring back as puzzles.

A slip depends only on what is near, so this needs neither the book nor a whole proof. A lost
game's last chance comes back too, if a short proof shows that it was one.
"""

from collections.abc import Collection
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import best_move, score_position
from pocketgames.coach.best_play import best_line, how_it_wins, near_move_score, near_score
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.habits import RECENT_MATCHES, kind_of
from pocketgames.coach.slips import (
    VISIBLE_LOSS,
    least_safe_score,
    least_without_slip,
    loses_visibly,
    slip_of,
)
from pocketgames.core.game import MATCHED, Game, OutOfBudget
from pocketgames.core.marks import Cross, Marks, move_marks
from pocketgames.core.prospects import marks_of
from pocketgames.core.state import GameState, IllegalMove, Move, Outcome, Side
from pocketgames.notation.records import positions_of, read_record, write_record
from pocketgames.play.match import Match
from pocketgames.profile.own_match import note_left_losing
from pocketgames.profile.past import PastMatch
from pocketgames.profile.profile import Profile
from pocketgames.profile.progress import Puzzles

FURTHEST = VISIBLE_LOSS + 4  # The furthest end that the definition of a slip looks at.
PROOF_NODES = 200_000  # To show that a game could be saved: some hundredths of a second.


class OwnSlip(NamedTuple):
    """A slip of the player's, with its kind and a picture of it."""

    position: GameState  # Before the move.
    kind: str
    board: GameState
    marks: Marks


async def collect_slips(profile: Profile, game: Game[Any]) -> None:
    """Examine each of the player's recent games, once."""
    for past in reversed(own_matches(profile, game)):
        if past.id not in profile.puzzles(game).kinds:
            await _examine(profile, game, past)


async def _examine(profile: Profile, game: Game[Any], past: PastMatch) -> None:
    """Store a past game's slips and last chance. One that cannot be read has none."""
    slips: list[OwnSlip] = []
    chance = None
    if past.is_readable:
        match = past.match
        slips = await slips_in(game, match.position, match.side)
        chance = await last_chance(game, match.position, match.side)
    records = [write_record(game, slip.position) for slip in slips]
    if chance:
        records.append(write_record(game, chance))
    kinds = {slip.kind: slip.position.ply for slip in slips}
    change = partial(Puzzles.with_game, match_id=past.id, records=records, kinds=kinds)
    profile.change_puzzles(game, change)


def own_matches(profile: Profile, game: Game[Any]) -> list[PastMatch]:
    """The matches in which habits are counted, newest first."""
    return [past for past in profile.past_matches(game) if past.is_own][: 2 * RECENT_MATCHES]


async def slips_in(game: Game[Any], end: GameState, side: Side) -> list[OwnSlip]:
    """One side's slips in the game that led to `end`."""
    slips = []
    for position in _positions_faced(game, end, side):
        if slip := await slip_at(game, position, end.moves[position.ply]):
            slips.append(slip)
    return slips


def _positions_faced(game: Game[Any], end: GameState, side: Side) -> list[GameState]:
    """The positions of a game in which a side made its moves."""
    return positions_of(game, end)[side:-1:2]


async def slip_at(game: Game[Any], position: GameState, move: Move) -> OwnSlip | None:
    """The move as a slip, if it is one that could have been avoided."""
    played = await near_move_score(game, position, move, VISIBLE_LOSS)
    best = await near_score(game, position, FURTHEST)
    slip = slip_of(best, played, position)
    if not slip or loses_visibly(best, position):
        return None
    if slip == "missed":
        win = await best_move(game.solver_without_book, position, best)
        how = how_it_wins(game, await best_line(game, position, win, best)).pattern
        marks = (*marks_of(how.prospects, position), *move_marks(position, win))
        return OwnSlip(position, "missed", position, marks)
    how, board = how_it_wins(game, await best_line(game, position, move, played))
    marks = (*marks_of(how.prospects, board), Cross(board.pieces()[position.ply]))
    return OwnSlip(position, kind_of(how.win), board, marks)


async def last_chance(game: Game[Any], end: GameState, side: Side) -> GameState | None:
    """Where a loser could last have saved the game, if the move played there lost within sight."""
    if end.outcome != Outcome(1 - side):
        return None
    for position in reversed(_positions_faced(game, end, side)):
        if await near_move_score(game, position, end.moves[position.ply]) >= 0:
            break
        if await near_score(game, position) >= 0:
            with suppress(OutOfBudget):
                score = await score_position(
                    game.solver_without_book, position, low=-1, high=0, nodes=PROOF_NODES
                )
                return position if score >= 0 else None
            break
    return None


def playable_slips(game: Game[Any], progress: Puzzles) -> tuple[str, ...]:
    """The records of the waiting slips, less any that are damaged.

    They are checked only now, since replaying them all would hold up a launch.
    """
    return tuple(record for record in progress.slips if is_playable(game, record))


@cache
def is_playable(game: Game[Any], record: str) -> bool:
    """Whether a record leads to an unfinished game, and is written as we would write it."""
    try:
        position = read_record(game, record)
    except IllegalMove:
        return False
    return not position.outcome and write_record(game, position) == record


def games_through(profile: Profile, game: Game[Any], position: GameState) -> list[PastMatch]:
    """The past games in which the player had that position, newest first."""
    record = write_record(game, position)
    reached = (past for past in profile.past_matches(game) if past.record.startswith(record))
    readable = (past for past in reached if past.is_readable)
    return [past for past in readable if past.match.you and past.match.side == position.mover]


def moves_played(profile: Profile, game: Game[Any], position: GameState) -> set[Move]:
    """The moves that the player has made from that position in their past games."""
    games = (past.match.position.moves for past in games_through(profile, game, position))
    return {moves[position.ply] for moves in games if len(moves) > position.ply}


async def weigh_leaving(profile: Profile, match: Match) -> None:
    """Lower Matched's strength if the player is leaving a lost match.

    Otherwise a player who left every such match would only ever rise.
    """
    if match.counts and match.opponent == MATCHED and match.in_progress:
        score = await near_score(match.game, match.position, VISIBLE_LOSS)
        own_score = score if match.position.mover == match.side else -score
        if own_score < 0:
            note_left_losing(profile, match)


async def slip_exercise(game: Game[Any], position: GameState, played: Collection[Move]) -> Exercise:
    """The exercise that brings back a slip.

    A missed win is played out, and a last chance needs a move that saves the game. For anything
    else, one safe move will do. `played` has the player's own moves from there.
    """
    best = await near_score(game, position, FURTHEST)
    goal = least_without_slip(best, position)
    if not loses_visibly(best, position):
        goal = max(goal, least_safe_score(position))
    if goal < 0 and await _was_last_chance(game, position, played, goal):
        goal = 0
    return Exercise(game, position, goal, length=None if goal > 0 else 1)


async def _was_last_chance(
    game: Game[Any], position: GameState, played: Collection[Move], safe: int
) -> bool:
    """Whether a move that would pass as safe threw the game away within sight."""
    for move in played or position.legal_moves():  # Its game may no longer be kept.
        if safe <= await near_move_score(game, position, move) < 0:
            return await score_position(game.solver, position, low=-1, high=0) >= 0
    return False
