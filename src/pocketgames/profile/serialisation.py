"""Matches, series, statistics and puzzle results as JSON, and back."""

from typing import Any

from pocketgames.core.game import FIRST_STRENGTH, TOP_STRENGTH, Game
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Side
from pocketgames.notation.records import read_record, write_record
from pocketgames.play.by_link import MATCH_ID
from pocketgames.play.match import NO_SCORE, Match, Score
from pocketgames.play.seats import BY_LINK, clean_name
from pocketgames.play.series import Series
from pocketgames.profile.progress import Puzzles
from pocketgames.profile.statistics import RESULTS, Counted, Statistics, Tally
from pocketgames.storage.fields import BadData, Fields, Json

STRENGTHS = range(TOP_STRENGTH + 1)


def replayed(game: Game[Any], record: str) -> GameState:
    try:
        position: GameState = read_record(game, record)
    except IllegalMove as error:
        raise BadData("bad_move", error.at or "") from None
    return position


def _read_side(fields: Fields) -> Side:
    return SIDE_NAMES.index(fields.get("side", str, allowed=SIDE_NAMES))


def _read_score(fields: Fields) -> Score:
    return Score(*(fields.count(name, 0) for name in Score._fields))


def read_match(game: Game[Any], fields: Fields) -> Match:
    position = replayed(game, fields.get("moves", str))
    return Match(
        game,
        fields.get("id", str),
        position,
        fields.get("opponent", str),
        _read_side(fields),
        fields.get("first_colour", int, 0, allowed=(0, 1)),
        fields.get("practice", bool, False),
        fields.get("ending_seen", bool, False) and position.outcome is not None,
        read_strength(fields, "strength"),
        fields.optional("score", _read_score) or NO_SCORE,
        clean_name(fields.get("name", str, "")),
    )


def write_match(match: Match) -> Json:
    return {
        "id": match.id,
        "moves": write_record(match.game, match.position),
        "opponent": match.opponent,
        "side": SIDE_NAMES[match.side],
        "first_colour": match.first_colour,
        "practice": match.practice,
        "ending_seen": match.ending_seen,
        "strength": match.strength,
        "score": match.score._asdict(),
        "name": match.name,
    }


def read_series(game: Game[Any], fields: Fields) -> Series:
    def read_link_match(match: Fields) -> Match:
        match.get("opponent", str, allowed=[BY_LINK])
        if not MATCH_ID.fullmatch(match.get("id", str)):  # No link could be made of it.
            raise BadData("bad_field", "id")
        return read_match(game, match)

    before = fields.optional("before", read_link_match)
    return Series(
        read_link_match(fields.inner(fields.data.get("match"), "match")),
        fields.get("sent", bool, False),
        fields.get("moved_here", bool, False),
        before,
        fields.get("behind", bool, False) and bool(before and before.position.outcome),
    )


def write_series(series: Series) -> Json:
    return {
        "match": write_match(series.latest),
        "sent": series.sent,
        "moved_here": series.sure_of_side,
        "before": series.before and write_match(series.before),
        "behind": series.behind,
    }


def read_statistics(fields: Fields) -> Statistics:
    levels = fields.get("levels", dict, {})  # One that this release does not know is kept too.

    def read_tally(level: str) -> tuple[str, Tally]:
        tally = fields.inner(levels[level], "levels")
        return level, Tally(*(tally.count(name, 0) for name in Tally._fields))

    def read_latest(latest: Fields) -> Counted:
        result = RESULTS[RESULTS.index(latest.get("result", str, allowed=RESULTS))]
        return Counted(
            latest.get("id", str),
            latest.get("opponent", str),
            result,
            read_strength(latest, "strength_before"),
        )

    def read_standing(standing: object) -> int:
        return Fields({"standings": standing}).get("standings", int, allowed=STRENGTHS)

    standings = fields.each(fields.get("standings", list, []), read_standing)
    strength = read_strength(fields, "strength")
    return Statistics(
        dict(fields.each(levels, read_tally)),
        fields.texts("counted"),
        fields.optional("latest", read_latest),
        strength,
        standings or (strength,),  # If all are damaged, the strength is the best guess.
    )


def write_statistics(statistics: Statistics) -> Json:
    return {
        "levels": {level: tally._asdict() for level, tally in statistics.tallies.items()},
        "counted": statistics.counted,
        "latest": statistics.latest and statistics.latest._asdict(),
        "strength": statistics.strength,
        "standings": statistics.standings,
    }


def read_strength(fields: Fields, name: str) -> int:
    return fields.get(name, int, FIRST_STRENGTH, allowed=STRENGTHS)


def write_puzzles(puzzles: Puzzles) -> Json:
    fields = dict(vars(puzzles))
    fields["stumbles"], fields["level"] = fields.pop("course_slips"), fields.pop("difficulty")
    return fields | {"attempts": [attempt._asdict() for attempt in puzzles.attempts]}
