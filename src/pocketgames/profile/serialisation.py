"""Matches, series, statistics, lessons and puzzle results as JSON, and back."""

from typing import Any, cast

from pocketgames.core.game import FIRST_STRENGTH, TOP_STRENGTH, Game
from pocketgames.core.state import SIDE_NAMES, GameState, IllegalMove, Result, Side
from pocketgames.notation.records import read_record, write_record
from pocketgames.play.by_link import MATCH_ID
from pocketgames.play.match import NO_SCORE, Match, Score
from pocketgames.play.seats import BY_LINK, clean_name
from pocketgames.play.series import Series
from pocketgames.profile.progress import Bookmark, KeptAttempt, Lessons, Puzzles
from pocketgames.profile.statistics import RESULTS, Counted, Statistics, Tally
from pocketgames.storage.fields import BadData, Fields, Json, checked

STRENGTHS = range(TOP_STRENGTH + 1)


def replayed(game: Game[Any], record: str) -> GameState:
    """The position after a stored record. Raises BadData."""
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
        game=game,
        id=fields.get("id", str),
        position=position,
        opponent=fields.get("opponent", str),
        side=_read_side(fields),
        first_colour=fields.get("first_colour", int, 0, allowed=(0, 1)),
        practice=fields.get("practice", bool, False),
        ending_seen=fields.get("ending_seen", bool, False) and position.outcome is not None,
        strength=read_strength(fields, "strength"),
        score=fields.optional("score", _read_score) or NO_SCORE,
        name=clean_name(fields.get("name", str, "")),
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
        latest=read_link_match(fields.inner(fields.data.get("match"), "match")),
        sent=fields.get("sent", bool, False),
        sure_of_side=fields.get("moved_here", bool, False),
        before=before,
        behind=fields.get("behind", bool, False) and bool(before and before.position.outcome),
    )


def write_series(series: Series) -> Json:
    return {
        "match": write_match(series.latest),
        "sent": series.sent,
        "moved_here": series.sure_of_side,
        "before": write_match(series.before) if series.before else None,
        "behind": series.behind,
    }


def read_statistics(fields: Fields) -> Statistics:
    levels = fields.get("levels", dict, {})  # One that this release does not know is kept too.

    def read_tally(level: str) -> tuple[str, Tally]:
        tally = fields.inner(levels[level], "levels")
        return level, Tally(*(tally.count(name, 0) for name in Tally._fields))

    def read_latest(latest: Fields) -> Counted:
        result = cast(Result, latest.get("result", str, allowed=RESULTS))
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
        tallies=dict(fields.each(levels, read_tally)),
        counted=fields.texts("counted"),
        latest=fields.optional("latest", read_latest),
        strength=strength,
        standings=standings or (strength,),  # If all are damaged, this is the best guess.
    )


def write_statistics(statistics: Statistics) -> Json:
    return {
        "levels": {level: tally._asdict() for level, tally in statistics.tallies.items()},
        "counted": statistics.counted,
        "latest": statistics.latest._asdict() if statistics.latest else None,
        "strength": statistics.strength,
        "standings": statistics.standings,
    }


def read_strength(fields: Fields, name: str) -> int:
    return fields.get(name, int, FIRST_STRENGTH, allowed=STRENGTHS)


def _read_line(fields: Fields) -> tuple[str, ...]:
    """The moves of an exercise. Raises BadData if one is damaged, since the rest depend on it."""
    return tuple(checked(move, str, "line") for move in fields.get("line", list, []))


def _read_bookmark(fields: Fields) -> Bookmark:
    return Bookmark(
        key=fields.get("key", str),
        line=_read_line(fields),
        misses=fields.count("misses", 0),
        helped=fields.get("helped", bool, False),
    )


def read_lessons(fields: Fields) -> Lessons:
    has_latest = fields.data.get("latest") is not None
    return Lessons(
        offered=fields.get("offered", bool, False),
        beat_perfect=fields.get("beat_perfect", bool, False),
        bookmarks=fields.objects("midway", _read_bookmark),
        done=fields.texts("done"),
        latest=fields.get("latest", str, "") if has_latest else None,
        taught=fields.texts("taught"),
    )


def write_lessons(lessons: Lessons) -> Json:
    return {
        "midway": [bookmark._asdict() for bookmark in lessons.bookmarks],
        "done": lessons.done,
        "offered": lessons.offered,
        "beat_perfect": lessons.beat_perfect,
        "taught": lessons.taught,
        "latest": lessons.latest,
    }


def _read_attempt(game: Game[Any], fields: Fields) -> KeptAttempt:
    record = fields.get("record", str)
    line = _read_line(fields)
    moves = replayed(game, game.notation.separator.join((record, *line))).moves
    last_moves = moves[len(moves) - len(line) :]
    if last_moves != line:
        raise BadData("bad_field", "line")
    return KeptAttempt(
        record=record,
        line=line,
        helped=fields.get("helped", bool, False),
        done=fields.get("done", bool, False),
        date=fields.get("date", str, ""),
        misses=fields.count("misses", 0),
    )


def read_puzzles(game: Game[Any], fields: Fields) -> Puzzles:
    attempts = fields.objects("attempts", lambda attempt: _read_attempt(game, attempt))
    kinds = fields.get("kinds", dict, {})
    finished = fields.get("finished", dict, {})

    def read_misses(key: str) -> tuple[str, int]:
        return key, Fields(finished).count(key)

    def read_kinds(match_id: str) -> tuple[str, dict[str, int]]:
        plies = fields.inner(kinds[match_id], "kinds")
        return match_id, {kind: plies.count(kind) for kind in plies.data}

    return Puzzles(
        attempts=attempts,
        finished=dict(fields.each(finished, read_misses)),
        slips=fields.texts("slips"),
        examined=fields.texts("examined"),
        course_slips=fields.texts("stumbles"),
        solved=fields.texts("solved"),
        kinds=dict(fields.each(kinds, read_kinds)),
        difficulty=fields.count("level", 0),
        practice_day=fields.get("practice_day", str, ""),
        practice=fields.texts("practice"),
    )


def write_puzzles(puzzles: Puzzles) -> Json:
    return {
        "solved": puzzles.solved,
        "attempts": [attempt._asdict() for attempt in puzzles.attempts],
        "slips": puzzles.slips,
        "examined": puzzles.examined,
        "finished": puzzles.finished,
        "kinds": puzzles.kinds,
        "practice_day": puzzles.practice_day,
        "practice": puzzles.practice,
        "stumbles": puzzles.course_slips,
        "level": puzzles.difficulty,
    }
