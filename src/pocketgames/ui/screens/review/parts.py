"""A review's pictures: the moments, the graph, the list of moves and the values on the board."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, pgettext, sentences
from pocketgames.coach.review import Review
from pocketgames.coach.summary import Summary
from pocketgames.coach.words import effect_words, moment_name
from pocketgames.core.game import Game
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Explanation
from pocketgames.ui.addresses import lesson_link
from pocketgames.ui.board import Badges
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, piece_icon

JUDGEMENTS = {
    # Translators: the verdict on one move, in a very small space.
    "best": ("star", N_("best")),
    # Translators: the verdict on one move, in a very small space.
    "good": ("check", N_("good")),
    # Translators: a mistake makes the result with best play worse, however far away that is.
    "mistake": ("query", N_("mistake")),
    "slip": ("close", N_("slip")),
}


def moments(review: Review, summary: Summary | None, seats: Seats) -> Element:
    cards = (
        button(
            "moment",
            (
                el(
                    "small",
                    piece_icon(review.game, (seat := seats[(moment.number - 1) % 2]).colour),
                    el("span.unseen", f"{seat.name}, "),
                    _("Move {number}", number=moment.number),
                ),
                " ",
                el("b", moment_name(review, moment)),
            ),
            "why" if moment.kind == "best" else "drill",
            moment.number,
        )
        for moment in (summary.moments if summary else ())
    )
    return el("div.moments", cards, role="group", aria_label=_("Moments worth a look"))


def lesson_offer(game: Game[Any], explanation: Explanation | None) -> Element:
    lesson = explanation and game.teacher.lesson_for(explanation)
    if not lesson:
        return el("div.aside")
    words = _("Lesson: {title}", title=_(lesson.title))
    return el("div.aside", el("a", icon("learn"), words, href=lesson_link(game, lesson.key)))


def badges(review: Review, position: GameState) -> Badges:
    names = {
        # Translators: on a tiny tile, as are "Draw" and "Loss". Five letters at most.
        "win": pgettext("value", "Win"),
        "draw": pgettext("value", "Draw"),
        "loss": pgettext("value", "Loss"),
    }
    shown: dict[Move, tuple[Content, str]] = {}
    for move in position.legal_moves():
        score = review.move_score(position, move)
        if score is not None:
            result, best = result_of(score), score == review.score(position)
            # Translators: under "Win" or "Loss" on a tiny tile: in so many moves.
            soon = el("span", _("in {count}", count=own_moves(score, position))) if score else None
            value = el("b", names[result]), " ", soon
            badge = el("span.badge", value, data_result=result, data_best=best, aria_hidden="true")
            shown[move] = badge, effect_words(review.game, position, move, score)
    return shown


def legend() -> Element:
    words = _("Each tile: the result with best play, and in how many moves.")
    return el("p.legend", words, aria_hidden="true")


def graph(review: Review, seats: Seats, step: int) -> Element:
    """A bar for each position: up while the first player is winning, down for the second."""
    bars = []
    for position in review.line:
        leader, proved = _leader(review, position, seats), review.score(position) is not None
        lead = ("up", "down")[leader.side] if leader else "level" if proved else "unknown"
        colour = leader.colour if leader else None
        bars.append(el("i", data_lead=lead, data_colour=colour, data_here=position.ply == step))
    names = (el("span", piece_icon(review.game, seat.colour), seat.name) for seat in seats)
    return el(
        "div.graph",
        el("p", _("Who is winning, move by move")),
        el("div.key", names),
        el("div.bars", bars),
        role="img",
        aria_label=_graph_words(review, seats),
    )


def move_list(review: Review, seats: Seats, step: int, hidden: bool) -> Element:
    """Hidden, it still carries each move's verdict for outside programs."""
    current, items = min(step + 1, len(review.moves)), []
    for number in review.numbers():
        seat, slip = seats[(number - 1) % 2], review.slip(number)
        facts = {"data_ply": number, "data_verdict": review.verdict(number), "data_slip": slip}
        if hidden:
            items.append(el("button", **facts))
            continue
        judgement = JUDGEMENTS.get("slip" if slip else review.verdict(number) or "")
        item = el(
            "button",
            el("small", _("Move {number}", number=number)),
            el("span.unseen", f", {seat.name}, "),
            el("b", review.game.view.move_name(review.moves[number - 1])),
            " ",
            el("span.judgement", judgement and (icon(judgement[0]), _(judgement[1]))),
            type="button",
            data_action="step",
            data_value=number - 1,
            data_colour=seat.colour,
            tabindex=0 if number == current else -1,
            aria_current="step" if number == step + 1 else None,
            **facts,
        )
        items.append(item)
    return el("div.moves", items, role="group", aria_label=_("Moves"), hidden=hidden or not items)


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
    return sentences(*spells) or _("Who is winning, move by move")
