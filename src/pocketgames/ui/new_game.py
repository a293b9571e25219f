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
            # Imported here so that the start screen can launch without this module.
            from pocketgames.coach.own_slips import weigh_leaving

            # Leaving a lost game against Matched makes Matched a little weaker.
            shell.background.start(weigh_leaving(profile, saved))

    def is_still_true() -> bool:
        """Whether the question holds. Another tab may change the saved game or the choices."""
        return profile.saved(game) == saved and profile.choices(game) == choices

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
        stands=is_still_true,
    )


def play_against(shell: Shell, game: Game[Any], opponent: str) -> None:
    """Leave this screen for a new game, after asking if that would end another."""

    def begin() -> None:
        start_match(shell.profile, game, shell.rng)
        shell.router.switch(page_of(game, "play"))

    ask_for_new_game(shell, game, begin, opponent)


def play_answer(shell: Shell, game: Game[Any], new_game_label: str = "") -> Answer:
    """The label and action of the button that leads from a lesson, review or the rules to a game.

    A player who came from a friend's game, or has only a friend's game to play, is led back to it.
    Anyone else continues their saved game, or starts a new one.
    """
    profile = shell.profile
    router = shell.router

    def play() -> None:
        if not profile.resumable(game):
            start_match(profile, game, shell.rng)
        router.switch(page_of(game, "play"))

    steps_back_to_friend = router.steps_to_friend()  # 0 unless the player came from such a game.
    if steps_back_to_friend:
        return Answer(_("Back to the game"), lambda: router.up(steps_back_to_friend))
    waiting = [series for series in profile.series(game) if series.waits_for_you]
    if waiting and not profile.saved(game):
        return Answer(
            _("Back to the game"), lambda: router.switch(friend_link(waiting[0], own=True))
        )
    if profile.resumable(game):
        return Answer(_("Continue your game"), play)
    return Answer(new_game_label or _("Play"), play)


def new_game_words(
    game: Game[Any], opponent: str, last_opponent: str, again: bool = False, short: bool = False
) -> str:
    """The label of the button for a new game. It names the opponent when that is a change.

    `again` says that the last game is over. `short` leaves the opponent's name out, for a button
    that shares its row with another.
    """
    if opponent == last_opponent:
        return _("Play again") if again else _("New game")
    if short:
        return _("New game")
    if opponent == TWO_PLAYERS:
        return _("New game for two")
    return _("New game against {name}", name=opponent_name(game, opponent))
