"""The game that a review's screens are about."""

import functools
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, pgettext
from pocketgames.coach.course import departure
from pocketgames.coach.review import Review
from pocketgames.coach.story import MOST_PAGES, Page, board_of, tell
from pocketgames.core.game import Game
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, GameState, Side
from pocketgames.core.teaching import Lesson, Plan
from pocketgames.drawing.pictures import in_emoji
from pocketgames.notation.records import positions_of, write_record
from pocketgames.play.match import Match
from pocketgames.play.seats import BY_LINK, seats_for
from pocketgames.ui.addresses import Address, lesson_link, link_to
from pocketgames.ui.icons import icon
from pocketgames.ui.new_game import play_answer
from pocketgames.ui.parts import button
from pocketgames.ui.screens.review.graph import Point, graph
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import game_words


class ReviewedGame:
    """A game under review, as one player sees it, with all that has been worked out about it.

    The actions that the review's screens have in common are its `on_` methods.
    """

    def __init__(
        self,
        shell: Shell,
        game: Game[Any],
        end: GameState,
        side: Side | None,
        opponent: str | None,
        first_colour: int,
        of_plan: bool,
    ) -> None:
        """With `of_plan`, the story is only the plan that begins on the last board."""
        self.shell = shell
        self.game = game
        self.end = end
        self.of_plan = of_plan
        self.side = side
        self.opponent = opponent
        self.first_colour = first_colour
        self.review = Review(game, end)
        self.pages: list[Page] = []  # Once the story has been told.
        self.tried: GameState | None = None  # The end of the last line that left the game.
        self.explorer_link = ""  # Where the explorer was left.

    @property
    def title(self) -> str:
        return _("{game} review", game=_(self.game.name))

    @property
    def titles(self) -> tuple[str, str]:
        is_review = self.review.numbers() and not self.of_plan
        title = pgettext("title", "Review") if is_review else _("Explore")
        return title, _(self.game.name)

    @property
    def played(self) -> Match | None:
        """The player's own match, if this is one of their past games."""
        record = write_record(self.game, self.end)
        for past in self.shell.profile.past_matches(self.game):
            if past.record == record and past.is_readable and past.match.side == self.side:
                return past.match
        return None

    @property
    def seats(self) -> Seats:
        match = self.played
        if match and match.opponent == BY_LINK:
            return match.seats  # A distant friend's name is in no address.
        return seats_for(self.game, self.first_colour, self.side, self.opponent)

    @property
    def has_story(self) -> bool:
        """Whether it has moves, and did not begin from a board that was set up."""
        return bool(self.review.numbers()) and not self.end.given

    def shared_moves(self, position: GameState) -> int:
        """How many of a board's moves are the game's own."""
        count = 0
        for move, games_move in zip(position.moves, self.review.moves, strict=False):
            if move != games_move:
                break
            count += 1
        return count

    async def find_points(self) -> None:
        """Work out what the graph shows, for a screen that does not itself wait for the story."""
        await self.review.prove_game()
        if self.has_story and not self.pages:
            await self.tell()

    async def tell(self) -> None:
        """Work out the pages of the story."""
        teacher = self.game.teacher
        match = self.played
        if self.of_plan:
            plan = await self._plan_at_end()
            if plan:
                self.pages = [plan]
                return
        question = None
        if teacher.course and match and match.could_have_beaten_perfect:
            taught = self.shell.profile.lessons(self.game).taught
            question = await departure(self.game, self.end, taught)
        self.pages = await tell(self.review, self.side, question)

    async def _plan_at_end(self) -> Plan[Any] | None:
        """The plan that begins on the last board. There is one only if the side to move is lost."""
        if self.end.outcome:
            return None
        score = await self.review.prove(self.end)
        find_plan = self.game.teacher.find_plan
        if score < 0 and find_plan:
            return await find_plan([self.end])
        return None

    def link(self, **query: str | int | None) -> str:
        """The address of this review and its tried line, with more parameters."""
        query["tried"] = write_record(self.game, self.tried) if self.tried else None
        query |= {"opponent": self.opponent, "plan": 1 if self.of_plan else None}
        return link_to(self.game, "review", self.end, self.side, self.first_colour, **query)

    def move_link(self, ply: int) -> str:
        """The address of the explorer after so many of the game's moves.

        The parameter `at` counts moves along the tried line, if there is one. To reach a move of
        the game itself while keeping that line, the address uses the parameter `step` instead.
        """
        if self.tried and self.has_story:
            return self.link(step=ply)
        return self.link(at=ply)

    def page_link(self, place: int) -> str:
        return self.link(page=place if place > 1 else None)

    def plan_link(self, start: GameState) -> str:
        """The address of the plan that begins on another board."""
        return link_to(self.game, "review", start, self.side, self.first_colour, plan=1)

    def graph(self, ply: int, place: int | None = None, is_trying: bool = False) -> Content:
        """The graph for a screen at that ply: a page of the story, or a board of the explorer."""
        if self.of_plan:
            return None
        plies = [board_of(page).ply for page in self.pages]
        if self.has_story and not plies:
            plies = [self.end.ply]  # The ending comes first in every story.
        points = [
            Point(
                page_ply,
                _("Page {number}", number=number),
                "page",
                number,
                is_current=number == place,
            )
            for number, page_ply in enumerate(plies, 1)
        ]
        if self.tried:
            branch = self.shared_moves(self.tried)
            points.append(
                Point(branch, _("The moves you tried"), "tried", None, is_current=is_trying)
            )
        return graph(self.review, self.seats, points, ply)

    def all_moves_button(self) -> Content:
        """The button that opens the explorer. A plan has no game's moves to list."""
        return None if self.of_plan else button("link", (icon("list"), _("All moves")), "all_moves")

    def lesson_anchor(self, lesson: Lesson | None) -> Content:
        """The element that leads to a lesson, if there is one to suggest."""
        if lesson is None:
            return None
        return el("a", icon("learn"), _(lesson.title), href=lesson_link(self.game, lesson.key))

    def onward(self, place: int | None) -> Content:
        """The button to the next page or, after the last, to a game."""
        if place is None or place == len(self.pages):
            label = play_answer(self.shell, self.game, new_game_label=_("Play again")).label
            return button("button.primary", label, "play", data_focus=True)
        words = _("Next"), icon("next")
        return button("button.primary", words, "page", place + 1, data_key="next", data_focus=True)

    def on_play(self) -> None:
        """Leave the review for a game."""
        play_answer(self.shell, self.game).then()

    def on_page(self, place: str) -> None:
        """Open that page of the story. The first is 1."""
        self.shell.router.switch(self.page_link(min(int(place), MOST_PAGES)))

    def on_ply(self, ply: str) -> None:
        """Open the explorer after that many of the game's moves."""
        self.shell.router.switch(self.move_link(int(ply)))

    def on_tried(self) -> None:
        """Open the explorer at the end of the line that the player tried."""
        if self.tried:
            self.shell.router.switch(self.link(at=self.tried.ply))

    def on_ask(self, number: str) -> None:
        """Open "Try again", which asks for a better move than the one with that number."""
        self.shell.router.switch(self.link(ask=number))

    def on_all_moves(self) -> None:
        """Open the explorer where it was left, or else at the end of the game."""
        self.shell.router.switch(self.explorer_link or self.move_link(self.end.ply))

    def on_share(self) -> None:
        """Share the game. The link names no side, or its reader would be told "You win!"."""
        game = self.game
        colour = self.seats[FIRST].colour
        link = link_to(game, "review", self.end, None, colour)
        self.shell.sharing.share(
            game_words(game), in_emoji(game.view, self.end.board, colour), link
        )


_latest_reviewed = functools.lru_cache(maxsize=1)(ReviewedGame)


def reviewed_game_at(shell: Shell, game: Game[Any], address: Address) -> ReviewedGame:
    """The game that an address reviews.

    It is the same object while the player stays with a game, so that nothing is proved twice.
    """
    end = address.position(game)
    of_plan = "plan" in address.query
    tried = address.position(game, "tried") if "tried" in address.query else end
    # The board that play began from: the empty one, or else the one that was set up.
    start = positions_of(game, end)[end.given]
    # A board that was set up has no game to tell, but a move played on it can be asked about.
    needs_last_board = of_plan or address.query.get("ask")
    if end.given and not needs_last_board:
        end = start
    reviewed = _latest_reviewed(
        shell, game, end, address.side(), address.opponent(game), address.first_colour(), of_plan
    )
    shared_moves = reviewed.shared_moves(tried)
    has_same_start = shared_moves >= start.ply
    leaves_the_game = shared_moves < tried.ply
    if has_same_start and leaves_the_game:
        # Replaying from `start` keeps its note of which opening moves were made up.
        reviewed.tried = start.after(tried.moves[start.ply :])
    else:
        reviewed.tried = None
    return reviewed
