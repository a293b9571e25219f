"""Starting a game in the place of the saved one."""

from collections.abc import Callable
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play.seats import TWO_PLAYERS, opponent_name
from pocketgames.profile.own_match import start_match
from pocketgames.ui.addresses import friend_link, page_of
from pocketgames.ui.questions import Answer
from pocketgames.ui.shell import Shell


def ask_for_new_game(
    shell: Shell, game: Game[Any], begin: Callable[[], object], opponent: str = ""
) -> None:
    """Start a new game, after asking if that would end another.

    `begin` starts a match against the opponent last picked. `opponent`, if given, is picked first.
    """
    profile = shell.profile
    saved = profile.saved(game)
    choices = profile.choices(game)

    def go_ahead() -> None:
        if opponent:
            profile.choose(game, opponent=opponent)
        begin()
        if saved and saved.in_progress:
            from pocketgames.coach.own_slips import weigh_leaving  # Not for the first screen.

            shell.background.start(weigh_leaving(profile, saved))

    if saved is None or not saved.in_progress:
        go_ahead()
        return
    if saved.you:
        gone = _(
            "Your game against {name} will be gone. It will not count as a loss.",
            name=opponent_name(game, saved.opponent),
        )
    else:
        gone = _("Your two-player game will be gone.")
    shell.questions.ask(
        _("Start a new game?"),
        gone,
        Answer(new_game_words(game, opponent or choices.opponent, saved.opponent), go_ahead),
        stands=lambda: (profile.saved(game), profile.choices(game)) == (saved, choices),
    )


def play_against(shell: Shell, game: Game[Any], opponent: str) -> None:
    """Leave this screen for a new game, after asking if that would end another."""

    def begin() -> None:
        start_match(shell.profile, game, shell.rng)
        shell.router.switch(page_of(game, "play"))

    ask_for_new_game(shell, game, begin, opponent)


def play_answer(shell: Shell, game: Game[Any], new_game: str = "") -> Answer:
    """The button from a lesson or the rules to a game: for an invited player, the friend's."""
    profile = shell.profile
    router = shell.router

    def play() -> None:
        if not profile.resumable(game):
            start_match(profile, game, shell.rng)
        router.switch(page_of(game, "play"))

    steps = router.steps_to_friend()
    if steps:
        return Answer(_("Back to the game"), lambda: router.up(steps))
    waiting = [series for series in profile.series(game) if series.waits_for_you]
    if waiting and not profile.saved(game):
        return Answer(
            _("Back to the game"), lambda: router.switch(friend_link(waiting[0], own=True))
        )
    if profile.resumable(game):
        return Answer(_("Continue your game"), play)
    return Answer(new_game or _("Play"), play)


def new_game_words(
    game: Game[Any], opponent: str, last_opponent: str, again: bool = False, room: bool = True
) -> str:
    """A button's label, which names the opponent when that is a change."""
    if opponent == last_opponent:
        return _("Play again") if again else _("New game")
    if not room:
        return _("New game")
    if opponent == TWO_PLAYERS:
        return _("New game for two")
    return _("New game against {name}", name=opponent_name(game, opponent))
