"""Games by link, as rows of a list."""

from collections.abc import Iterable

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.coach.words import result_words
from pocketgames.core.pictures import thumbnail
from pocketgames.play.series import Series
from pocketgames.ui.addresses import friend_link
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import moves_words
from pocketgames.ui.words import send_words


def series_rows(games: Iterable[Series]) -> list[Element]:
    """Those that wait for the player come first, and those that are over last."""
    return [*map(_row, sorted(games, key=lambda each: (not each.waits_for_you, each.finished)))]


def state_words(series: Series) -> str:
    match, position = series.latest, series.latest.position
    if series.unsent:
        return send_words(match)
    if position.outcome:
        return result_words(position.outcome, match.seats)
    return match.game.view.turn_words(match.seats[position.mover])


def _row(series: Series) -> Element:
    match = series.latest
    facts = filter(None, (match.name, _(match.game.name), moves_words(match.position.ply)))
    small = [(" · " if n else "", el("span", fact)) for n, fact in enumerate(facts)]
    return el(
        "a.row.game",
        thumbnail(match.game.view, match.position, match.first_colour),
        el("span", el("b", state_words(series)), " ", el("small", small)),
        icon("next"),
        href=friend_link(series, own=True),
        data_game=match.game.key,
        data_urgent=series.waits_for_you,
    )
