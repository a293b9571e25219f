"""A board that is set up piece by piece, or that came in a link with no moves."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _
from pocketgames.coach.words import result_words
from pocketgames.core.game import Game
from pocketgames.core.marks import Cross
from pocketgames.core.state import GameState, in_colours
from pocketgames.core.view import Look
from pocketgames.drawing.pictures import board_svg, in_emoji, placed
from pocketgames.notation.boards import BadBoard, reach, read_board
from pocketgames.play.seats import bot_or_default, seats_for
from pocketgames.ui.addresses import Address, BadLink, board_link, link_to
from pocketgames.ui.board_page import board_page, status
from pocketgames.ui.parts import Words, button, flag, piece_icon, tool
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import position_words

AFTER_A_TAP = {".": "x", "x": "o", "o": "."}
FAULTS = {
    "counts": N_("The sides take turns, so the one that started has as many pieces, or one more."),
    "floating": N_("A disc has nothing under it."),
    "unreachable": N_("No game leads to this board, in any order of moves."),
}


class SetupScreen(Screen):
    """The screen for setting up a board. Here x is the game's first colour, whoever started."""

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        self.shell = shell
        self.game = game
        self.title = _("Set up a board")
        _game_key, page = address.path
        # The page that a link with a board asked for. It opens once a game to that board is found.
        self.onward = "" if page == "setup" else page
        self.onward_side = address.side()
        self.onward_opponent = address.opponent(game)
        try:
            board = read_board(game, address.query.get("board") or game.start.board).squares
        except BadBoard:
            raise BadLink(
                _(
                    "Its board must have {count} squares, each x, o or 0.",
                    count=len(game.start.board),
                )
            ) from None
        self.squares = in_colours(board, address.first_colour())
        # The colour that started, once it has been said. It matters only if the counts are equal.
        self.picked = address.first_colour() if self.onward or "colours" in address.query else None
        self.found: GameState | BadBoard | None = None  # A game to this board, or why none is.
        self.cleared = ""  # The board that Clear last took away.
        self._search = shell.task()

    @property
    def starter(self) -> int | None:
        """The colour that started: the one with more pieces, or else the one that was picked."""
        lead = self.squares.count("x") - self.squares.count("o")
        if self.onward or lead == 0:
            return self.picked
        return 0 if lead > 0 else 1

    def render(self) -> Element:
        return board_page(
            self.shell,
            self.game,
            "setup",
            (self.title, _(self.game.name)),
            el("div.stage", self._board()),
            status(self._words()),
            el("div.turns", self._turn_chips()),
            el("div.tools", self._tools()),
        )

    def address(self) -> str | None:
        if self.onward:
            return None
        return board_link(
            self.game, "setup", in_colours(self.squares, self.picked or 0), self.picked
        )

    def at_rest(self) -> bool:
        return False

    def enter(self) -> None:
        self._search.start(self._examine())

    def on_square(self, number: str) -> None:
        """Change a tapped square to the next thing that it can hold."""
        at = int(number)
        self._change(self.squares[:at] + AFTER_A_TAP[self.squares[at]] + self.squares[at + 1 :])

    def on_clear(self) -> None:
        if self.squares != self.game.start.board:
            self.cleared = self.squares
            self._change(self.game.start.board)

    def on_restore(self) -> None:
        """Bring back the board that Clear took away."""
        self._change(self.cleared)

    def on_turn(self, colour: str) -> None:
        self.picked = int(colour)
        self._change(self.squares)

    def on_go(self, page: str) -> None:
        """Open the board that was set up on that page, such as "play"."""
        if isinstance(self.found, GameState):
            bot = bot_or_default(self.game, self.shell.profile.choices(self.game).opponent)
            opponent = bot if page == "play" else None
            self.shell.router.go(
                link_to(self.game, page, self.found, None, self.starter or 0, opponent=opponent)
            )

    def on_share(self) -> None:
        colour = self.starter or 0
        board = in_colours(self.squares, colour)
        page = "review" if isinstance(self.found, GameState) else "setup"
        link = board_link(self.game, page, board, colour)
        self.shell.sharing.share(
            position_words(self.game), in_emoji(self.game.view, board, colour), link
        )

    def _change(self, squares: str) -> None:
        self.squares = squares
        self.onward = ""
        self.found = None
        self._search.start(self._examine())

    async def _examine(self) -> None:
        """Look for a game that leads to the board, and go on if a link asked for another page."""
        if self.starter is not None:
            self.found = await self._reach(self.starter)
        else:  # The board is refused only if it is impossible whoever started.
            one_way = await self._reach(starter=0)
            other_way = await self._reach(starter=1)
            is_impossible = isinstance(one_way, BadBoard) and isinstance(other_way, BadBoard)
            self.found = one_way if is_impossible else None
        if self.onward and isinstance(self.found, GameState):
            link = link_to(
                self.game,
                self.onward,
                self.found,
                self.onward_side,
                self.starter or 0,
                opponent=self.onward_opponent,
            )
            self.shell.router.switch(link)
        self.shell.feedback.announce(self._words().spoken)

    async def _reach(self, starter: int) -> GameState | BadBoard:
        """A game to this board in which that colour started, or why there is none."""
        try:
            position: GameState = await reach(self.game, in_colours(self.squares, starter))
        except BadBoard as fault:
            return fault
        return position

    def _words(self) -> Words:
        how = _("Tap a square once or twice for a piece, and again to empty it.")
        if isinstance(self.found, BadBoard):
            return Words(_("Not a possible board"), _(FAULTS[self.found.cause]))
        if self.found is None:
            return Words(_("Whose move is it?") if self.starter is None else "", how)
        seats = seats_for(self.game, self.starter or 0)
        if self.found.outcome:
            return Words(result_words(self.found.outcome, seats), how)
        return Words(self.game.view.turn_words(seats[self.found.mover]), how)

    def _board(self) -> Element:
        """The board, with a button on each square and a cross on any that is at fault."""
        view = self.game.view
        faulty = self.found.squares if isinstance(self.found, BadBoard) else ()
        look = Look(marks=(*placed(view, self.squares), *map(Cross, faulty)), labels="squares")
        squares = (
            button(
                "square",
                None,
                "square",
                number,
                aria_label=f"{view.square_name(name)}, {view.square_words(letter, look)}",
                data_repeats=True,
            )
            for number, (name, letter) in enumerate(zip(view.squares, self.squares, strict=True))
        )
        return el(
            "div.board",
            board_svg(view, self.game.start, look),
            el("div.squares", squares),
            role="group",
            aria_label=self.title,
        )

    def _tools(self) -> Content:
        can_explore = isinstance(self.found, GameState)
        can_play = isinstance(self.found, GameState) and not self.found.outcome
        can_undo = self.cleared and self.squares == self.game.start.board
        return (
            tool("undo", _("Undo"), "restore") if can_undo else tool("bin", _("Clear"), "clear"),
            tool("play", _("Play from here"), "go", value="play", enabled=can_play),
            button("button.primary", _("Explore"), "go", "review", enabled=can_explore),
        )

    def _turn_chips(self) -> Content:
        """The choice of whose move it is, where the counts of pieces do not tell."""
        if self.squares.count("x") != self.squares.count("o"):
            return None
        return (
            button(
                "chip",
                (piece_icon(self.game, seat.colour), self.game.view.turn_words(seat)),
                "turn",
                seat.colour,
                aria_pressed=flag(seat.colour == self.picked),
            )
            for seat in seats_for(self.game)
        )
