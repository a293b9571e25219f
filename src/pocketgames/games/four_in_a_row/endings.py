"""How a game really ended, from its moves alone."""

from collections.abc import Sequence

from pocketgames.base.text import N_, _, sentences
from pocketgames.core.marks import Bright, Cross, Marks
from pocketgames.core.patterns import Win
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
# Each as it is said to the loser, and of the loser.
CAUSES = {
    "two_threats": (
        # Translators: here {name} is the winner's colour, and {loser} the other.
        N_("{name} had two ways to win, and you could block only one."),
        N_("There were two ways to win, and {loser} could block only one."),
    ),
    "stacked": (
        N_("You blocked one three, and that opened another above it."),
        N_("{loser} blocked one three, and that opened another above it."),
    ),
    "unblocked": (
        N_("{name} had three, and you did not block it."),
        N_("There were three in a line, and {loser} did not block them."),
    ),
    "stack_left": (N_("There were two threats, one above the other. No block could help."),) * 2,
    "no_safe_move": (
        N_("You had no safe move left, and had to play under the winning square."),
        N_("{loser} had no safe move left, and had to play under the winning square."),
    ),
    "underneath": (
        N_("You played right under the square that {name} needed."),
        N_("{loser} played right under the winning square."),
    ),
}


def ending(end: Grid, seats: Seats, colours: Sequence[str]) -> Ending:
    summary = sentences(*dict.fromkeys(map(_direction_words, end.winning_lines())))
    if not summary or end.ply < end.given + 2:
        return Ending(summary or _("The board is full, and nobody has four."))
    before = Grid().after(end.moves[:-2])
    code, loser = _code(before, before.play(end.moves[-2])), seats[before.mover]
    found = bind(before)
    cause = "stack_left" if found and code == "unblocked" else code
    marks: Marks = () if found else (Cross(end.pieces()[-2]),)
    open_threes = threats_of(before, 1 - before.mover, playable(before.filled))
    others = [it for it in (found.prospects if found else open_threes) if it.gaps(end)]
    for line in others[: 1 if code == "two_threats" else None]:
        marks += line.marks(end)
    names = {"name": _(colours[1 - loser.colour]), "loser": _(colours[loser.colour])}
    return Ending(summary, code, _(CAUSES[cause][not loser.is_you], **names), marks, WINS[code])


def origin(game: Sequence[Grid]) -> Origin | None:
    """The disc that left no defence, or else the first board on which the last threat stood."""
    if not (found := bind(game[-3])):
        return None
    if found.win is not Win.SQUEEZE:
        words = _("One disc made two threats"), _("Look for a square that helps two lines at once.")
        disc = Bright(game[-3].pieces()[-1], game[-4].mover)
        return Origin(game[-4], *words, "two-threats", found.prospects, (disc,))
    line = next(it for it in found.prospects if not it.gaps(game[-1]))
    since = next(grid for grid in game if line.is_open(grid) and len(line.gaps(grid)) == 1)
    words = (
        _("A three that could wait"),
        _("The loser had to keep away from it, and ran out of other moves."),
    )
    return Origin(since, *words, "counting", (line,))


def _code(before: Grid, after: Grid) -> str:
    """It goes by the positions on either side of the loser's last move."""
    gaps, moves = threats(before.discs_of(after.mover), before.filled), playable(before.filled)
    if (gaps & moves).bit_count() > 1:
        return "two_threats"
    if gaps & moves:
        return "stacked" if gaps & moves & after.filled else "unblocked"
    return "underneath" if moves << 1 & ~gaps else "no_safe_move"


def _direction_words(line: int) -> str:
    first, second = square_names(line)[:2]
    if first[0] == second[0]:
        return _("Four straight up.")
    return _("Four across.") if first[1] == second[1] else _("Four on a diagonal.")
