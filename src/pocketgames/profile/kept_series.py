"""The games by link that a device keeps: finding, storing and removing one."""

from pocketgames.play.series import Series
from pocketgames.profile.profile import Profile
from pocketgames.profile.results import list_as_past

MOST_SERIES = 20  # Under way, of each game. As many finished ones are kept for their rematches.


def kept_series(profile: Profile, series: Series) -> Series | None:
    """The stored copy of a series, which any tab may have changed."""
    return _find(profile.series(series.latest.game), series)


def has_room_for(profile: Profile, series: Series) -> bool:
    if kept_series(profile, series):
        return True
    under_way = [other for other in profile.series(series.latest.game) if not other.finished]
    return len(under_way) < MOST_SERIES


def keep_series(profile: Profile, series: Series) -> None:
    """Store a series if there is room, and bring the past games into line with it."""
    documents = profile.documents[series.latest.game]
    known = kept_series(profile, series)
    if not series.side_known or series == known:
        return
    if has_room_for(profile, series):
        profile.store.update(documents.links, lambda games: _with_first(games, series, known))
    was_taken_back = known and known.can_take_back and known.taken_back() == series
    if was_taken_back:  # If that move had ended the game, the game is no longer a past one.
        profile.store.update(
            documents.history,
            lambda past: tuple(entry for entry in past if entry.id != series.latest.id),
        )
    for match in series.before, series.latest:
        is_listed = known and match == known.before
        if match and match.position.outcome and not is_listed:
            list_as_past(profile, match, replacing=True)


def remove_series(profile: Profile, series: Series) -> None:
    document = profile.documents[series.latest.game].links
    profile.store.update(document, lambda games: _without(games, series))


def _with_first(
    games: tuple[Series, ...], series: Series, known: Series | None
) -> tuple[Series, ...]:
    """The games with this series at their head, and without the oldest finished ones."""
    # If storage is full this is tried again later, when another tab may have got further.
    stored = _find(games, series)
    if stored and stored != known and stored.progress >= series.progress:
        return games
    others = _without(games, series)
    finished = [other for other in others if other.finished]
    room = MOST_SERIES - 1 if series.finished else MOST_SERIES  # It takes a place itself.
    stale = finished[room:]
    others = tuple(other for other in others if other not in stale)
    return (series, *others) if series.begun else others


def _find(games: tuple[Series, ...], series: Series) -> Series | None:
    return next((kept for kept in games if kept.key == series.key), None)


def _without(games: tuple[Series, ...], series: Series) -> tuple[Series, ...]:
    return tuple(kept for kept in games if kept.key != series.key)
