"""One game between two seats, and how a new one is set up."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from pocketgames.choosing.tactics import PERFECT
from pocketgames.core.game import FIRST_STRENGTH, Game
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import FIRST, SECOND, GameState, Move, Result, Side
from pocketgames.notation.records import positions_of
from pocketgames.play.seats import TWO_PLAYERS, seats_for


class Score(NamedTuple):
    """The wins and draws between two people, who each keep their colour."""

    first_colour_wins: int = 0
    draws: int = 0
    second_colour_wins: int = 0

    @property
    def games(self) -> int:
        return self.first_colour_wins + self.draws + self.second_colour_wins


NO_SCORE = Score()


@dataclass(frozen=True)
class Choices:
    """What the start screen remembers for one game."""

    opponent: str
    starts_against_perfect: bool = True
    starts_next: bool = True  # Where the first move alternates.
    variant: str = ""  # The key of the game that its card is switched to.
    helped: int | None = None  # The colour that has help in a game for two.
    help_offered: bool = False


@dataclass(frozen=True)
class Match:
    """One game between two seats, as far as it has got."""

    game: Game[Any]
    id: str
    position: GameState
    opponent: str
    side: Side = FIRST  # The player's, unless two share the device.
    first_colour: int = 0
    practice: bool = False  # Help was used.
    ending_seen: bool = False
    strength: int = FIRST_STRENGTH  # Matched's, as it was when the match began.
    score: Score = NO_SCORE  # Between two people, before this match.
    name: str = ""  # What the player calls a distant friend.
    # Whether lots chose who starts. It is only said at the outset, so it is not stored.
    by_lot: bool = field(default=False, compare=False)

    @property
    def match(self) -> "Match":
        """Itself, so that a runner can treat a match and a series alike."""
        return self

    @property
    def seats(self) -> Seats:
        return seats_for(self.game, self.first_colour, self.side, self.opponent, self.name)

    @property
    def score_after(self) -> Score:
        """The score with this match's result, once it has one."""
        outcome = self.position.outcome
        if outcome is None:
            return self.score
        score = self.score
        if outcome.winner is None:
            return score._replace(draws=score.draws + 1)
        if self.seats[outcome.winner].colour == 0:
            return score._replace(first_colour_wins=score.first_colour_wins + 1)
        return score._replace(second_colour_wins=score.second_colour_wins + 1)

    @property
    def you(self) -> Seat | None:
        return None if self.opponent == TWO_PLAYERS else self.seats[self.side]

    @property
    def to_move(self) -> Seat | None:
        return None if self.position.outcome else self.seats[self.position.mover]

    @property
    def moved_last(self) -> Seat:
        return self.seats[1 - self.position.mover]

    @property
    def counts(self) -> bool:
        """Whether its result belongs in the statistics."""
        return not self.practice and any(seat.role == "bot" for seat in self.seats)

    @property
    def begun(self) -> bool:
        """Whether anybody has moved on this device."""
        real_moves = range(self.position.given, self.position.ply)
        return any(self.seats[ply % 2].plays_here for ply in real_moves)

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.position.outcome

    @property
    def worth_resuming(self) -> bool:
        return self.begun and not self.ending_seen

    @property
    def result(self) -> Result | None:
        """How it ended for "you"."""
        outcome = self.position.outcome
        return outcome.result_for(self.side) if outcome and self.you else None

    @property
    def loser_colour(self) -> int | None:
        outcome = self.position.outcome
        if outcome is None or outcome.winner is None:
            return None
        return self.seats[1 - outcome.winner].colour

    @property
    def beat_perfect(self) -> bool:
        return self.counts and self.opponent == PERFECT and self.result == "win"

    @property
    def could_have_beaten_perfect(self) -> bool:
        """Whether the player started against Perfect, without help, and did not win."""
        tried = self.counts and self.opponent == PERFECT and self.side == FIRST
        return tried and self.result in ("draw", "loss")

    def play(self, move: Move) -> "Match":
        return replace(self, position=self.position.play(move))

    def seen(self) -> "Match":
        """The match, once its ending has been shown."""
        return replace(self, ending_seen=True)

    def with_help(self) -> "Match":
        return replace(self, practice=True)

    def without_score(self) -> "Match":
        return replace(self, score=NO_SCORE)

    def taken_back(self) -> "Match":
        """The match as it was before the last move made on this device."""
        earlier = positions_of(self.game, self.position)[:-1]
        ours = [position for position in earlier if self.seats[position.mover].plays_here]
        return replace(self, position=ours[-1], ending_seen=False)


def new_match(
    game: Game[Any], choices: Choices, last: Match | None, rng: Random, goes_first: bool = False
) -> tuple[Match, Choices]:
    """A match to follow `last`, and the choices to remember for the one after.

    A match that was left before the player's first move passes its turn or its lot on.
    With `goes_first` the player starts, whatever the turn, the lot or the setting.
    """
    unplayed = None
    if last and not (last.begun or last.practice or last.opponent == PERFECT):
        unplayed = last
    if unplayed and not game.draws_lots:
        choices = replace(choices, starts_next=unplayed.side == FIRST)
    by_lot = False
    if choices.opponent == PERFECT:
        starts = goes_first or choices.starts_against_perfect
    elif game.draws_lots and goes_first:
        starts = True
    elif game.draws_lots and unplayed:
        starts = unplayed.side == FIRST
        by_lot = unplayed.by_lot
    elif game.draws_lots:
        starts = rng.random() < 0.5
        by_lot = True
    else:
        starts = goes_first or choices.starts_next
        choices = replace(choices, starts_next=not starts)
    side = FIRST if starts else SECOND
    first_colour = side  # The player has the game's first colour, unless lots are drawn.
    if game.draws_lots and choices.opponent != PERFECT:  # Its course is learned in one colour.
        first_colour = unplayed.first_colour if unplayed else rng.randrange(2)
    match = Match(game, new_id(rng), game.start, choices.opponent, side, first_colour)
    return replace(match, by_lot=by_lot), choices


def same_board(first: Match, second: Match) -> bool:
    """Whether they are the same match at the same position."""
    return first.id == second.id and first.position == second.position


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"
