"""One game between two players, and how a new one is set up."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pocketgames.core.game import Game
from pocketgames.core.records import positions_of
from pocketgames.core.state import FIRST, SECOND, GameState, Move, Result, Side
from pocketgames.core.tactics import PERFECT

FRIEND = "friend"  # The opponent when two people share the device.


@dataclass(frozen=True)
class Choices:
    """What the start screen remembers for one game."""

    opponent: str
    starts_against_perfect: bool = True
    starts_next: bool = True  # Where the first move alternates.


@dataclass(frozen=True)
class Match:
    id: str
    position: GameState
    opponent: str
    side: Side = FIRST  # The player's, against a bot.
    first_colour: int = 0
    practice: bool = False  # A hint or a take-back was used.
    ending_seen: bool = False

    @property
    def against_bot(self) -> bool:
        return self.opponent != FRIEND

    @property
    def bot_to_move(self) -> bool:
        return self.against_bot and not self.position.outcome and self.position.mover != self.side

    @property
    def has_players_move(self) -> bool:
        return self.position.ply > (self.side if self.against_bot else 0)

    @property
    def worth_resuming(self) -> bool:
        return self.position.ply > 0 and not self.ending_seen

    @property
    def result(self) -> Result | None:
        """How it ended for the player, if they played a bot."""
        outcome = self.position.outcome
        return outcome.result_for(self.side) if outcome and self.against_bot else None

    def play(self, move: Move) -> "Match":
        return replace(self, position=self.position.play(move))

    def taken_back(self, game: Game[Any]) -> "Match":
        """Back to before the player's last move."""
        earlier = positions_of(game, self.position)[:-1]
        theirs = [p for p in earlier if not self.against_bot or p.mover == self.side]
        return replace(self, position=theirs[-1], practice=True)


def new_match(game: Game[Any], choices: Choices, rng: Random) -> tuple[Match, Choices]:
    """A match, and the choices to remember for the next one."""
    if choices.opponent == PERFECT:
        starts = choices.starts_against_perfect
    elif game.draws_lots:
        starts = rng.random() < 0.5
    else:
        starts = choices.starts_next
        choices = replace(choices, starts_next=not starts)
    side = FIRST if starts else SECOND
    colour = rng.randrange(2) if game.draws_lots else 0
    name = f"{rng.getrandbits(48):012x}"
    return Match(name, game.start, choices.opponent, side, first_colour=colour ^ side), choices


def opponents(game: Game[Any]) -> list[str]:
    return [*(level.key for level in game.levels), FRIEND]
