"""Hints, replaying and taking back. Help makes a match practice."""

from collections.abc import Callable, Iterator

from pocketgames.base.markup import Content
from pocketgames.base.text import _
from pocketgames.coach.hints import Hint, game_hint
from pocketgames.coach.own_slips import weigh_leaving
from pocketgames.drawing.pictures import in_emoji
from pocketgames.notation.records import positions_of
from pocketgames.play.match import Match
from pocketgames.play.runner import Runner
from pocketgames.ui.addresses import link_to, match_link
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.parts import tool
from pocketgames.ui.questions import Answer
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import game_words, position_words


class Aids:
    """The help on offer in a match."""

    def __init__(self, shell: Shell, runner: Runner[Match], commentary: Commentary) -> None:
        self.shell = shell
        self.runner = runner
        self.commentary = commentary
        self.board = commentary.board
        self.game = self.board.game
        self._hint: Hint | None = None  # One that has been asked for on this board.
        self._task = shell.task()

    @property
    def searching(self) -> bool:
        return self._task.running and not self.board.shows_earlier

    def buttons(self, in_place_of_hint: Content) -> Iterator[Content]:
        has_more = self._hint is not None and self.commentary.remark is self._hint.idea
        ready = self.board.accepting
        label = _("Show me") if has_more else _("Hint")
        yield in_place_of_hint or tool("hint", label, "hint", enabled=ready)
        if "replay" in self.game.aids:
            has_move = ready and self.board.position.has_last_move
            yield tool("play", _("Last move"), "replay", enabled=has_move)
        if "take_back" in self.game.aids:
            yield tool("undo", _("Take back"), "take_back", enabled=self.runner.match.in_progress)

    def put_away(self) -> None:
        """Forget the hint, and stop any search for one."""
        self._task.stop()
        self._hint = None

    def on_hint(self) -> None:
        """Show the idea first, and the move at the next press."""

        async def search() -> None:
            self._hint = await game_hint(self.game, self.board.position, self.board.seats)
            if self._hint.idea:
                self.commentary.say(self._hint.idea, again=True)
            else:
                self._show_move(self._hint)

        if not self.board.ready_for_help():
            return
        if self._hint:
            self._show_move(self._hint)
        else:
            self._with_consent(lambda: self._task.start(search()))

    def on_replay(self) -> None:
        """Show the last move again."""
        if self.board.accepting:
            before_and_after = positions_of(self.game, self.board.position)[-2:]
            self._task.start(self.board.replay(before_and_after))

    def on_take_back(self) -> None:
        def take_back() -> None:
            self.shell.feedback.announce(_("Move taken back."))
            self.runner.change(Match.taken_back)

        if "take_back" in self.game.aids and self.runner.match.in_progress:
            self._with_consent(take_back)

    def on_share(self) -> None:
        match = self.runner.match
        words = position_words(self.game)
        link = match_link(self.game, "play", match)
        if match.position.outcome:  # With no side, since the reader played neither.
            words = game_words(self.game)
            link = link_to(self.game, "review", match.position, None, match.first_colour)
        board = in_emoji(self.game.view, match.position.board, match.first_colour)
        self.shell.sharing.share(words, board, link)

    def _show_move(self, hint: Hint) -> None:
        self.board.aim_at(hint.move)
        self.commentary.say(hint.answer)

    def _with_consent(self, give_help: Callable[[], None]) -> None:
        """Give help, asking first if the match still counts.

        It is practice from the moment that the player agrees, come what may.
        """
        match = self.runner.match

        def agreed() -> None:
            if self.runner.change(Match.with_help):
                if match.counts:
                    self.shell.background.start(weigh_leaving(self.shell.profile, match))
                self.put_away()
                give_help()

        if not match.counts:
            agreed()
            return
        self.shell.questions.ask(
            _("Play with help?"),
            _("A game played with help is practice. It will not count in your statistics."),
            Answer(_("Use help"), agreed),
            stands=lambda: self.runner.match == match,
        )
