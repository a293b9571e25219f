"""What every game offers to the shell."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from random import Random
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple

from pocketgames.base.text import N_
from pocketgames.base.waiting import DataFile
from pocketgames.core.state import Move, P
from pocketgames.core.teaching import Teacher
from pocketgames.core.view import View

# Help that a game offers beside hints. "landing" is for pieces that move on once placed, and
# "replay" for moves that cannot be read off the board that they leave.
Aid = Literal["take_back", "landing", "replay"]


class OutOfBudget(Exception):
    """A search reached its limit before it had an answer."""


# judge(position, low, high, nodes) scores an unfinished position, on the scale of `scores`.
# An answer <= low is only an upper bound, and an answer >= high only a lower bound.
Judge = Callable[[P, int, int, int], Awaitable[int]]


class Choice(NamedTuple):
    """A bot's move, and how far it looked."""

    move: Move
    depth: int = 0  # Moves ahead, fully searched.
    proved: bool = False  # Whether the bot knows how the game ends.


@dataclass(frozen=True)
class Level(Generic[P]):
    """An opponent, which moves by `choose(position, rng, nodes)`.

    If `nodes` is given, it limits the search in the place of a clock.
    """

    key: str
    name: str
    blurb: str
    choose: Callable[[P, Random, int | None], Awaitable[Choice]]


MATCHED = "matched"
FIRST_STRENGTH, TOP_STRENGTH = 15, 100


class Matched(NamedTuple, Generic[P]):
    """An opponent whose strength is a number from 0 to TOP_STRENGTH."""

    choose: Callable[[int, P, Random, int | None], Awaitable[Choice]]
    rungs: Mapping[str, int]  # The strength at which it plays like each named level.

    def at(self, strength: int) -> Level[P]:
        # Translators: the opponent that adapts to the player, so that games are close.
        """The opponent at one strength."""
        name = N_("Matched")
        return Level(MATCHED, name, N_("Plays at your level."), partial(self.choose, strength))


class Notation(NamedTuple, Generic[P]):
    """How a game's records are written."""

    move_pattern: str  # A regular expression for one move, legal or not.
    separator: str
    example: str  # For messages about a record that cannot be read.
    not_a_move: str  # The reason that the rules give for text that is no move at all.
    # Turns a move that is written in another notation into this one, such as "d1" into "4".
    read_move: Callable[[P, str], Move] = lambda position, text: text
    # Whether Pascal Pons's online solver writes its games in this notation. If so, a link to that
    # solver is read as a record of this game.
    is_pons: bool = False


class Variant(NamedTuple):
    """The switch on another game's card that leads to a game with no card of its own."""

    of: "Game[Any]"
    label: str
    blurb: str


@dataclass(frozen=True, eq=False)
class Game(Generic[P]):
    """A whole game: its rules, opponents, looks and teaching."""

    key: str
    name: str
    tagline: str
    start: P
    notation: Notation[P]
    levels: tuple[Level[P], ...]  # Weakest first.
    solver: Judge[P]  # Exact, by the quickest means.
    solver_without_book: Judge[P]
    view: View[P]
    draws_lots: bool = False  # For colour and first move. Otherwise the first move alternates.
    aids: tuple[Aid, ...] = ()
    teacher: Teacher[P] = field(default_factory=Teacher)
    matched: Matched[P] | None = None
    kernels: tuple[ModuleType, ...] = ()
    puzzles: DataFile | None = None
    book: DataFile | None = None
    variant: Variant | None = None
    # Finds a game that reaches a board whose counts of pieces are right, or raises BadBoard.
    retrace: Callable[[str], Awaitable[P]] | None = None

    @property
    def card(self) -> "Game[Any]":
        """The game whose card on the start screen leads to this one."""
        return self.variant.of if self.variant else self

    @cache  # noqa: B019 (a game lasts as long as the program)
    def bots(self, strength: int = FIRST_STRENGTH) -> tuple[Level[P], ...]:
        """The named levels, and then Matched at that strength if the game has it."""
        return (*self.levels, self.matched.at(strength)) if self.matched else self.levels

    def level(self, key: str, strength: int = FIRST_STRENGTH) -> Level[P]:
        """The bot with that key, in either case. Raises ValueError if there is none."""
        for level in self.bots(strength):
            if level.key == str(key).lower():
                return level
        known = ", ".join(level.key for level in self.bots())
        raise ValueError(f"{self.name} has no level {key!r}. Its levels are {known}.")


def cards(games: Iterable[Game[Any]]) -> list[Game[Any]]:
    """The games that have a card on the start screen."""
    return [game for game in games if not game.variant]


def variants_of(card: Game[Any], games: Iterable[Game[Any]]) -> dict[Game[Any], Variant]:
    """The games that are switches on that game's card, each with its switch."""
    return {game: game.variant for game in games if game.variant and game.card is card}
