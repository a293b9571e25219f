"""The games by link: those that wait for the player first, and those that are over last."""

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.coach.words import result_words
from pocketgames.play.profile import MOST_SERIES, Profile
from pocketgames.play.series import Series
from pocketgames.ui.addresses import friend_link
from pocketgames.ui.parts import game_row, moves_words
from pocketgames.ui.words import send_words, turn_words


def link_games(profile: Profile) -> Element | None:
    games = [each for game in profile.documents for each in profile.series(game)]
    if not games:
        return None
    games.sort(key=lambda each: (not each.waits_for_you, each.finished))
    limit = _("Up to {limit} games of each kind can be under way.", limit=MOST_SERIES)
    return el(
        "section.by-link",
        el("h2", _("Games by link")),
        el("div.panel", map(_row, games)),
        el("p.small-print", limit),
    )


def _row(series: Series) -> Element:
    match, position = series.latest, series.latest.position
    words = turn_words(match.seats[position.mover])
    if series.to_send and not series.sent:
        words = send_words(match)
    elif position.outcome:
        words = result_words(position.outcome, match.seats)
    facts = match.name, _(match.game.name), moves_words(position.ply)
    return game_row(match, friend_link(series, own=True), words, facts, series.waits_for_you)
