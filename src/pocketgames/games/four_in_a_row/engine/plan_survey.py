"""Kernel helpers that play out a plan that holds against a careful loser, and note what happens."""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOARD,
    DIRECTIONS,
    playable,
    threats,
)
from pocketgames.games.four_in_a_row.engine.plan_proof import allowed, begin, first_visit
from pocketgames.kernel import State, Table
from pocketgames.kernel.effort import effort

WAYS = len(DIRECTIONS)
four_starts = Table(WAYS)  # By direction, the first squares of the winner's fours.


class Survey(State):
    taken = 0  # The loser's discs in some line.
    kept = 0  # The winner's discs at the end of every line.
    used = 0  # The squares that the winner plays because of their marks.
    forced = 0  # Whether some line ends by a threat that was open, and not for want of a safe move.


survey = Survey()


def note_ending(winner: int) -> None:
    survey.kept &= winner
    for direction in range(WAYS):
        pairs = winner & winner >> DIRECTIONS[direction]
        four_starts[direction] |= pairs & pairs >> 2 * DIRECTIONS[direction]


def winner_moves(loser: int, filled: int, winner_threats: int) -> None:
    wins = winner_threats & playable(filled)
    replies = wins
    if not wins:
        _, replies = allowed(loser, filled)
        survey.used |= replies & ~threats(loser, filled)
    while replies:
        reply = replies & -replies
        replies ^= reply
        if wins:
            note_ending(loser ^ filled | reply)
        elif first_visit(loser, filled | reply):
            loser_moves(loser, filled | reply)


def loser_moves(loser: int, filled: int) -> None:
    effort.nodes += 1
    winner_threats = threats(loser ^ filled, filled)
    moves = playable(filled)
    open_now = moves & winner_threats
    survey.forced |= open_now & open_now - 1 | open_now << 1 & winner_threats
    moves = open_now or moves & ~(winner_threats >> 1) or moves
    survey.taken |= moves
    while moves:
        disc = moves & -moves
        moves ^= disc
        winner_moves(loser | disc, filled | disc, winner_threats)


def play_out(loser: int, filled: int, claimed: int, spare: int) -> None:
    begin(claimed, spare)
    survey.taken, survey.kept, survey.used, survey.forced = 0, BOARD, 0, 0
    for direction in range(WAYS):
        four_starts[direction] = 0
    loser_moves(loser, filled)
