"""The games by link, those that wait for the player first."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.play.by_link import MOST_GAMES, LinkGame, awaits_friend
from pocketgames.play.profile import Profile
from pocketgames.ui.addresses import friend_link
from pocketgames.ui.parts import game_row, moves_words
from pocketgames.ui.words import result_words, send_words, turn_words


def link_games(profile: Profile) -> Element | None:
    games = [each for game in profile.documents for each in profile.link_games(game)]
    if not games:
        return None
    limit = _("This list holds up to {limit} games of each kind.", limit=MOST_GAMES)
    return el(
        "section.by-link",
        el("h2", _("Games by link")),
        el("div.panel", map(_row, sorted(games, key=lambda each: not _waits_for_you(each)))),
        el("p.small-print", limit),
    )


def _waits_for_you(game: LinkGame) -> bool:
    return not game.sent if awaits_friend(game.match) else not game.match.position.outcome


def _state_words(game: LinkGame) -> str:
    position, seats = game.match.position, game.match.seats
    if awaits_friend(game.match) and not game.sent:
        return send_words(game.match)
    return (
        result_words(position.outcome, seats)
        if position.outcome
        else turn_words(seats[position.mover])
    )


def _row(game: LinkGame) -> Element:
    match = game.match
    facts = match.name, _(match.game.name), moves_words(match.position.ply)
    return game_row(
        match, friend_link(match, own=True), _state_words(game), facts, _waits_for_you(game)
    )
