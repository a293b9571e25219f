"""What stands round the board in a game: the two seats, the status and the tools."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.core.game import Game
from pocketgames.core.state import FIRST, Result, Side
from pocketgames.core.tactics import PERFECT
from pocketgames.play.match import Match
from pocketgames.play.statistics import Tally
from pocketgames.ui.addresses import match_link
from pocketgames.ui.board import Board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, piece_icon, status, tally_words, thinking, tool
from pocketgames.ui.words import opponent_name


def player_name(table: Board, match: Match, side: Side) -> str:
    if not match.against_bot:
        return table.game.view.colours[side ^ match.first_colour]
    return "You" if side == match.side else opponent_name(match.opponent)


def mood(match: Match) -> Result:
    """Between friends, somebody always has reason to cheer."""
    return match.result or ("draw" if match.position.status == "draw" else "win")


def seats(table: Board, match: Match, tally: Tally | None) -> Element:
    left = match.side if match.against_bot else match.first_colour
    middle = el("span.versus", "vs", aria_hidden="true")
    if tally:
        cells = zip(tally, ("won", "drawn", "lost"), strict=True)
        numbers = (el("span", el("b", str(count)), el("small", name)) for count, name in cells)
        middle = el("div.tally", numbers, role="img", aria_label=tally_words(tally))
    return el("div.seats", _seat(table, match, left), middle, _seat(table, match, 1 - left))


def _seat(table: Board, match: Match, side: Side) -> Element:
    game, position, colour = table.game, match.position, side ^ match.first_colour
    in_hand, hand = game.view.in_hand(position, side), None
    if in_hand is not None:
        pips = (
            el("i.held" if n < in_hand else "i")
            for n in range(game.view.in_hand(game.start, side) or 0)
        )
        hand = el("span.hand", pips, role="img", aria_label=f"{in_hand} in hand")
    to_move = 1 - position.mover if table.moving and not table.leaving else position.mover
    colour_words = (
        el("span.unseen", f", {game.view.colours[colour]}") if match.against_bot else None
    )
    return el(
        "div.seat",
        piece_icon(game, colour),
        el("div", el("b", player_name(table, match, side), colour_words), hand),
        data_colour=colour,
        data_active=side == to_move and (table.moving or not position.outcome),
    )


def state_words(table: Board, match: Match) -> tuple[str, str]:
    """A headline, and more about it."""
    position = match.position
    if outcome := position.outcome:
        how = table.game.view.ending_words(position, table.first_colour)
        if outcome.winner is None:
            return "It’s a draw.", how
        name = player_name(table, match, outcome.winner)
        return "You win!" if name == "You" else f"{name} wins.", how
    name = player_name(table, match, position.mover)
    headline = "Your turn." if name == "You" else f"{name}’s turn."
    if match.bot_to_move:
        headline = f"{name} is thinking."
    return headline, "" if match.has_players_move else _opening_words(table, match)


def _opening_words(table: Board, match: Match) -> str:
    starter = player_name(table, match, FIRST)
    starts = "you start" if starter == "You" else f"{starter} starts"
    if match.against_bot:
        starts = f"you are {table.game.view.colours[match.side ^ match.first_colour]}, and {starts}"
    if table.game.draws_lots and match.opponent != PERFECT and match.id:
        return f"Lots were drawn: {starts}."
    return f"This game, {starts}."


def status_of(table: Board, match: Match, aside: str) -> Element:
    if table.moving:
        return status(table.caption, "")
    headline, detail = state_words(table, match)
    headline = headline.rstrip(".")
    if match.position.outcome:
        return status(headline, detail, mood(match))
    detail = table.caption or aside or detail
    return status(thinking(headline) if match.bot_to_move else headline, detail)


def can_take_back(game: Game[Any], match: Match) -> bool:
    return game.allows_take_back and match.has_players_move and not match.position.outcome


def tools(game: Game[Any], match: Match, over: bool, accepting: bool, ahead: bool) -> Element:
    if over:
        review = el("a.button", icon("review"), "Review", href=match_link(game, "review", match))
        again = button("button.primary", "Play again", "new")
        return el("div.tools.ending", again, review, data_key="ending")
    helps: list[Content] = [tool("hint", "Hint", "hint", enabled=accepting)]
    if game.view.turns:
        helps.append(
            tool("turn", "Look ahead", "ahead", enabled=accepting, aria_pressed=flag(ahead))
        )
    if game.allows_take_back:
        helps.append(tool("undo", "Take back", "take_back", enabled=can_take_back(game, match)))
    return el("div.tools", helps, tool("new", "New game", "new"))
