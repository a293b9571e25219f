"""The course of a game: the player's moves, the bot's, hints and the ending."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.waiting import Pause
from pocketgames.coach.hints import Hint, find_hint
from pocketgames.core.game import Game
from pocketgames.core.state import Move
from pocketgames.core.view import Look
from pocketgames.play.match import Match
from pocketgames.ui.addresses import match_link
from pocketgames.ui.keepers import Keeper
from pocketgames.ui.new_game import confirm_replacing
from pocketgames.ui.screens import play_parts
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.shell import Question, Shell
from pocketgames.ui.words import hint_words

BOT_PAUSE = 450  # Thinking time counts towards it.
FEINT_CHANCE = 0.3
FEINT_PAUSE = 380
AIM_PAUSE = 220
OTHER_TAB_PAUSE = 4000  # Time for the tab that made the last move to make the bot's too.


class PlayScreen(BoardScreen):
    def __init__(self, shell: Shell, game: Game[Any], keeper: Keeper) -> None:
        self.keeper = keeper
        self.match = keeper.opening_match()
        super().__init__(shell, game, self.match.position, self.match.first_colour)
        self.title = game.name
        self.tally = keeper.tally(self.match)  # Not read afresh, or it would give the ending away.
        self.bot_aim: Move | None = None
        self.depth: int | None = None
        self.hint: Hint | None = None
        self.hint_search = shell.task()
        self.ahead = False

    @property
    def accepting(self) -> bool:
        return not (self.table.moving or self.match.position.outcome or self.match.bot_to_move)

    @property
    def over(self) -> bool:
        return self.match.position.outcome is not None and not self.table.moving

    def at_rest(self) -> bool:
        return self.over

    def render(self) -> Element:
        hinted = self.hint.move if self.hint else None
        look = Look(aim=self.bot_aim, ghost=hinted, ahead=self.ahead, labels=bool(hinted))
        return self.page(
            "play",
            self.game.name,
            self.keeper.describe(self.match),
            play_parts.seats(self.table, self.match, self.tally),
            self.table.render(self.accepting, look, depth=self.depth),
            play_parts.status_of(self.table, self.match, self._aside()),
            play_parts.tools(self.game, self.match, self.over, self.accepting, self.ahead),
        )

    def enter(self) -> None:
        unseen_ending = self.match.position.outcome and not self.match.ending_seen
        self.shell.announce(" ".join(play_parts.state_words(self.table, self.match)))
        self.task.start(self._after_move() if unseen_ending else self._carry_on())

    def leave(self) -> None:
        super().leave()
        self.hint_search.stop()

    def storage_changed(self) -> None:
        self._follow_other_tab()
        self.tally = self.keeper.tally(self.match)

    def press(self, move: Move) -> None:
        if self.ahead:  # The squares are not where they seem, so a tap only goes back.
            self.on_ahead()
        elif self.accepting and not self._follow_other_tab() and self.table.attempt(move):
            self._change(self.match.play(move))
            self.task.start(self._after_move())

    def on_new(self) -> None:
        def begin() -> None:
            self._change(self.keeper.next_match(self.match))
            self.depth = None
            self.task.start(self._after_clearing())

        if not self._follow_other_tab():
            confirm_replacing(self.shell, self.match, begin)

    def on_hint(self) -> None:
        async def search() -> None:
            self.ahead = False
            self.hint = await find_hint(self.game, self.match.position)
            self.table.cursor = self.hint.move
            self.shell.announce(self._aside())
            self.shell.draw()

        self._as_practice(lambda: self.accepting, lambda: self.hint_search.start(search()))

    def on_ahead(self) -> None:
        def toggle() -> None:
            self.ahead = not self.ahead
            self.shell.announce(self._aside() or "Showing the board as it stands.")

        self._as_practice(lambda: self.accepting, toggle)

    def on_take_back(self) -> None:
        def take_back() -> None:
            self._change(self.match.taken_back(self.game))
            self.table.set(self.match.position)
            self.shell.announce("Move taken back.")

        self._as_practice(lambda: play_parts.can_take_back(self.game, self.match), take_back)

    def on_share(self) -> None:
        page = "review" if self.match.position.outcome else "play"
        self.shell.share(self.game.name, match_link(self.game, page, self.match))

    def _change(self, match: Match) -> None:
        """Every change goes through here: kept first, and shown afterwards."""
        self._adopt(match)
        self.keeper.keep(match)

    def _adopt(self, match: Match) -> None:
        self.leave()
        self.match, self.hint, self.ahead, self.bot_aim = match, None, False, None

    def _follow_other_tab(self) -> bool:
        """Take over what another tab has saved, and say whether there was anything."""
        latest = self.keeper.latest()
        if latest is None or latest == self.match:
            return False
        self._adopt(latest)
        self.table.first_colour = latest.first_colour
        self.table.set(latest.position)
        self.shell.question = None
        self.task.start(self._carry_on(OTHER_TAB_PAUSE))
        return True

    def _as_practice(self, possible: Callable[[], bool], help_: Callable[[], None]) -> None:
        def go_ahead() -> None:
            if not self._follow_other_tab() and possible():  # The game goes on behind a question.
                self.match = replace(self.match, practice=True)
                self.keeper.keep(self.match)
                help_()

        if not self.keeper.counts(self.match):
            go_ahead()
        elif possible():
            text = "A game played with help is practice. It will not count in your statistics."
            self.shell.question = Question("Play with help?", el("p", text), "Use help", go_ahead)

    def _aside(self) -> str:
        if self.ahead:
            return "This is how the board will stand once it turns. Tap it to go back."
        if self.hint:
            return hint_words(self.game, self.match.position, self.hint)
        return "Looking for the best move…" if self.hint_search.running else ""

    async def _after_clearing(self) -> None:
        await self.table.clear(self.match.position, self.match.first_colour)
        self.tally = self.keeper.tally(self.match)
        self.shell.announce(" ".join(play_parts.state_words(self.table, self.match)))
        await self._carry_on()

    async def _after_move(self) -> None:
        await self.table.show(self.match.position)
        mover = play_parts.player_name(self.table, self.match, 1 - self.match.position.mover)
        state = play_parts.state_words(self.table, self.match)
        self.shell.announce(" ".join((self.table.played_words(mover), *state)))
        if not self.match.position.outcome:
            await self._carry_on()
        elif not self._follow_other_tab():
            self.match = replace(self.match, ending_seen=True)
            self.keeper.keep(self.match)
            self.tally = self.keeper.tally(self.match)
            self.table.mark_ending(play_parts.mood(self.match))

    async def _carry_on(self, delay: float = 0) -> None:
        self.bot_aim = self.table.cursor if self.match.bot_to_move else None
        self.shell.draw()
        if not self.match.bot_to_move:
            return
        host, rng, position = self.shell.host, self.shell.rng, self.match.position
        if delay:
            await Pause(delay)
        began = host.now()
        choice = await self.game.level(self.match.opponent).choose(position, rng, None)
        await Pause(max(0, BOT_PAUSE - (host.now() - began)))
        others = [
            move for move in position.legal_moves() if move not in (choice.move, self.bot_aim)
        ]
        feint = [rng.choice(others)] if others and rng.random() < FEINT_CHANCE else []
        for aim in (*feint, choice.move):
            self.bot_aim = aim
            self.shell.draw()
            await Pause(AIM_PAUSE if aim == choice.move else FEINT_PAUSE)
        if self._follow_other_tab():
            return
        self.depth = choice.depth
        self._change(self.match.play(choice.move))
        self.task.start(self._after_move())
