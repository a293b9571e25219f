"""How a game really ended, from its moves alone."""

from collections.abc import Sequence
from typing import NamedTuple

from pocketgames.base.text import N_, _, sentences
from pocketgames.core.marks import Bright, Cross, Marks
from pocketgames.core.patterns import Pattern, Win
from pocketgames.core.seat import Seats
from pocketgames.core.teaching import Origin
from pocketgames.core.view import Ending
from pocketgames.games.four_in_a_row.engine.bitboard import playable, threats
from pocketgames.games.four_in_a_row.patterns import bind, threats_of
from pocketgames.games.four_in_a_row.rules import Grid, square_names

WINS = {
    "two_threats": Win.DOUBLE,
    "stacked": Win.STACKED,
    "unblocked": Win.THREE,
    "no_safe_move": Win.SQUEEZE,
    "underneath": Win.UNDER,
}


class Cause(NamedTuple):
    """Why a game was lost, as it is said to the loser and of the loser."""

    to_loser: str
    of_loser: str


NO_BLOCK_HELPS = N_("There were two threats, one above the other. No block could help.")
CAUSES = {
    "two_threats": Cause(
        # Translators: here {name} is the winner's colour, and {loser} the other.
        N_("{name} had two ways to win, and you could block only one."),
        N_("There were two ways to win, and {loser} could block only one."),
    ),
    "stacked": Cause(
        N_("You blocked one three, and that opened another above it."),
        N_("{loser} blocked one three, and that opened another above it."),
    ),
    "unblocked": Cause(
        N_("{name} had three, and you did not block it."),
        N_("There were three in a line, and {loser} did not block them."),
    ),
    "stack_left": Cause(NO_BLOCK_HELPS, NO_BLOCK_HELPS),
    "no_safe_move": Cause(
        N_("You had no safe move left, and had to play under the winning square."),
        N_("{loser} had no safe move left, and had to play under the winning square."),
    ),
    "underneath": Cause(
        N_("You played right under the square that {name} needed."),
        N_("{loser} played right under the winning square."),
    ),
}


def ending(end: Grid, seats: Seats, colours: Sequence[str]) -> Ending:
    """What the last board shows, and what the loser's last move had to do with it."""
    directions = dict.fromkeys(map(_direction_words, end.winning_lines()))  # Each only once.
    if not directions:
        return Ending(_("The board is full, and nobody has four."))
    summary = sentences(*directions)
    if end.ply < end.given + 2:  # The loser's last move was made up.
        return Ending(summary)
    before = Grid().after(end.moves[:-2])
    code = _code(before, before.play(end.moves[-2]))
    pattern = bind(before)
    cause = CAUSES["stack_left" if pattern and code == "unblocked" else code]
    loser = seats[before.mover]
    words = _(
        cause.to_loser if loser.is_you else cause.of_loser,
        name=_(colours[1 - loser.colour]),
        loser=_(colours[loser.colour]),
    )
    return Ending(summary, code, words, _cause_marks(before, end, pattern, code), WINS[code])


def _cause_marks(before: Grid, end: Grid, pattern: Pattern | None, code: str) -> Marks:
    """The threats that were left unfinished, and a cross on the last move if it had a choice."""
    marks: Marks = ()
    if pattern:
        lines = pattern.prospects
    else:
        lines = threats_of(before, 1 - before.mover, playable(before.filled))
        marks += (Cross(end.pieces()[-2]),)
    unfinished = [line for line in lines if line.gaps(end)]
    if code == "two_threats":
        unfinished = unfinished[:1]
    for line in unfinished:
        marks += line.marks(end)
    return marks


def origin(game: Sequence[Grid]) -> Origin | None:
    """The disc that left no defence, or else the first board on which the last threat stood."""
    lost = game[-3]  # Before the loser's last move.
    pattern = bind(lost)
    if not pattern:
        return None
    if pattern.win is not Win.SQUEEZE:
        before = game[-4]  # Before the winner's move that left no defence.
        title = _("One disc made two threats")
        text = _("Look for a square that helps two lines at once.")
        disc = Bright(lost.pieces()[-1], before.mover)
        return Origin(before, title, text, "two-threats", pattern.prospects, (disc,))
    line = next(line for line in pattern.prospects if not line.gaps(game[-1]))
    since = next(grid for grid in game if line.is_open(grid) and len(line.gaps(grid)) == 1)
    title = _("A three that could wait")
    text = _("The loser had to keep away from it, and ran out of other moves.")
    return Origin(since, title, text, "counting", (line,))


def _code(before: Grid, after: Grid) -> str:
    """How the game was won, from the positions on either side of the loser's last move."""
    gaps = threats(before.discs_of(after.mover), before.filled)
    moves = playable(before.filled)
    if (gaps & moves).bit_count() > 1:
        return "two_threats"
    if gaps & moves:
        return "stacked" if gaps & moves & after.filled else "unblocked"
    squares_opened = moves << 1  # Each move makes the square right above it playable.
    had_safe_move = squares_opened & ~gaps
    return "underneath" if had_safe_move else "no_safe_move"


def _direction_words(line: int) -> str:
    first, second = square_names(line)[:2]
    if first[0] == second[0]:
        return _("Four straight up.")
    return _("Four across.") if first[1] == second[1] else _("Four on a diagonal.")
