"""Games by link, as rows of a list."""

from collections.abc import Iterable

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.coach.words import result_words
from pocketgames.drawing.pictures import thumbnail
from pocketgames.play.series import Series
from pocketgames.ui.addresses import friend_link
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import moves_words
from pocketgames.ui.words import send_words


def series_rows(games: Iterable[Series]) -> list[Element]:
    """A row for each series. Those that wait for the player come first, and finished ones last."""
    ordered = sorted(games, key=lambda series: (not series.waits_for_you, series.finished))
    return [_row(series) for series in ordered]


def state_words(series: Series) -> str:
    """Where a series stands: a move to send, a result, or whose move it is."""
    match = series.latest
    position = match.position
    if series.unsent:
        return send_words(match)
    if position.outcome:
        return result_words(position.outcome, match.seats)
    return match.game.view.turn_words(match.seats[position.mover])


def _row(series: Series) -> Element:
    match = series.latest
    friend = (el("span", match.name), " · ") if match.name else None
    game_name = el("span", _(match.game.name))
    length = el("span", moves_words(match.position.ply))
    facts = el("small", friend, game_name, " · ", length)
    return el(
        "a.row.game",
        thumbnail(match.game.view, match.position, match.first_colour),
        el("span", el("b", state_words(series)), " ", facts),
        icon("next"),
        href=friend_link(series, own=True),
        data_game=match.game.key,
        data_urgent=series.waits_for_you,
    )
