"""The games by link that a device keeps: finding, storing and removing one."""

from pocketgames.play.series import Series
from pocketgames.profile.profile import Profile
from pocketgames.profile.results import list_as_past

MOST_SERIES = 20  # Under way, of each game. As many finished ones are kept for their rematches.


def kept_series(profile: Profile, series: Series) -> Series | None:
    return _find(profile.series(series.latest.game), series)


def has_room_for(profile: Profile, series: Series) -> bool:
    others = _without(profile.series(series.latest.game), series)
    kept = kept_series(profile, series)
    return kept is not None or sum(not each.finished for each in others) < MOST_SERIES


def keep_series(profile: Profile, series: Series) -> None:
    game, known = series.latest.game, kept_series(profile, series)

    def with_series(games: tuple[Series, ...]) -> tuple[Series, ...]:
        # If storage is full this is tried again later, when another tab may have got further.
        stored, others = _find(games, series), _without(games, series)
        if stored and stored != known and stored.progress >= series.progress:
            return games
        stale = [each for each in others if each.finished][MOST_SERIES - series.finished :]
        return (series,) * series.begun + tuple(each for each in others if each not in stale)

    if not series.side_known or series == known:
        return
    if has_room_for(profile, series):
        profile.store.update(profile.documents[game].links, with_series)
    if known and known.can_take_back and known.taken_back() == series:
        profile.store.update(
            profile.documents[game].history,
            lambda past: tuple(each for each in past if each.id != series.latest.id),
        )
    for match in series.before, series.latest:
        if match and match.position.outcome and not (known and match == known.before):
            list_as_past(profile, match, replacing=True)


def remove_series(profile: Profile, series: Series) -> None:
    document = profile.documents[series.latest.game].links
    profile.store.update(document, lambda games: _without(games, series))


def _find(games: tuple[Series, ...], series: Series) -> Series | None:
    return next((each for each in games if each.key == series.key), None)


def _without(games: tuple[Series, ...], series: Series) -> tuple[Series, ...]:
    return tuple(each for each in games if each.key != series.key)
