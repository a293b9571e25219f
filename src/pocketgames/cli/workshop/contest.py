"""The commands `match` and `tournament`. A match is a tournament of two, with its own report."""

import argparse
import math
import random
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from pocketgames.cli.terminal import progress, warn
from pocketgames.cli.workshop import scoreboard
from pocketgames.cli.workshop.bot_host import BotError
from pocketgames.cli.workshop.bot_names import is_bot
from pocketgames.cli.workshop.bots import Bot
from pocketgames.cli.workshop.openings import choose_openings
from pocketgames.cli.workshop.pairing import Played
from pocketgames.cli.workshop.round_robin import play_all
from pocketgames.games import GAMES


def report(options: argparse.Namespace) -> None:
    """Play the games, and print the result."""
    if options.seed is None:
        options.seed = random.getrandbits(64)
    if options.command == "tournament":
        _check_bots(options)
    openings = choose_openings(options)
    total = math.comb(len(options.bots), 2) * options.games
    warned_of: set[tuple[int, type[BotError]]] = set()  # A bot's place, and a kind of fault.
    games: scoreboard.FinishedGames = {}
    usual_handler = signal.signal(signal.SIGTERM, _exit_on_signal)
    try:
        with (
            _record_writer(options, games) as write,
            progress("Playing", total) as advance,
            closing(play_all(options, openings)) as endings,
        ):
            for fixture, played in endings:
                games[fixture] = played
                write(played)
                advance()
                if played.fault:
                    culprit = fixture.pair[played.loser]
                    if (culprit, type(played.fault)) not in warned_of:
                        warned_of.add((culprit, type(played.fault)))
                        warn(f"{played.fault}\nIt loses that game, and any more like it.")
    finally:  # However it ends, the finished games count.
        signal.signal(signal.SIGTERM, usual_handler)
        has_failed = isinstance(sys.exception(), BotError | OSError)
        if games or not has_failed:
            scoreboard.report(options, games, opening_length=len(openings[0]))


def _exit_on_signal(number: int, _frame: object) -> None:
    """Exit with the status that a shell gives for the signal, but run every `finally` first."""
    sys.exit(128 + number)


def _check_bots(options: argparse.Namespace) -> None:
    """Load each bot once, so that a mistyped name does not pass for a bot that always loses."""
    errors = []
    for name in filter(is_bot, dict.fromkeys(options.bots)):
        try:
            bot = Bot(GAMES[options.game], name, options.seed, options.move_time)
            with progress(f"Loading {name}"), bot:
                bot.load()
        except BotError as error:
            errors.append(str(error))
    if errors:
        raise BotError("\n".join(errors))


@contextmanager
def _record_writer(
    options: argparse.Namespace, games: scoreboard.FinishedGames
) -> Iterator[Callable[[Played], None]]:
    """Writes each game as it ends, and at last puts a file in the order of `games`' fixtures.

    A bad path fails at once, but an old file is emptied only when there is a game to keep.
    """
    if options.records is None:
        yield lambda played: None
        return
    written: list[Played] = []

    def write(played: Played) -> None:
        if not written and options.records.is_file():
            file.truncate(0)
        record = GAMES[options.game].notation.separator.join(played.moves)
        print(record or "-", file=file, flush=True)
        written.append(played)

    with options.records.open("a", encoding="utf-8") as file:
        try:
            yield write
        finally:
            in_order = [games[fixture] for fixture in sorted(games)]
            if written != in_order and options.records.is_file():
                written.clear()
                for played in in_order:
                    write(played)
