"""A game's review: its story in pages, and every move with its value."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _, pgettext
from pocketgames.coach.demonstration import Demonstration
from pocketgames.coach.hints import plan_from
from pocketgames.coach.review import Review
from pocketgames.coach.story import (
    MOST_PAGES,
    Happened,
    Origin,
    Page,
    Planned,
    Retry,
    first_page,
    tell,
)
from pocketgames.core.game import Game
from pocketgames.core.records import positions_of, write_record
from pocketgames.core.state import FIRST, GameState
from pocketgames.core.view import Look
from pocketgames.play.seats import BY_LINK, bot_or_default, seats_for
from pocketgames.ui.addresses import Address, board_link, link_to, page_of
from pocketgames.ui.board import Board
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, icon_button
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.review import parts
from pocketgames.ui.screens.review.activities import Activity, Drill, Reading, Showing
from pocketgames.ui.screens.review.sparring import Sparring
from pocketgames.ui.screens.review.stepping import Stepping
from pocketgames.ui.shell import Shell
from pocketgames.ui.table import status, table
from pocketgames.ui.words import game_words, position_words


class ReviewScreen(Screen):
    board: Board

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        opened = address.position(game)
        # A board that was set up has no game to tell. Any later moves are explored from it.
        self.shell, self.game = shell, game
        self.review = Review(
            game, positions_of(game, opened)[opened.given] if opened.given else opened
        )
        self.title = _("{game} review", game=_(game.name))
        self.side, self.opponent = address.side(), address.opponent(game)
        end = self.review.line[-1]
        seats = seats_for(game, address.first_colour(), self.side, self.opponent)
        record = write_record(game, end)
        for past in shell.profile.past_games(game):  # A friend's name is in no address.
            same = past.record == record and past.is_readable
            if same and (past.match.opponent, past.match.side) == (BY_LINK, self.side):
                seats = past.match.seats
        self.activity = Activity()
        self.board = Board(
            shell.feedback,
            game,
            end,
            seats,
            lambda: self.activity.accepts(),
            lambda move: self.activity.moved(move),
        )
        self.task, self.plan_search, self.prover = shell.task(), shell.task(), shell.task()
        self.pages: list[Page] = []
        self.page: int | None = 0  # None among all the moves.
        self.step, self._spoken = end.ply, ""
        self._explored: GameState | None = None  # The board to come back to from its plan.
        at, tried = address.query.get("at", "" if end.ply else "0"), address.position(game, "tried")
        if end.given:
            at, tried = str(end.ply), tried if tried.ply else opened
        if at in map(str, range(end.ply + 1)):
            self.on_step(at)
            if tried.moves[: int(at)] == end.moves[: int(at)]:
                self.board.set(tried)
        else:
            self.on_page(address.choice("page", [*"1234"]) or "1")

    def render(self) -> Element:
        review, board, doing = self.review, self.board, self.activity
        stepping = isinstance(doing, Stepping)
        badges = (
            parts.badges(review, board.position, board.entry)
            if stepping and not board.moving
            else {}
        )
        look = Look(marks=doing.marks(), labels="squares")
        words = Words("") if self.prover.stalled or self.task.stalled else doing.words()
        door = icon_button("list", _("All moves"), "step", value=self.step, data_key="door")
        if self.page is None:
            door = icon_button("learn", _("Summary"), "page", value=1, data_key="door")
        card = (
            el("p.where", self._where()),
            status(words, board),
            el("div.buttons", doing.buttons()),
        )
        step = doing.step if isinstance(doing, Stepping) else None
        return table(
            self.shell,
            self.game,
            "review",
            (pgettext("title", "Review") if review.numbers() else _("Explore"), _(self.game.name)),
            self._above(step),
            board.render(
                look, badges, focus=not review.numbers() or (board.accepting and not stepping)
            ),
            (parts.legend(board.position), card[1]) if stepping else el("section.page", card),
            None if stepping else parts.lesson_offer(self.game, doing.pattern),
            parts.move_list(review, board.seats, step),
            el("div.tools", doing.buttons() if stepping else self._turning()),
            door=door if review.numbers() else None,
        )

    def _above(self, step: int | None) -> Content:
        """A game's graph; or, with no game to review, the way to any board."""
        board = self.board
        if self.review.numbers():
            return None if step is None else parts.graph(self.review, board.seats, step)
        link = board_link(self.game, "setup", board.position.board, board.seats[FIRST].colour)
        set_up = el("a", icon("pencil"), _("Set up a board"), href=link)
        return el("div.aside", set_up) if self.game.retrace else None

    def address(self) -> str | None:
        """So that the player's own moves outlast a reload, and Back returns to them."""
        end, doing = self.review.line[-1], self.activity
        exploring = isinstance(doing, Stepping) and doing.exploring
        if tried := self.board.position if exploring else self._explored:
            return self._link(end, at=self.step, tried=write_record(self.game, tried))
        if self.page is not None:
            return self._link(end, page=self.page + 1 if self.page else None)
        return self._link(end, at=self.step) if end.ply else page_of(self.game, "review")

    def settle(self) -> None:
        """Whatever has changed, prove what is on show, and read out what is new."""
        doing = self.activity
        if isinstance(doing, Stepping):
            self.step = doing.step
        if not (self.prover.running or self.prover.stalled) and self._next_proof():
            self.prover.start(self._prove())
        if isinstance(doing, Stepping | Reading) and not self.board.moving:
            spoken = doing.words().spoken
            if spoken != self._spoken:
                self.shell.feedback.announce(spoken, self.board.marks_words(doing.marks()))
            self._spoken = spoken

    def key(self, key: str, on_board: bool) -> bool:
        turns = {"PageUp": -1, "PageDown": 1, "Home": -99, "End": 99}
        if not (on_board and self.board.accepting):
            turns |= {"ArrowLeft": -1, "ArrowRight": 1}
        if key in turns:
            self.on_step(
                str(
                    min(
                        max(self.step + turns[key], self.review.line[-1].given),
                        len(self.review.moves),
                    )
                )
            )
        return key in turns or super().key(key, on_board)

    def on_page(self, number: str) -> None:
        self._explored = None
        self.page = min(int(number), len(self.pages) or int(number)) - 1
        page = self.pages[self.page] if self.pages else first_page(self.review)
        if self.page and not self.pages:
            self._begin(Activity)
        elif isinstance(page, Retry):
            self._drill(page)
        else:
            self._begin(lambda: Reading(self.board, self.review, page))

    def on_step(self, step: str) -> None:
        self.page = None
        if isinstance(self.activity, Stepping):
            self.activity.go_to(int(step))
        else:
            self._begin(lambda: Stepping(self.board, self.task, self.review, int(step)))
            self.board.set(self._explored or self.board.position)
        self._explored = None

    def on_plan(self) -> None:
        async def find(position: GameState) -> None:
            lost = await self.review.prove(position) < 0
            plan = await (
                self.game.teacher.find_plan([position]) if lost else plan_from(self.game, position)
            )
            if plan and position == self.board.position:
                self._explored = position
                self._begin(lambda: Reading(self.board, self.review, Planned(plan)))
            elif not plan:
                self.shell.tell(N_("No plan was found for this board."))

        self.plan_search.start(find(self.board.position))

    def on_drill(self, number: str) -> None:
        pages = (
            page for page in self.pages if isinstance(page, Retry) and page.number == int(number)
        )
        self._drill(
            next(pages, Retry(int(number), "slip" if self.review.slip(int(number)) else "mistake"))
        )

    def on_why(self, number: str) -> None:
        review, n = self.review, int(number)
        self._begin(lambda: Showing(self.board, self.task, review, review.demonstrate(n), n))

    def on_watch(self) -> None:
        async def the_game() -> Demonstration:
            (trail,) = (page.trail for page in self.pages if isinstance(page, Origin))
            return Demonstration(self.review.line[trail[0].position.ply :], trail)

        self._begin(lambda: Showing(self.board, self.task, self.review, the_game()))

    def on_spar(self, role: str) -> None:
        if plan := self.activity.plan:
            rng, wins = self.shell.rng, role == "winner"
            self._begin(lambda: Sparring(self.board, self.task, rng, plan, wins))

    def on_play_on(self) -> None:
        position, picked = self.board.position, self.shell.profile.choices(self.game).opponent
        side = position.mover if self.side is None else self.side
        bot = bot_or_default(self.game, self.opponent, picked)
        colour = self.board.seats[FIRST].colour
        self.shell.router.go(link_to(self.game, "play", position, side, colour, opponent=bot))

    def on_share(self) -> None:
        """The link names no side, or whoever opens it would be told "You win!"."""
        game, colour = self.game, self.board.seats[FIRST].colour
        end = self.review.line[-1]
        shown = self.board.position if self.page is None else end
        whole_game = self.page is not None or shown.outcome
        record = end if shown.moves == end.moves[: shown.ply] else shown
        link = link_to(game, "review", record, None, colour, at=None if whole_game else shown.ply)
        if shown.given:
            link = board_link(game, "review", shown.board, colour)
        words = game_words(game) if whole_game else position_words(game)
        self.shell.share(self.shell.message(words, game.view.in_emoji(shown.board, colour), link))

    def _begin(self, make: Callable[[], Activity]) -> None:
        self.task.stop()
        self.plan_search.stop()
        self.board.set(self.board.position)
        self.activity, self._spoken = make(), ""
        self.parts = self.activity, *self.activity.parts
        self.shell.feedback.announce(self.activity.words().spoken)

    def _drill(self, page: Retry) -> None:
        self._begin(lambda: Drill(self.board, self.task, self.plan_search, self.review, page))

    def _where(self) -> str:
        """Which page this is, and whether it tells of the game or of best play."""
        doing, place = self.activity, self.page or 0
        real = isinstance(doing, Reading) and isinstance(doing.page, Happened)
        real |= isinstance(doing, Showing) and not doing.number
        facts = [_("What happened") if real else _("What could have happened")]
        if self.page is not None and len(self.pages) > 1:
            facts.insert(0, _("{number} of {total}", number=place + 1, total=len(self.pages)))
        if isinstance(doing, Reading) and place:
            facts.append(_("after move {number}", number=self.board.position.ply))
        return " · ".join(facts)

    def _turning(self) -> Content:
        if self.page is None:
            label = _("All moves") if self.review.numbers() else _("Explore")
            return button("button.primary", label, "step", self.step, data_focus=True)
        number = self.page + 1
        aside = isinstance(self.activity, Showing | Sparring)  # Back returns to its page.
        back = number - (not aside)
        label, action, value = _("Next"), "page", min(number + 1, MOST_PAGES)
        if number == len(self.pages):
            label, action, value = _("All moves"), "step", self.step
        return (
            icon_button(
                "back", _("Previous page"), "page", value=back, enabled=back > 0, data_key="earlier"
            ),
            button(
                "button.primary",
                label,
                action,
                value,
                data_key="onward",
                data_focus=not self.board.accepting,
            ),
        )

    def _link(self, position: GameState, **query: str | int | None) -> str:
        colour = self.board.seats[FIRST].colour
        return link_to(
            self.game, "review", position, self.side, colour, opponent=self.opponent, **query
        )

    def _next_proof(self) -> Callable[[], Awaitable[object]] | None:
        """The game first, then its story, and then whatever the board on show lacks."""
        review, shown, number = self.review, self.board.position, self.step + 1
        if position := next(review.unproved(), None):
            return partial(review.prove, position)
        if self.page is not None:
            return None if self.pages else self._tell
        if not isinstance(self.activity, Stepping):
            return None
        if (
            shown.ply < len(review.moves)
            and review.slip(number)
            and not review.is_demonstrated(number)
        ):
            return partial(review.demonstrate, number)
        if review.score(shown) is None:
            return partial(review.prove, shown)
        unproved = (move for move in shown.legal_moves() if review.move_score(shown, move) is None)
        return next((partial(review.prove, shown.play(move)) for move in unproved), None)

    async def _prove(self) -> None:
        while proof := self._next_proof():
            await proof()

    async def _tell(self) -> None:
        self.pages = (await tell(self.review, self.side)).pages
        if self.page:
            self.on_page(str(self.page + 1))
