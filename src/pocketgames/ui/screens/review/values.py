"""A review's pictures: the list of moves and the values on the board."""

from typing import NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, cached_in_language, pgettext
from pocketgames.coach.review import Review
from pocketgames.coach.words import effect_words
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.view import Control, Entry
from pocketgames.ui.controls import Badges
from pocketgames.ui.icons import icon


class Judgement(NamedTuple):
    """How a verdict is shown in the list of moves."""

    icon: str
    word: str


JUDGEMENTS = {
    # Translators: the verdict on one move, in a very small space.
    "best": Judgement("star", N_("best")),
    # Translators: the verdict on one move, in a very small space.
    "good": Judgement("check", N_("good")),
    # Translators: the verdict on a bad move, in a very small space.
    "mistake": Judgement("close", N_("mistake")),
    # Translators: the verdict on a move in a position that is lost anyway, in a very small space.
    "lost": Judgement("equal", N_("already lost")),
}


class Judged(NamedTuple):
    """A move in the list, and what is known of it so far."""

    name: str
    verdict: str | None
    slip: str | None
    lost: bool  # Already, before it was made.


def badges(review: Review, position: GameState, entry: Entry) -> Badges:
    """On each control that can come next, the value of the best move that it leads to."""
    shown: dict[Control, tuple[Content, str]] = {}
    # A tile for sliding a piece must leave the piece to be seen.
    squares = zip(review.game.view.squares, position.board, strict=True)
    pieces = {square for square, piece in squares if piece != "." and square not in entry}
    for control, moves in _moves_by_control(review, position, entry).items():
        scores = {move: review.move_score(position, move) for move in moves}
        proved = {move: score for move, score in scores.items() if score is not None}
        if len(proved) < len(moves):
            continue
        best = max(proved, key=proved.__getitem__)
        badge = _badge(review, position, proved[best], in_corner=control in pieces)
        shown[control] = badge, effect_words(review.game, position, best, proved[best])
    return shown


def _moves_by_control(
    review: Review, position: GameState, entry: Entry
) -> dict[Control, list[Move]]:
    """The moves that begin with the taps made so far, by the control that comes next."""
    moves: dict[Control, list[Move]] = {}
    for move in position.legal_moves():
        taps = review.game.view.taps(move)
        if taps[: len(entry)] == entry:
            moves.setdefault(taps[len(entry)], []).append(move)
    return moves


def _badge(review: Review, position: GameState, score: int, in_corner: bool) -> Element:
    """The tile that shows a move's score."""
    names = {
        # Translators: on a tiny tile, as are "Draw" and "Loss". Five letters at most.
        "win": pgettext("value", "Win"),
        "draw": pgettext("value", "Draw"),
        "loss": pgettext("value", "Loss"),
    }
    result = result_of(score)
    # Translators: under "Win" or "Loss" on a tiny tile: in so many moves.
    soon = el("span", _("in {count}", count=own_moves(score, position))) if score else None
    return el(
        "span.badge.corner" if in_corner else "span.badge",
        el("b", names[result]),
        " ",
        soon,
        data_result=result,
        data_best=score == review.score(position),
        aria_hidden="true",
    )


def legend(position: GameState) -> Element:
    words = _("Each tile: the result with best play, and in how many moves.")
    return el("p.legend", words, aria_hidden="true", data_no_tiles=bool(position.outcome))


def move_list(review: Review, seats: Seats, ply: int) -> Element:
    """Every move of the game with its verdict, as buttons that step to just before it."""
    focused = min(ply + 1, len(review.moves))
    items = []
    for number in review.numbers():
        lost = False
        if review.is_proved(number):
            best, _played = review.scores(number)
            lost = best < 0
        name = review.game.view.move_name(review.moves[number - 1])
        judged = Judged(name, review.verdict(number), review.slip(number), lost)
        seat = seats[(number - 1) % 2]
        has_focus = number == focused
        is_next = number == ply + 1
        items.append(_move_button(number, seat, judged, has_focus, is_next))
    return el("div.moves", items, role="group", aria_label=_("Moves"))


@cached_in_language
def _move_button(number: int, seat: Seat, move: Judged, has_focus: bool, is_next: bool) -> Element:
    if move.slip:
        judgement = JUDGEMENTS.get("mistake")
    elif move.lost:
        judgement = JUDGEMENTS.get("lost")
    else:
        judgement = JUDGEMENTS.get(move.verdict or "")
    return el(
        "button",
        el("small", _("Move {number}", number=number)),
        el("span.unseen", f", {seat.name}, "),
        el("b", move.name),
        " ",
        el("span.judgement", (icon(judgement.icon), _(judgement.word)) if judgement else None),
        type="button",
        data_action="ply",
        data_value=number - 1,
        data_colour=seat.colour,
        data_lost=move.lost,
        tabindex=0 if has_focus else -1,
        aria_current="step" if is_next else None,
        data_ply=number,
        data_verdict=move.verdict,
        data_slip=move.slip,
    )
