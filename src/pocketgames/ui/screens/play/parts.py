"""What stands round the board in a game: the two seats, and the words of the status."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext, numeral, pgettext, sentences
from pocketgames.coach.words import result_words
from pocketgames.core.seat import Seat
from pocketgames.core.state import FIRST, Result
from pocketgames.core.tactics import PERFECT
from pocketgames.play.match import Match
from pocketgames.play.statistics import Tally
from pocketgames.ui.addresses import match_link
from pocketgames.ui.board import Board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, piece_icon, tally_words, tool
from pocketgames.ui.words import turn_words


def mood(match: Match) -> Result:
    """Between friends, somebody always has reason to cheer."""
    return match.result or ("draw" if match.position.status == "draw" else "win")


def seats(board: Board, match: Match, tally: Tally | None) -> Element:
    left, right = sorted(match.seats, key=lambda seat: (not seat.is_you, seat.colour))
    # Translators: short for "versus", between the two players' names.
    middle = el("span.versus", _("vs"), aria_hidden="true")
    if tally and not match.you:
        draws = ngettext("{count} draw", "{count} draws", tally.draws) if tally.draws else ""
        score = el(
            "span",
            el("b", f"{numeral(tally.wins)} : {numeral(tally.losses)}"),
            " ",
            el("small", draws),
        )
        middle = el("div.tally", score)
    elif tally:
        # Translators: tiny labels under the numbers of games won, drawn and lost.
        names = pgettext("tally", "won"), pgettext("tally", "drawn"), pgettext("tally", "lost")
        cells = zip(tally, names, strict=True)
        numbers = (el("span", el("b", numeral(count)), el("small", name)) for count, name in cells)
        middle = el("div.tally", numbers, role="img", aria_label=tally_words(tally))
    return el("div.seats", _seat(board, match, left), middle, _seat(board, match, right))


def _seat(board: Board, match: Match, seat: Seat) -> Element:
    view, position = match.game.view, match.position
    in_hand, hand = view.in_hand(position, seat.side), None
    if in_hand is not None:
        full = view.in_hand(match.game.start, seat.side) or 0
        pips = (el("i.held" if n < in_hand else "i") for n in range(full))
        left = ngettext("{count} piece left", "{count} pieces left", in_hand)
        hand = el("span.hand", pips, role="img", aria_label=left)
    to_move = 1 - position.mover if board.moving and not board.clearing else position.mover
    colour = el("span.unseen", f", {_(view.colours[seat.colour])}")
    return el(
        "div.seat",
        piece_icon(match.game, seat.colour),
        el("div", el("b", seat.name, None if seat.role == "guest" else colour), hand),
        data_colour=seat.colour,
        data_active=seat.side == to_move and (board.moving or not position.outcome),
    )


def state_words(match: Match) -> Words:
    position = match.position
    if position.outcome:
        how = match.game.view.ending_words(position, match.seats)
        return Words(result_words(position.outcome, match.seats), how, mood(match))
    seat, detail = match.seats[position.mover], "" if match.begun else _opening_words(match)
    if seat.role == "bot":
        return Words(_("{name} is thinking", name=seat.name), detail, "busy")
    return Words(turn_words(seat), detail)


def _opening_words(match: Match) -> str:
    starter, you = match.seats[FIRST], match.you
    by_lot = match.game.draws_lots and match.opponent != PERFECT and match.id
    return sentences(
        _("Who starts was picked at random.") if by_lot else "",
        _("Your colour: {colour}.", colour=_(match.game.view.pieces[you.colour])) if you else "",
        _("You start.") if starter.is_you else _("{name} starts.", name=starter.name),
    )


def running_score(match: Match, over: bool) -> Tally | None:
    """Between two people, as the seat on the left sees it."""
    score = match.score_after if over else match.score
    return (
        Tally(*(score[::-1] if match.you and match.you.colour else score)) if any(score) else None
    )


def buttons(match: Match, over: bool, aids: Content, new_game: str) -> Element:
    """No new game can begin while the last move plays out, which would skip the ending."""
    if not over:
        return el(
            "div.tools", aids, tool("new", new_game, "new", enabled=not match.position.outcome)
        )
    review = el(
        "a.button", icon("review"), _("Review"), href=match_link(match.game, "review", match)
    )
    return el(
        "div.tools.ending", button("button.primary", new_game, "new"), review, data_key="ending"
    )
