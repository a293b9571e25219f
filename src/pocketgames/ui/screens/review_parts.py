"""A review's pictures: the strip of fortunes, the list of moves and the values on the board."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.coach.review import Review
from pocketgames.core.scores import own_moves, result_of
from pocketgames.core.state import FIRST, SECOND, GameState, Move, Side
from pocketgames.ui.board import Board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import piece_icon
from pocketgames.ui.words import effect

VERDICT_ICONS = {"best": "star", "good": "check", "mistake": "alert"}


def badges(review: Review, position: GameState) -> dict[Move, tuple[Content, str]]:
    shown: dict[Move, tuple[Content, str]] = {}
    for move in position.legal_moves():
        score = review.move_score(position, move)
        if score is not None:
            result = result_of(score)
            distance = el("b", str(own_moves(score, position))) if score else None
            best = score == review.score(position)
            value = result, " ", distance
            badge = el("span.badge", value, data_result=result, data_best=best, aria_hidden="true")
            shown[move] = badge, f"It {effect(score, position)}."
    return shown


def strip(review: Review, table: Board, step: int) -> Element:
    """A bar for each position: up when the first player is winning, down for the second."""
    bars = []
    for position in review.line:
        score = review.score(position)
        leader = _leader(position, score)
        lead = "unknown" if score is None else "level" if leader is None else ("up", "down")[leader]
        colour = None if leader is None else leader ^ table.first_colour
        bars.append(el("i", data_lead=lead, data_colour=colour, data_here=position.ply == step))
    key = (piece_icon(table.game, side ^ table.first_colour) for side in (FIRST, SECOND))
    story = _story(review, table)
    return el("div.strip", el("div.key", key), el("div.bars", bars), role="img", aria_label=story)


def move_list(review: Review, table: Board, step: int) -> Element:
    current = min(step, len(review.moves) - 1)
    items = []
    for index, move in enumerate(review.moves):
        verdict = review.verdict(index + 1)
        words = f"{table.colour_name(index % 2)}, {table.game.view.move_name(move)}"
        item = el(
            "button",
            el("small", str(index + 1), aria_hidden="true"),
            el("b", move, aria_hidden="true"),
            el("span.unseen", f"Move {index + 1}: {words}, {verdict or 'not judged yet'}"),
            icon(VERDICT_ICONS[verdict]) if verdict else None,
            type="button",
            data_action="step",
            data_value=index,
            data_ply=index + 1,
            data_verdict=verdict,
            data_colour=index % 2 ^ table.first_colour,
            tabindex=0 if index == current else -1,
            aria_current="step" if index == step else None,
        )
        items.append(item)
    return el("div.moves", items, role="group", aria_label="Moves")


def legend() -> Element:
    keys = (el(f"span.{verdict}", icon(name), verdict) for verdict, name in VERDICT_ICONS.items())
    return el("p.legend", keys, aria_hidden="true")


def _leader(position: GameState, score: int | None) -> Side | None:
    if not score:
        return None
    return position.mover if score > 0 else 1 - position.mover


def _story(review: Review, table: Board) -> str:
    if not review.complete:
        return "Who was winning when: still being worked out."
    spells = []
    for ply in (0, *review.mistakes()):
        leader = _leader(review.line[ply], review.score(review.line[ply]))
        state = "level" if leader is None else f"{table.colour_name(leader)} winning"
        spells.append(f"{f'after move {ply}' if ply else 'at the start'}, {state}")
    return f"Who was winning when: {'; '.join(spells)}."
