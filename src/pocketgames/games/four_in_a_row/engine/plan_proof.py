"""Kernel helpers that play a marking against every defence, and learn from one that beats it."""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOARD,
    playable,
    position_key,
    safe_moves,
    spread,
    threats,
)
from pocketgames.games.four_in_a_row.engine.nogoods import learn
from pocketgames.kernel import State, Table
from pocketgames.kernel.effort import effort

LONGEST_PROOF = 100_000  # Positions. Plain Python can check that many in a second or two.
SEEN_BITS = 17
STAMP_BITS = 14

# One word a position: key << STAMP_BITS | stamp. A new stamp empties the table at no cost.
seen = Table(1 << SEEN_BITS)


class Trial(State):
    """The marking that is being tried, and what its failure has shown."""

    claimed = 0
    spare = 0
    stamp = 0
    last_node = 0
    # The nogood of the line that beat the marking, gathered on the way back to the root.
    to_claim = 0
    to_spare = 0
    to_blank = 0
    killers = 0  # The loser's discs at the end of that line.


trial = Trial()


def begin(claimed: int, spare: int) -> None:
    """Start the trial of a marking, with no position seen."""
    trial.claimed, trial.spare = claimed, spare
    trial.stamp = (trial.stamp + 1) % (1 << STAMP_BITS)
    if not trial.stamp:
        for slot in range(1 << SEEN_BITS):
            seen[slot] = 0


def first_visit(loser: int, filled: int) -> bool:
    """Note a position as seen, and say whether it was new."""
    key = position_key(loser, filled)
    slot = spread(key, SEEN_BITS)
    entry = key << STAMP_BITS | trial.stamp
    known = seen[slot]
    seen[slot] = entry
    return known != entry


def blame(reply: int, options: int) -> None:
    """Note the changes of mark that would stop the winner from choosing this reply."""
    if options == reply:  # With no other move, the winner would only fail sooner.
        return
    trial.to_blank |= reply
    if reply & trial.claimed:
        trial.to_spare |= reply
    else:
        trial.to_claim |= options ^ reply


def allowed(loser: int, filled: int) -> tuple[int, int]:
    """The winner's moves that do not lose at once, and those of them that the rules allow."""
    loser_threats = threats(loser, filled)
    options = safe_moves(filled, loser_threats)
    if loser_threats & playable(filled):
        return options, options
    return options, (options & trial.claimed) or (options & trial.spare)


def winner_fails(loser: int, filled: int) -> bool:
    """Whether the marking can let the winner down, who is to move and cannot make four."""
    options, replies = allowed(loser, filled)
    if not replies:
        trial.to_claim = options
        trial.to_spare = options
        trial.killers = loser
        return True
    while replies:
        reply = replies & -replies
        replies ^= reply
        if first_visit(loser, filled | reply) and loser_escapes(loser, filled | reply):
            blame(reply, options)
            return True
    return False


def loser_escapes(loser: int, filled: int) -> bool:
    """Whether the loser, who is to move and cannot make four, can beat the marking."""
    effort.nodes += 1
    if filled == BOARD or effort.nodes > trial.last_node:
        trial.killers = loser
        return True
    moves = safe_moves(filled, threats(loser ^ filled, filled))
    # Look first for a move that leaves no reply: a short line rules out more markings.
    unseen = moves
    while unseen:
        disc = unseen & -unseen
        unseen ^= disc
        _, replies = allowed(loser | disc, filled | disc)
        if not replies:
            return winner_fails(loser | disc, filled | disc)
    while moves:
        # What beat the last marking is likely to beat this one.
        likely = (moves & trial.killers) or moves
        disc = likely & -likely
        moves ^= disc
        if winner_fails(loser | disc, filled | disc):
            return True
    return False


def holds(loser: int, filled: int, claimed: int, spare: int) -> bool:
    """Whether a marking is a plan with a short enough proof. If not, a nogood is learned.

    The line in hand when a proof grows too long is blamed as if it had beaten the marking. That
    may rule out a true plan, but never lets a false one through.
    """
    begin(claimed, spare)
    trial.last_node = effort.nodes + LONGEST_PROOF
    trial.to_claim = 0
    trial.to_spare = 0
    trial.to_blank = 0
    if threats(loser, filled) & playable(filled) or loser_escapes(loser, filled):
        learn(trial.to_claim, trial.to_spare, trial.to_blank)
        return False
    return True
