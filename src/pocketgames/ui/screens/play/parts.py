"""What stands round the board in a game: the two seats, and the words of the status."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext, numeral, sentences
from pocketgames.coach.words import result_words
from pocketgames.core.seat import Seat
from pocketgames.core.state import FIRST
from pocketgames.play.match import Match
from pocketgames.profile.statistics import Tally
from pocketgames.ui.addresses import match_link
from pocketgames.ui.board import Board
from pocketgames.ui.cues import Mood
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, piece_icon, tally_table, tool


def mood(match: Match) -> Mood:
    """How the end of a match is marked. Between friends, somebody always has reason to cheer."""
    if match.beat_perfect:
        return "crown"
    if match.result:
        return match.result
    return "draw" if match.position.status == "draw" else "win"


def seats(board: Board, match: Match, tally: Tally | None) -> Element:
    """The seats of two people, with their running score. The player is on the left."""
    left, right = sorted(match.seats, key=lambda seat: seat.colour)
    if right.is_you:
        left, right = right, left
    middle = _score(match, tally)
    return el("div.seats", seat_label(board, match, left), middle, seat_label(board, match, right))


def _score(match: Match, tally: Tally | None) -> Content:
    """What stands between the two seats."""
    if not tally:
        # Translators: short for "versus", between the two players' names.
        return el("span.versus", _("vs"), aria_hidden="true")
    if match.you:
        return tally_table(tally)
    draws = ngettext("{count} draw", "{count} draws", tally.draws) if tally.draws else ""
    score = el("b", f"{numeral(tally.wins)} : {numeral(tally.losses)}")
    return el("div.tally", el("span", score, " ", el("small", draws)))


def seat_label(board: Board, match: Match, seat: Seat) -> Element:
    """A seat's piece and name, and the pieces that it has left."""
    view = match.game.view
    position = match.position
    in_hand = view.in_hand(position, seat.side)
    hand = None
    if in_hand is not None:
        full = view.in_hand(match.game.start, seat.side) or 0
        pips = (el("i.held" if pip < in_hand else "i") for pip in range(full))
        left = ngettext("{count} piece left", "{count} pieces left", in_hand)
        hand = el("span.hand", pips, role="img", aria_label=left)
    to_move = 1 - position.mover if board.moving and not board.shows_earlier else position.mover
    colour = el("span.unseen", f", {_(view.colours[seat.colour])}")
    active = seat.side == to_move and (board.moving or not position.outcome)
    return el(
        "div.seat",
        piece_icon(match.game, seat.colour),
        el("div", el("b", seat.name, None if seat.role == "guest" else colour), hand),
        data_colour=seat.colour,
        data_active=active,
    )


def state_words(match: Match) -> Words:
    """The status of any match: whose move it is, or how it ended."""
    position = match.position
    if match.beat_perfect:
        return Words(_("You beat Perfect!"), _("It made no mistake, and neither did you."), "crown")
    if position.outcome:
        how = match.game.view.ending(position, match.seats).summary
        if match.result == "loss":
            how = sentences(how, _("Good try!"))
        return Words(result_words(position.outcome, match.seats), how, mood(match))
    seat = match.seats[position.mover]
    detail = "" if match.begun or position.given else _opening_words(match)
    if seat.role == "bot":
        return Words(_("{name} is thinking", name=seat.name), detail, "busy")
    return Words(match.game.view.turn_words(seat), detail)


def _opening_words(match: Match) -> str:
    starter = match.seats[FIRST]
    you = match.you
    if starter.is_you:
        who_starts = _("You start.")
    elif match.position.ply:
        who_starts = _("{name} started.", name=starter.name)
    else:
        who_starts = _("{name} starts.", name=starter.name)
    return sentences(
        _("Who starts was picked at random.") if match.by_lot else "",
        _("Your colour: {colour}.", colour=_(match.game.view.pieces[you.colour])) if you else "",
        who_starts,
    )


def running_score(match: Match, over: bool) -> Tally | None:
    """The score between two people, as the seat on the left sees it. None before any game."""
    score = match.score_after if over else match.score
    if not any(score):
        return None
    if match.you and match.you.colour == 1:
        return Tally(score.second_colour_wins, score.draws, score.first_colour_wins)
    return Tally(score.first_colour_wins, score.draws, score.second_colour_wins)


def buttons(match: Match, over: bool, aids: Content, new_game: str, offer: Content) -> Element:
    """The row of buttons: the aids during a match, and the ways on once it is over."""
    if not over:
        is_long = new_game != _("New game")
        # No new game can begin while the last move plays out, which would skip the ending.
        enabled = not match.position.outcome
        return el(
            "div.tools", aids, tool("new", new_game, "new", enabled=enabled, data_long=is_long)
        )
    label = icon("review"), el("span", _("Explore") if match.position.given else _("Review"))
    address = match_link(match.game, "review", match)
    again = tool("new", new_game, "new") if offer else button("button.primary", new_game, "new")
    review = el("a.tool" if offer else "a.button", label, href=address)
    return el("div.tools.ending", offer, again, review, data_key=f"ending-{bool(offer)}")
