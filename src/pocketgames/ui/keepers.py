"""Where a game in progress is kept: in the player's save, or only in the address."""

from dataclasses import replace
from typing import Any, Protocol

from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.statistics import Tally
from pocketgames.ui.addresses import Address, match_link
from pocketgames.ui.new_game import begin_match
from pocketgames.ui.shell import Shell

PERSIST_AFTER_GAMES = 3  # By then there is something to lose, and Firefox asks the player.


class Keeper(Protocol):
    def opening_match(self) -> Match: ...

    def next_match(self, last: Match) -> Match: ...

    def keep(self, match: Match) -> None: ...

    def latest(self) -> Match | None:
        """The match as any tab last kept it."""

    def counts(self, match: Match) -> bool: ...

    def tally(self, match: Match) -> Tally | None: ...

    def describe(self, match: Match) -> str: ...


class SavedGame:
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self.shell = shell
        self.game = game

    def opening_match(self) -> Match:
        return self.latest() or begin_match(self.shell, self.game)

    def next_match(self, last: Match) -> Match:
        return begin_match(self.shell, self.game, last.opponent)

    def keep(self, match: Match) -> None:
        profile = self.shell.profile
        profile.save(self.game, match, self.shell.host.today())
        if match.ending_seen and profile.statistics(self.game).games == PERSIST_AFTER_GAMES:
            self.shell.host.ask_to_persist()

    def latest(self) -> Match | None:
        return self.shell.profile.saved(self.game)

    def counts(self, match: Match) -> bool:
        return match.against_bot and not match.practice

    def tally(self, match: Match) -> Tally | None:
        statistics = self.shell.profile.statistics(self.game)
        return statistics.tally(match.opponent) if match.against_bot else None

    def describe(self, match: Match) -> str:
        return "Practice, not counted" if match.practice and match.against_bot else ""


class LinkedGame:
    """It touches neither the save nor the statistics, and its matches have no id."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.shell = shell
        self.game = game
        position, side = address.position(game), address.side()
        opponent = address.opponent(game)
        self.linked = Match(
            "",
            position,
            opponent or shell.profile.choices(game).opponent,
            position.mover if side is None else side,
            address.first_colour(),
            ending_seen=position.outcome is not None,
        )

    def opening_match(self) -> Match:
        return self.linked

    def next_match(self, last: Match) -> Match:
        return replace(last, position=self.game.start, ending_seen=False)

    def keep(self, match: Match) -> None:
        self.shell.host.set_address(match_link(self.game, "play", match), new_entry=False)

    def latest(self) -> None:
        return None

    def counts(self, match: Match) -> bool:
        return False

    def tally(self, match: Match) -> None:
        return None

    def describe(self, match: Match) -> str:
        return "From a link, not counted"
