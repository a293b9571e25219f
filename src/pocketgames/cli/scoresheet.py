"""What a match and a tournament both keep of their games, and say about them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pocketgames.cli.ladder import Played
from pocketgames.cli.terminal import warn
from pocketgames.core.game import Game
from pocketgames.core.state import Result


@contextmanager
def record_writer(game: Game[Any], path: Path | None) -> Iterator[Callable[[Played], None]]:
    """A bad path fails at once, but an old file is emptied only when there is a game to keep."""
    if path is None:
        yield lambda played: None
        return
    with path.open("a", encoding="utf-8") as file:
        holds_old_games = path.is_file()

        def write(played: Played) -> None:
            nonlocal holds_old_games
            if holds_old_games:
                file.truncate(0)
                holds_old_games = False
            print(game.separator.join(played.moves) or "-", file=file, flush=True)

        yield write


def tally(results: Sequence[Result]) -> dict[str, int]:
    return {
        "wins": results.count("win"),
        "draws": results.count("draw"),
        "losses": results.count("loss"),
    }


def distinct(games: Sequence[Played]) -> int:
    return len({played.moves for played in games})


def mostly_repeats(games: Sequence[Played]) -> bool:
    return 0 < 2 * distinct(games) <= len(games)


def warn_of_repeats(where: str, has_openings: bool) -> None:
    advice = "" if has_openings else " Add --openings 4 to make them differ."
    warn(f"most games repeat {where}, so the score says less than it seems to.{advice}")
