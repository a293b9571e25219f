"""Kernel helpers that prove a result by parity, without searching.

The side that has just moved can *follow*: answer each disc with one straight on top of it.
Where a column has an even number of free squares, that gives the mover its odd rows and the
follower its even ones. Columns with an odd number are paired off: when the mover takes the
lowest free square of one, the follower takes that of another, and both are even from then on.
If the mover has no four even in all the squares that this could leave them, they cannot win.
"""

from pocketgames.games.four_in_a_row.engine.bitboard import (
    BOARD,
    BOTTOM,
    EVEN_ROWS,
    FIRST_COLUMN,
    ODD_ROWS,
    ROWS,
    STRIDE,
    has_four,
    playable,
)

NO_PROOF = 99  # A ceiling above every score.
LOWER_FOUR_ROWS = BOTTOM * 0b1111
LOWER_TWO_ROWS = BOTTOM * 0b11
SPARE_BITS = BOTTOM << ROWS


def below(squares: int) -> int:
    """Everything under the lowest of `squares` in each column; all of a column without one."""
    stops = squares | SPARE_BITS
    return (stops - BOTTOM) & ~stops


def first_player_ceiling(mine: int, filled: int, their_threats: int) -> int:
    """The most that the first player, to move, can score on the solver's scale."""
    free = BOARD ^ filled
    followed = free & EVEN_ROWS & ~playable(filled)
    reach = below(their_threats & followed)
    if has_four(mine | (free & ~followed & reach)):
        return NO_PROOF
    theirs = (mine ^ filled) | followed
    if not has_four(theirs):
        return 0
    # A lower four comes sooner: the squares above it are still free when it is made.
    if not has_four(theirs & (filled | LOWER_FOUR_ROWS)):
        return -1
    return -3 if has_four(theirs & (filled | LOWER_TWO_ROWS)) else -2


def second_player_ceiling(mine: int, filled: int, their_threats: int) -> int:
    """The same for the second player, who has one odd column too many to pair off.

    The first player can still follow if that column holds a threat of theirs on an odd row:
    there the mover gets the even rows, and must in the end play under the threat.
    """
    moves = playable(filled)
    free = BOARD ^ filled
    odd_columns = free & ~below(moves & EVEN_ROWS)
    traps = their_threats & odd_columns & ODD_ROWS
    if not traps:
        return NO_PROOF
    trap = traps & -traps  # The lowest bit.
    column = FIRST_COLUMN << ((trap.bit_length() - 1) // STRIDE * STRIDE)
    followed = free & EVEN_ROWS & ~moves & ~column
    reach = below((their_threats & followed) | trap)
    if has_four(mine | (free & reach & ~followed & ~(column & ODD_ROWS))):
        return NO_PROOF
    return -1 if trap & ~LOWER_FOUR_ROWS else -2


def ceiling(mine: int, filled: int, their_threats: int) -> int:
    """The most that the side to move can score on the solver's scale, or NO_PROOF."""
    if filled.bit_count() % 2:
        return second_player_ceiling(mine, filled, their_threats)
    return first_player_ceiling(mine, filled, their_threats)
