"""A review's pictures: the graph, the list of moves and the values on the board."""

from itertools import groupby
from typing import NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, cached_in_language, pgettext, sentences
from pocketgames.coach.review import Review
from pocketgames.coach.words import effect_words
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.view import Control, Entry
from pocketgames.ui.controls import Badges
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import piece_icon

# Shares of the graph's size, which follows the text's.
LABEL_WIDTH = 0.07
BAND_HEIGHT = 0.34
DRAW_HEIGHT = 0.07
JUDGEMENTS = {
    # Translators: the verdict on one move, in a very small space.
    "best": ("star", N_("best")),
    # Translators: the verdict on one move, in a very small space.
    "good": ("check", N_("good")),
    # Translators: a mistake makes the result with best play worse, however far away that is.
    "mistake": ("query", N_("mistake")),
    "slip": ("close", N_("slip")),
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


def graph(review: Review, seats: Seats, ply: int) -> Element:
    """A band for each spell in which a side stood to win, with the moves that began them."""
    total, bands, labels = len(review.line), [], []

    def share(plies: float) -> str:
        return f"{plies / total:.2%}"

    proved = [position for position in review.line if review.score(position) is not None]
    for leader, spell in groupby(proved, lambda position: _leader(review, position, seats)):
        first, *rest = (position.ply for position in spell)
        if leader:
            top, height = BAND_HEIGHT * leader.side, BAND_HEIGHT
        else:
            top, height = BAND_HEIGHT - DRAW_HEIGHT / 2, DRAW_HEIGHT
        colour = leader.colour if leader else None
        bands.append(
            el(
                "rect",
                x=share(first),
                y=f"{top:.1%}",
                width=share(1 + len(rest)),
                height=f"{height:.1%}",
                rx=2,
                data_colour=colour,
            )
        )
    labelled = 2 * total
    for number in review.numbers()[::-1]:  # The later of two that would collide matters more.
        if review.verdict(number) == "mistake" and labelled - number > total * LABEL_WIDTH:
            labels.append(el("text", str(labelled := number), x=share(number + 0.5), y="95%"))
    here = el("line", x1=share(ply + 0.5), x2=share(ply + 0.5), y1=0, y2="73%")
    names = (el("span", piece_icon(review.game, seat.colour), seat.name) for seat in seats)
    return el(
        "div.graph",
        el("p", _("Who stood to win, and from which move")),
        el("div.key", names),
        el("svg.bands", bands, labels, here),
        role="img",
        aria_label=_graph_words(review, seats),
    )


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
    judgement = JUDGEMENTS.get("slip" if move.slip else "lost" if move.lost else move.verdict or "")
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


def _leader(review: Review, position: GameState, seats: Seats) -> Seat | None:
    score = review.score(position)
    return seats[position.mover ^ (score < 0)] if score else None


def _graph_words(review: Review, seats: Seats) -> str:
    spells = []
    for number in (n for n in review.numbers() if review.verdict(n) == "mistake"):
        leader = _leader(review, review.line[number], seats)
        if leader is None:
            spells.append(_("After move {number} nobody is winning.", number=number))
        elif leader.is_you:
            spells.append(_("After move {number} you are winning.", number=number))
        else:
            spells.append(
                _("After move {number} {name} is winning.", number=number, name=leader.name)
            )
    return sentences(*spells) or _("Who stood to win, and from which move")
