"""Finds a player's slips in their past games, to bring back as puzzles.

A slip depends only on what is near, so this needs neither the book nor a whole proof.
"""

from functools import cache, partial
from typing import Any, NamedTuple

from pocketgames.coach.best_play import best_line, how_it_wins, near_move_score, near_score
from pocketgames.coach.dangers import threats
from pocketgames.coach.exercise import Exercise
from pocketgames.coach.habits import RECENT_MATCHES, kind_of
from pocketgames.coach.slips import (
    VISIBLE_LOSS,
    least_without_slip,
    loses_visibly,
    slip_of,
    surviving,
)
from pocketgames.core.game import MATCHED, Game
from pocketgames.core.marks import Cross, Marks, move_marks
from pocketgames.core.patterns import Win
from pocketgames.core.prospects import marks_of
from pocketgames.core.records import positions_of, read_record, write_record
from pocketgames.core.state import GameState, IllegalMove, Move, Side
from pocketgames.core.tactics import best_move
from pocketgames.play.match import Match
from pocketgames.play.own_match import note_left_losing
from pocketgames.play.past import PastMatch
from pocketgames.play.profile import Profile
from pocketgames.play.progress import Puzzles

FURTHEST = VISIBLE_LOSS + 4  # The furthest end that the definition of a slip looks at.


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
            match = past.match if past.is_readable else None
            found = await slips_in(game, match.position, match.side) if match else []
            records = [write_record(game, slip.position) for slip in found]
            kinds = {slip.kind: slip.position.ply for slip in found}
            change = partial(Puzzles.with_game, match_id=past.id, records=records, kinds=kinds)
            profile.change_puzzles(game, change)


def own_matches(profile: Profile, game: Game[Any]) -> list[PastMatch]:
    """Those in which habits are counted, newest first."""
    return [past for past in profile.past_matches(game) if past.is_own][: 2 * RECENT_MATCHES]


async def slips_in(game: Game[Any], end: GameState, side: Side) -> list[OwnSlip]:
    positions = positions_of(game, end)[side:-1:2]
    return [slip for it in positions if (slip := await slip_at(game, it, end.moves[it.ply]))]


async def slip_at(game: Game[Any], position: GameState, move: Move) -> OwnSlip | None:
    """The move as a slip, if it is one that could have been avoided."""
    played = await near_move_score(game, position, move, VISIBLE_LOSS)
    best = await near_score(game, position, FURTHEST)
    slip = slip_of(best, played, position)
    if not slip or loses_visibly(best, position):
        return None
    if slip == "missed":
        win = await best_move(game.solver_without_book, position, best)
        how, _board = how_it_wins(game, await best_line(game, position, win, best))
        marks = (*marks_of(how.prospects, position), *move_marks(position, win))
        return OwnSlip(position, "missed", position, marks)
    how, board = how_it_wins(game, await best_line(game, position, move, played))
    marks = (*marks_of(how.prospects, board), Cross(board.pieces()[position.ply]))
    near = threats(game, position, 1 - position.mover)
    # On a board that turns, a three may need one more turn, or the player's own next move.
    was_a_three = how.win in (Win.OWN_GOAL, Win.LINE) and any(it in near for it in how.prospects)
    return OwnSlip(position, "three" if was_a_three else kind_of(how.win), board, marks)


def playable_slips(game: Game[Any], progress: Puzzles) -> tuple[str, ...]:
    """Those whose record is not damaged. Replaying them all would hold up a launch."""
    return tuple(record for record in progress.slips if is_playable(game, record))


@cache
def is_playable(game: Game[Any], record: str) -> bool:
    try:
        position = read_record(game, record)
    except IllegalMove:
        return False
    return not position.outcome and write_record(game, position) == record


def source_of(profile: Profile, game: Game[Any], position: GameState) -> PastMatch | None:
    """The latest past game in which the player had that position."""
    record = write_record(game, position)
    for past in profile.past_matches(game):
        reached = past.record.startswith(record) and past.is_readable
        if reached and past.match.you and past.match.side == position.mover:
            return past
    return None


async def weigh_leaving(profile: Profile, match: Match) -> None:
    """Or a player who left every losing game against Matched would only ever climb."""
    if match.counts and match.opponent == MATCHED and match.in_progress:
        score = await near_score(match.game, match.position, VISIBLE_LOSS)
        if score and (score < 0) == (match.position.mover == match.side):
            note_left_losing(profile, match)


async def slip_exercise(game: Game[Any], position: GameState) -> Exercise:
    """A missed win is played out. For anything else, one safe move will do."""
    best = await near_score(game, position, FURTHEST)
    goal = least_without_slip(best, position)
    if not loses_visibly(best, position):
        goal = max(goal, surviving(position))
    return Exercise(game, position, goal, length=None if goal > 0 else 1)
