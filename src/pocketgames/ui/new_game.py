"""Starting a game in the place of the saved one."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pocketgames.base.markup import el
from pocketgames.core.game import Game
from pocketgames.play.match import Match, new_match
from pocketgames.ui.shell import Question, Shell


def begin_match(shell: Shell, game: Game[Any], opponent: str | None = None) -> Match:
    """Save a new match, against the remembered opponent unless one is named."""
    profile, today = shell.profile, shell.host.today()
    profile.settle(game, today)
    choices = profile.choices(game)
    match, following = new_match(
        game, replace(choices, opponent=opponent or choices.opponent), shell.rng
    )
    profile.choose(game, replace(following, opponent=choices.opponent))
    profile.save(game, match, today)
    return match


def confirm_replacing(shell: Shell, match: Match | None, then: Callable[[], None]) -> None:
    if match is None or not match.position.ply or match.position.outcome:
        then()
        return
    body = el("p", "The game in progress will be gone. It will not count as a loss.")
    shell.question = Question("Start a new game?", body, "New game", then)
