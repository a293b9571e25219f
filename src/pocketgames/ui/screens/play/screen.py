"""The one screen on which a match is played. The runner tells it what to show."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.coach.questions import fatal_question
from pocketgames.coach.review import Review
from pocketgames.core.state import Move
from pocketgames.play.runner import Runner
from pocketgames.play.series import Series
from pocketgames.profile.statistics import Tally
from pocketgames.ui import home_screen
from pocketgames.ui.addresses import match_link, page_of
from pocketgames.ui.board import Board
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.play import parts
from pocketgames.ui.screens.play.aids import Aids
from pocketgames.ui.screens.play.helping_hand import HelpingHand
from pocketgames.ui.screens.play.opponent import Opponent
from pocketgames.ui.screens.play.tools import Tools
from pocketgames.ui.shell import Shell


class PlayScreen(Screen):
    """A match on its board, with the tools of its kind."""

    board: Board

    def __init__(self, shell: Shell, runner: Runner[Any], tools: Tools, aided: bool) -> None:
        match = runner.match
        self.shell = shell
        self.runner = runner
        self.tools = tools
        self.game = match.game
        self.title = _(match.game.name)
        self.board = Board(
            shell,
            self.game,
            match.position,
            match.seats,
            accepts=self._accepts,
            on_move=runner.play,
        )
        self.commentary = Commentary(self.board)
        self.aids = Aids(shell, runner, self.commentary)
        self.hand = HelpingHand(shell, runner, self.commentary)
        self.opponent = Opponent(shell, runner, self.board, tools.start)
        self.parts = (tools, self.aids, self.hand, self.opponent) if aided else (tools,)
        self.board.holds_back = self.hand.holds_back
        self._slip: int | None = None  # The number of the move that lost the game.
        self._slip_search = shell.task()
        self._home_screen_offer: Content = None

    def render(self) -> Element:
        match = self.runner.match
        board = self.board
        over = self.at_rest()
        outcome = match.position.outcome
        winner = None
        if over and outcome and outcome.winner is not None:
            winner = match.seats[outcome.winner]
        aids = self.aids.buttons(self.hand.play_anyway_tool()), self.hand.tool()
        around = self.tools.page_parts(over, aids, self._retry_link())
        return board_page(
            self.shell,
            self.game,
            "play",
            (self.title, self.hand.subtitle() or around.subtitle),
            self._players(around.tally),
            board.render("moves", self.opponent.aim, depth=self.runner.depth),
            status(Words(board.caption) if board.moving else self._words(), board, winner),
            el("div.aside", self.hand.offer() or around.notice, self._offer()),
            around.buttons,
            share=self.aids in self.parts,
            bar_button=el(
                "a.round",
                icon("help"),
                href=page_of(self.game, "help"),
                aria_label=_("How to play"),
            ),
        )

    def address(self) -> str | None:
        return self.tools.address()

    def at_rest(self) -> bool:
        return self.runner.match.position.outcome is not None and not self.board.moving

    def enter(self) -> None:
        self.shell.feedback.announce(self._words().spoken)
        self.hand.prepare()
        self._start_slip_search()
        self.runner.start(self, self.tools.replay)
        self.tools.enter()

    def storage_changed(self) -> None:
        self.runner.follow()
        self.hand.follow_choice()

    def watching(self) -> bool:
        return self.shell.host.has_focus()

    def jump(self) -> None:
        """Show the match's position at once, with no motion."""
        self._put_away()
        self.board.set(self.runner.match.position, self.runner.match.seats)

    async def show_move(self) -> None:
        self.jump()
        await self.board.show(self.runner.match.position)
        played = self.game.view.played_words(self.board.position, self.runner.match.moved_last)
        self.shell.feedback.announce(played, self._words().spoken)

    async def show_new_match(self) -> None:
        self._put_away()
        await self.board.clear(self.runner.match.position, self.runner.match.seats)
        self.shell.feedback.announce(self._words().spoken)

    def show_turn(self) -> None:
        self.opponent.begin_turn()
        self.hand.speak()

    async def show_choice(self, move: Move) -> None:
        await self.opponent.point_at(move)

    def show_ending(self) -> None:
        words = self._words()
        self.board.mark_ending(self.tools.mood(self.runner.match))
        self.shell.feedback.read(words.headline, words.detail)
        self.hand.ended()
        self.tools.ended()
        self._home_screen_offer = home_screen.offer_after(self.shell, self.runner.match)

    def _players(self, score: Tally | None) -> Element:
        if self.opponent.seat:
            return self.opponent.render(over=self.at_rest())
        return parts.seats(self.board, self.runner.match, score)

    def _retry_link(self) -> Content:
        """The offer to try again the move that lost the game, once it has been found."""
        if not self._slip:
            return None
        link = match_link(self.game, "review", self.runner.match, ask=self._slip)
        return el("a.button.primary", _("Try that move again"), href=link)

    def _offer(self) -> Content:
        """The home screen's offer, until it is taken. A last move by link is to be sent first."""
        played = self.runner.value
        unsent = isinstance(played, Series) and played.can_take_back
        return None if unsent or self.shell.copied_for_app else self._home_screen_offer

    def _accepts(self) -> bool:
        """Whether the board takes a move now."""
        seat = self.runner.match.to_move
        return seat is not None and seat.plays_here and not self.hand.is_looking

    def _put_away(self) -> None:
        """Drop all that was about the last position, and begin to look at the new one."""
        self.opponent.forget()
        self._home_screen_offer = None
        self.aids.put_away()
        self.commentary.hush()  # A hint or an ending is no longer true of the board.
        self.hand.prepare()
        self._start_slip_search()

    def _start_slip_search(self) -> None:
        """Look for the move that lost the game, if it is lost.

        The search starts with the last move's motion, and is over before it.
        """

        async def find_slip() -> None:
            match = self.runner.match
            if match.result == "loss":
                question = await fatal_question(Review(self.game, match.position), match.side)
                self._slip = question.number if question else None

        self._slip = None
        self._slip_search.start(find_slip())

    def _words(self) -> Words:
        match = self.runner.match
        if self.runner.task.stalled and match.to_move:
            return Words(_("{name} cannot move yet", name=match.to_move.name))
        words = self.tools.words(parts.state_words(match))
        remark = self.commentary.remark
        if self.aids.searching:
            return words._replace(detail=_("Looking for a hint…"))
        detail = remark.text or words.detail or self._tip()
        return Words(remark.title or words.headline, detail, words.mood)

    def _tip(self) -> str:
        """What a player's first game of its kind has to say."""
        if self.board.accepting and not self.shell.profile.past_matches(self.game):
            return self.game.view.first_tip(self.board.position)
        return ""
