"""A match on this device, where the player may ask for help. Help makes it practice."""

from collections.abc import Callable
from typing import NamedTuple

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.coach.hints import Hint, find_hint
from pocketgames.coach.words import hint_words
from pocketgames.core.marks import Placing, Square
from pocketgames.core.state import Move
from pocketgames.core.view import Look
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.ui.addresses import match_link
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import new_game_words
from pocketgames.ui.parts import Words, button, flag, tool
from pocketgames.ui.screens.play.match_screen import MatchScreen
from pocketgames.ui.shell import Question, Shell


class Hinting(NamedTuple):
    hint: Hint
    tells_move: bool  # At first it only points at what matters.


class LookingAhead:
    pass


class AidedScreen(MatchScreen):
    def __init__(self, shell: Shell, match: Match, keeper: Keeper) -> None:
        super().__init__(shell, match, keeper)
        self.mode: Hinting | LookingAhead | None = None
        self._hint_search = shell.task()

    def look(self) -> Look:
        position = self.match.position
        match self.mode:
            case Hinting(hint, tells_move):
                marks = hint.pointer.marks if hint.pointer else ()
                if tells_move:
                    square = position.square_of(hint.move)
                    kept = (mark for mark in marks if not isinstance(mark, Square))
                    marks = *kept, Placing(square, position.mover)
                return Look(marks=marks)
            case LookingAhead():
                return Look(ahead=True)
        return super().look()

    def words(self) -> Words:
        words = super().words()
        match self.mode:
            case Hinting(Hint(pointer=pointer), False) if pointer:
                return words._replace(detail=self.game.teacher.words(pointer))
            case Hinting(hint):
                return words._replace(detail=hint_words(self.game, self.match.position, hint))
            case LookingAhead():
                ahead = _("This is how the board will stand once it turns. Tap it to go back.")
                return words._replace(detail=ahead)
        return (
            words._replace(detail=_("Looking for a hint…")) if self._hint_search.running else words
        )

    def tools(self) -> Content:
        new_game = self.new_game_label()
        if self.over:
            review = match_link(self.game, "review", self.match)
            return el(
                "div.tools.ending",
                button("button.primary", new_game, "new"),
                el("a.button", icon("review"), _("Review"), href=review),
                data_key="ending",
            )
        hinted = isinstance(self.mode, Hinting) and not self.mode.tells_move
        aids = [
            tool(
                "hint", _("Hint: the move") if hinted else _("Hint"), "hint", enabled=self.accepting
            )
        ]
        if "look_ahead" in self.game.aids:
            on = flag(isinstance(self.mode, LookingAhead))
            aids.append(
                tool("ahead", _("Look ahead"), "ahead", enabled=self.accepting, aria_pressed=on)
            )
        if "take_back" in self.game.aids:
            aids.append(
                tool("undo", _("Take back"), "take_back", enabled=self.runner.can_take_back)
            )
        return el("div.tools", aids, tool("new", new_game, "new"))

    def new_game_label(self) -> str:
        return new_game_words(self.shell, self.game, self.match.opponent, again=self.over)

    def position_changed(self) -> None:
        super().position_changed()
        self._set_mode(None)

    def press(self, move: Move, held_ms: float = 0) -> None:
        if isinstance(self.mode, LookingAhead):  # The squares are not where they seem.
            self.on_ahead()
        else:
            super().press(move, held_ms)

    def on_hint(self) -> None:
        async def search() -> None:
            hint = await find_hint(self.game, self.match.position)
            if self.runner.make_practice():  # Only now: a hint that never comes is no help.
                self._show_hint(hint, tells_move=hint.pointer is None)
            self.shell.draw()

        def start() -> None:
            self._set_mode(None)
            self._hint_search.start(search())

        if isinstance(self.mode, Hinting):
            self._show_hint(self.mode.hint, tells_move=True)
        elif self.accepting:
            self._with_consent(start)

    def on_ahead(self) -> None:
        def look_ahead() -> None:
            if self.runner.make_practice():
                self._set_mode(LookingAhead())
                self.shell.announce(self.words().detail)

        if isinstance(self.mode, LookingAhead):
            self._set_mode(None)
            self.shell.announce(_("Showing the board as it stands."))
        elif self.accepting:
            self._with_consent(look_ahead)

    def on_take_back(self) -> None:
        def take_back() -> None:
            self.shell.announce(_("Move taken back."))
            self.runner.take_back()

        if self.runner.can_take_back:
            self._with_consent(take_back)

    def on_share(self) -> None:
        page = "review" if self.match.position.outcome else "play"
        self.shell.share(self.title, match_link(self.game, page, self.match))

    def _show_hint(self, hint: Hint, tells_move: bool) -> None:
        self.mode, self.board.refusal = Hinting(hint, tells_move), ""
        if tells_move:
            self.board.cursor = hint.move
        self.shell.announce(self.words().detail, self.board.marks_words(self.look().marks))

    def _set_mode(self, mode: Hinting | LookingAhead | None) -> None:
        self._hint_search.stop()
        self.mode = mode

    def _with_consent(self, give_help: Callable[[], None]) -> None:
        if self.runner.follow():
            return
        if not self.match.counts:
            give_help()
            return
        asked_of = self.match
        self.shell.ask(
            Question(
                _("Play with help?"),
                el(
                    "p",
                    _("A game played with help is practice. It will not count in your statistics."),
                ),
                _("Use help"),
                give_help,
                stands=lambda: not self.runner.follow() and self.match == asked_of,
            )
        )
