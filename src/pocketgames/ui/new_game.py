"""Starting a game in the place of the saved one."""

from collections.abc import Callable
from typing import Any

from pocketgames.base.markup import el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.match import Match
from pocketgames.play.seats import FRIEND, opponent_name
from pocketgames.ui.addresses import page_of
from pocketgames.ui.shell import Question, Shell


def ask_for_new_game(
    shell: Shell, game: Game[Any], then: Callable[[Match], None], rematch: bool = False
) -> None:
    """Begin a match against the opponent last picked, asking first if that ends another."""
    profile = shell.profile
    saved, choices = profile.saved(game), profile.choices(game)

    def begin() -> None:
        then(profile.begin_match(game, shell.rng, rematch))

    if saved is None or not saved.in_progress:
        begin()
        return
    if saved.you:
        gone = _(
            "Your game against {name} will be gone. It will not count as a loss.",
            name=opponent_name(game, saved.opponent),
        )
    else:
        gone = _("Your two-player game will be gone.")
    shell.ask(
        Question(
            _("Start a new game?"),
            el("p", gone),
            new_game_words(shell, game, saved.opponent),
            begin,
            stands=lambda: (profile.saved(game), profile.choices(game)) == (saved, choices),
        )
    )


def open_saved_game(shell: Shell, game: Game[Any]) -> None:
    shell.router.go(page_of(game, "play"))


def play_words(shell: Shell, game: Game[Any]) -> str:
    return _("Continue your game") if shell.profile.resumable(game) else _("Play")


def play_instead(shell: Shell, game: Game[Any]) -> None:
    """Leave this screen for the game that `play_words` names."""
    if not shell.profile.resumable(game):
        shell.profile.begin_match(game, shell.rng)
    shell.router.switch(page_of(game, "play"))


def new_game_words(shell: Shell, game: Game[Any], last_opponent: str, again: bool = False) -> str:
    """A button's label, which names the opponent when that is a change."""
    opponent = shell.profile.choices(game).opponent
    if opponent == last_opponent:
        return _("Play again") if again else _("New game")
    if opponent == FRIEND:
        return _("New game for two")
    return _("New game against {name}", name=opponent_name(game, opponent))
