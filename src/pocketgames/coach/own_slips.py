"""Finds a player's slips in their past games, to bring back as puzzles.

A slip depends only on what is near, so this needs neither the book nor a whole proof. A lost
game's last chance comes back too, if a short proof shows that it was one.
"""

from collections.abc import Collection
from functools import cache, partial
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import best_move, score_position
from pocketgames.coach.best_play import best_line, how_it_wins, near_move_score, near_score
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.habits import MATCHES_COMPARED, kind_of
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
        # Examining a game stores its kinds of slip under its id, even if it has none.
        is_examined = past.id in profile.puzzles(game).kinds
        if not is_examined:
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
    own = [past for past in profile.past_matches(game) if past.is_own]
    return own[:MATCHES_COMPARED]


async def slips_in(game: Game[Any], end: GameState, side: Side) -> list[OwnSlip]:
    """One side's slips in the game that led to `end`."""
    slips = []
    for position in _positions_faced(game, end, side):
        if slip := await slip_at(game, position, end.moves[position.ply]):
            slips.append(slip)
    return slips


def _positions_faced(game: Game[Any], end: GameState, side: Side) -> list[GameState]:
    """The positions of a game in which a side made its moves."""
    before_each_move = positions_of(game, end)[:-1]
    return before_each_move[side::2]


async def slip_at(game: Game[Any], position: GameState, move: Move) -> OwnSlip | None:
    """The move as a slip, if it is one that could have been avoided."""
    played = await near_move_score(game, position, move, VISIBLE_LOSS)
    best = await near_score(game, position, FURTHEST)
    slip = slip_of(best, played, position)
    if not slip or loses_visibly(best, position):
        return None
    if slip == "missed":
        win = await best_move(game.solver_without_book, position, best)
        line = await best_line(game, position, win, best)
        pattern = how_it_wins(game, line).pattern
        marks = (*marks_of(pattern.prospects, position), *move_marks(position, win))
        return OwnSlip(position, "missed", position, marks)
    line = await best_line(game, position, move, played)
    pattern, board = how_it_wins(game, line)
    slipped_piece = board.pieces()[position.ply]  # Turns may have carried it from its square.
    marks = (*marks_of(pattern.prospects, board), Cross(slipped_piece))
    return OwnSlip(position, kind_of(pattern.win), board, marks)


async def last_chance(game: Game[Any], end: GameState, side: Side) -> GameState | None:
    """Where a loser could last have saved the game, if the move played there lost within sight."""
    if end.outcome != Outcome(1 - side):
        return None
    for position in reversed(_positions_faced(game, end, side)):
        played = await near_move_score(game, position, end.moves[position.ply])
        if played >= 0:  # The loss is out of sight from here, and so from every earlier move.
            return None
        best = await near_score(game, position)
        if best >= 0:  # Some move would not have lost within sight, but it might have later.
            is_saved = await _is_proved_not_lost(game, position)
            return position if is_saved else None
    return None


async def _is_proved_not_lost(game: Game[Any], position: GameState) -> bool:
    """Whether a short search proves at least a draw for the side to move."""
    judge = game.solver_without_book
    try:
        score = await score_position(judge, position, low=-1, high=0, nodes=PROOF_NODES)
    except OutOfBudget:
        return False
    return score >= 0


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
    """Judge a match that the player is leaving unfinished, and make Matched weaker if it is lost.

    Matched gets stronger after the player's wins and weaker after their losses. Without this, it
    would only ever get stronger for a player who walks away from every match that goes badly.
    """
    affects_strength = match.counts and match.opponent == MATCHED
    if affects_strength and match.in_progress:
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
    has_safe_move = not loses_visibly(best, position)
    if has_safe_move:
        # A move that loses within sight must not pass then, even if it is too slow to be a slip.
        goal = max(goal, least_safe_score(position))
    if goal < 0:
        must_save_the_game = await _was_last_chance(game, position, played, safe=goal)
        if must_save_the_game:
            goal = 0  # At least a draw.
    is_played_out = goal > 0
    return Exercise(game, position, goal, length=None if is_played_out else 1)


async def _was_last_chance(
    game: Game[Any], position: GameState, played: Collection[Move], safe: int
) -> bool:
    """Whether a move that scores at least `safe` lost, within sight, a game that could be saved."""
    # If the game that the slip came from is no longer stored, any move may have been the one.
    candidates = played or position.legal_moves()
    for move in candidates:
        score = await near_move_score(game, position, move)
        passes_as_safe = score >= safe
        if passes_as_safe and score < 0:
            best = await score_position(game.solver, position, low=-1, high=0)
            return best >= 0
    return False
