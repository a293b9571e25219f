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

JUDGEMENTS = {
    # Translators: the verdict on one move, in a very small space.
    "best": ("star", N_("best")),
    # Translators: the verdict on one move, in a very small space.
    "good": ("check", N_("good")),
    # Translators: the verdict on a bad move, in a very small space.
    "mistake": ("close", N_("mistake")),
    # Translators: the verdict on a move in a position that is lost anyway, in a very small space.
    "lost": ("equal", N_("already lost")),
}


class Judged(NamedTuple):
    """A move in the list, and what is known of it so far."""

    name: str
    verdict: str | None
    slip: str | None
    lost: bool  # Already, before it was made.


def badges(review: Review, position: GameState, entry: Entry) -> Badges:
    """On each control that can come next, the value of the best move that it leads to."""
    names = {
        # Translators: on a tiny tile, as are "Draw" and "Loss". Five letters at most.
        "win": pgettext("value", "Win"),
        "draw": pgettext("value", "Draw"),
        "loss": pgettext("value", "Loss"),
    }
    onward: dict[Control, dict[Move, int | None]] = {}
    for move in position.legal_moves():
        taps = review.game.view.taps(move)
        if taps[: len(entry)] == entry:
            onward.setdefault(taps[len(entry)], {})[move] = review.move_score(position, move)
    # A tile for sliding a piece must leave the piece to be seen.
    pieces = {
        it for it, at in zip(review.game.view.squares, position.board, strict=True) if at != "."
    }
    pieces -= set(entry)
    shown: dict[Control, tuple[Content, str]] = {}
    for control, scores in onward.items():
        if None not in scores.values():
            move = max(scores, key=lambda move: scores[move] or 0)
            score = scores[move] or 0
            result, best = result_of(score), score == review.score(position)
            # Translators: under "Win" or "Loss" on a tiny tile: in so many moves.
            soon = el("span", _("in {count}", count=own_moves(score, position))) if score else None
            value = el("b", names[result]), " ", soon
            style = "span.badge.corner" if control in pieces else "span.badge"
            badge = el(style, value, data_result=result, data_best=best, aria_hidden="true")
            shown[control] = badge, effect_words(review.game, position, move, score)
    return shown


def legend(position: GameState) -> Element:
    words = _("Each tile: the result with best play, and in how many moves.")
    return el("p.legend", words, aria_hidden="true", data_no_tiles=bool(position.outcome))


def move_list(review: Review, seats: Seats, ply: int) -> Element:
    """Every move of the game with its verdict, as buttons that step to just before it."""
    current, items = min(ply + 1, len(review.moves)), []
    for number in review.numbers():
        lost = review.is_proved(number) and review.scores(number)[0] < 0
        name = review.game.view.move_name(review.moves[number - 1])
        judged = Judged(name, review.verdict(number), review.slip(number), lost)
        seat = seats[(number - 1) % 2]
        items.append(_move_button(number, seat, judged, number == current, number == ply + 1))
    return el("div.moves", items, role="group", aria_label=_("Moves"))


@cached_in_language
def _move_button(number: int, seat: Seat, move: Judged, has_focus: bool, is_next: bool) -> Element:
    kind = "lost" if move.lost else move.verdict
    judgement = JUDGEMENTS.get("mistake" if move.slip else kind or "")
    return el(
        "button",
        el("small", _("Move {number}", number=number)),
        el("span.unseen", f", {seat.name}, "),
        el("b", move.name),
        " ",
        el("span.judgement", judgement and (icon(judgement[0]), _(judgement[1]))),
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
