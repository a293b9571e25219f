"""How a won game really ended, from its moves alone."""

from collections.abc import Sequence

from pocketgames.core.marks import Line, Marks, Piece
from pocketgames.core.teaching import Explanation
from pocketgames.games.four_in_a_row.engine.bitboard import playable, threats
from pocketgames.games.four_in_a_row.patterns import threats_of
from pocketgames.games.four_in_a_row.rules import Grid

PATTERNS = {
    "two_threats": "double",
    "stacked": "stacked",
    "unblocked": "three",
    "no_safe_move": "squeeze",
    "underneath": "under",
}


def ending(game: Sequence[Grid]) -> str:
    """It goes by the position before the loser's last move."""
    before, after = game[-3:-1]
    gaps, moves = threats(before.discs_of(after.mover), before.filled), playable(before.filled)
    if (gaps & moves).bit_count() > 1:
        return "two_threats"
    if gaps & moves:
        return "stacked" if gaps & moves & after.filled else "unblocked"
    return "underneath" if moves << 1 & ~gaps else "no_safe_move"


def tell_ending(game: Sequence[Grid]) -> Explanation:
    """The loser's last disc is ringed. So is any open three but the one that became the four."""
    before, after, end = game[-3:]
    winner, won_on = after.mover, after.square_of(end.moves[-1])
    others = (t for t in threats_of(before, winner, playable(before.filled)) if t.square != won_on)
    marks: Marks = (
        *(Line(line, "danger") for _, line in others),
        Piece(before.square_of(after.moves[-1]), "danger"),
    )
    pattern, gaps = PATTERNS[ending(game)], threats(before.discs_of(winner), before.filled)
    if pattern == "three" and (gaps & playable(before.filled)) << 1 & gaps:
        above = threats_of(before, winner, (gaps & playable(before.filled)) << 1)
        pattern, marks = "stack_left", (*(Line(line, "danger") for _, line in above), *marks)
    return Explanation(pattern, winner, end, marks, "happened")
