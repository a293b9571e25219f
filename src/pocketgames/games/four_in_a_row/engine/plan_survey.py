"""Kernel helpers that play out a plan that holds against a careful loser, and note what happens."""

from pocketgames.games.four_in_a_row.engine.bitboard import playable, threats
from pocketgames.games.four_in_a_row.engine.plan_proof import allowed, begin, first_visit
from pocketgames.kernel import State
from pocketgames.kernel.effort import effort


class Playouts(State):
    """What has happened in any line of play so far."""

    taken = 0  # The loser's discs.
    used = 0  # The squares that the winner plays because of their marks.


playouts = Playouts()


def winner_moves(loser: int, filled: int) -> None:
    """Play every reply that the marking allows."""
    _, replies = allowed(loser, filled)
    playouts.used |= replies & ~threats(loser, filled)
    while replies:
        reply = replies & -replies
        replies ^= reply
        if first_visit(loser, filled | reply):
            loser_moves(loser, filled | reply)


def loser_moves(loser: int, filled: int) -> None:
    """Play every careful move, and go on unless the winner then makes four."""
    effort.nodes += 1
    winner_threats = threats(loser ^ filled, filled)
    moves = playable(filled)
    blocks = moves & winner_threats
    not_underneath = moves & ~(winner_threats >> 1)
    moves = blocks or not_underneath or moves
    playouts.taken |= moves
    while moves:
        disc = moves & -moves
        moves ^= disc
        if not winner_threats & ~disc & playable(filled | disc):
            winner_moves(loser | disc, filled | disc)


def play_out(loser: int, filled: int, claimed: int, spare: int) -> None:
    """Fill `playouts` from every line of play against a marking."""
    begin(claimed, spare)
    playouts.taken = 0
    playouts.used = 0
    loser_moves(loser, filled)
