"""A review's pictures: the strip of fortunes, the list of moves and the values on the board."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, pgettext
from pocketgames.coach.review import Review
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.state import GameState, Move
from pocketgames.ui.board import Badges, Board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import piece_icon
from pocketgames.ui.words import effect_words

VERDICTS = {
    "best": ("star", N_("best")),
    "good": ("check", N_("good")),
    "mistake": ("alert", N_("mistake")),
}


def badges(review: Review, position: GameState) -> Badges:
    names = {
        "win": pgettext("value", "win"),
        "draw": pgettext("value", "draw"),
        "loss": pgettext("value", "loss"),
    }
    shown: dict[Move, tuple[Content, str]] = {}
    for move in position.legal_moves():
        score = review.move_score(position, move)
        if score is not None:
            result, best = result_of(score), score == review.score(position)
            value = names[result], " ", el("b", str(own_moves(score, position))) if score else None
            badge = el("span.badge", value, data_result=result, data_best=best, aria_hidden="true")
            shown[move] = badge, effect_words(review.game, position, move, score)
    return shown


def strip(review: Review, board: Board, step: int) -> Element:
    """A bar for each position: up when the first player is winning, down for the second."""
    bars = []
    for position in review.line:
        score = review.score(position)
        leader = board.seats[position.mover ^ (score < 0)] if score else None
        lead = "unknown" if score is None else ("up", "down")[leader.side] if leader else "level"
        colour = leader.colour if leader else None
        bars.append(el("i", data_lead=lead, data_colour=colour, data_here=position.ply == step))
    key = (piece_icon(board.game, seat.colour) for seat in board.seats)
    return el(
        "div.strip",
        el("div.key", key),
        el("div.bars", bars),
        role="img",
        aria_label=_("Who was winning"),
    )


def move_list(review: Review, board: Board, step: int) -> Element:
    current = min(step, len(review.moves) - 1)
    items = []
    for index, move in enumerate(review.moves):
        verdict, seat = review.verdict(index + 1), board.seats[index % 2]
        facts = (
            _("Move {number}", number=index + 1),
            seat.name,
            board.game.view.move_name(move),
            _(VERDICTS[verdict][1]) if verdict else "",
        )
        item = el(
            "button",
            el("small", str(index + 1), aria_hidden="true"),
            el("b", move, aria_hidden="true"),
            el("span.unseen", ", ".join(filter(None, facts))),
            icon(VERDICTS[verdict][0]) if verdict else None,
            type="button",
            data_action="step",
            data_value=index,
            data_ply=index + 1,
            data_verdict=verdict,
            data_colour=seat.colour,
            tabindex=0 if index == current else -1,
            aria_current="step" if index == step else None,
        )
        items.append(item)
    return el("div.moves", items, role="group", aria_label=_("Moves"))


def legend() -> Element:
    keys = (el(f"span.{key}", icon(name), _(word)) for key, (name, word) in VERDICTS.items())
    return el("p.legend", keys, aria_hidden="true")
