"""The bot across the table: its face during a game, and the ladder after it."""

from collections.abc import Callable
from typing import Any

from pocketgames.base.markup import Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.seat import Seat
from pocketgames.core.state import Move, Result
from pocketgames.core.view import Control
from pocketgames.notation.records import positions_of
from pocketgames.play.runner import Runner
from pocketgames.profile.ladder import ladder_of
from pocketgames.ui.board import Board
from pocketgames.ui.faces import Expression, Gaze, face
from pocketgames.ui.ladder import ladder_row
from pocketgames.ui.opponents import offer_opponents
from pocketgames.ui.parts import button
from pocketgames.ui.reactions import reaction
from pocketgames.ui.screens.play.parts import seat_label
from pocketgames.ui.shell import Shell

THINKING_MS = 450  # The time that a search takes counts towards it.
REACTING_MS = 900
FEINT_CHANCE = 0.3
FEINT_MS = 380
AIM_MS = 320
EXPRESSIONS: dict[Result, Expression] = {"win": "won", "draw": "rest", "loss": "lost"}


class Opponent:
    """What a bot shows of itself. `start` begins a game against another."""

    def __init__(
        self,
        shell: Shell,
        runner: Runner[Any],
        board: Board,
        start: Callable[[Game[Any], str], None],
    ) -> None:
        self.shell = shell
        self.runner = runner
        self.board = board
        self.game = board.game
        self.aim: Control | None = None  # Where it is pointing.
        self._start = start
        self._reaction: Expression | None = None
        self._is_choosing = False  # Whether it has begun to point at moves.
        self._turn_began = 0.0

    @property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.runner.match.seats if seat.role == "bot"), None)

    def render(self, over: bool) -> Element:
        match = self.runner.match
        seat = self.seat
        assert seat
        if over and match.position.outcome:
            expression = EXPRESSIONS[match.position.outcome.result_for(seat.side)]
            ladder = ladder_of(self.shell.profile, self.game)
            return el("div.table", ladder_row(ladder, match.opponent, seat.colour, expression))
        portrait = button(
            "across",
            face(self.game, match.opponent, seat.colour, self._expression(), self._gaze()),
            "opponents",
            enabled=not match.position.outcome,
            aria_label=_("{name}: choose another opponent", name=seat.name),
            aria_haspopup="dialog",
        )
        you = seat_label(self.board, match, match.seats[1 - seat.side])
        bot = seat_label(self.board, match, seat)
        return el("div.table", el("div.seats", you, portrait, bot))

    def forget(self) -> None:
        """Stop pointing and reacting, since the board has changed."""
        self.aim = self._reaction = None
        self._is_choosing = False

    def begin_turn(self) -> None:
        """Note when the turn began. If it is the bot's, react to the player's move."""
        match = self.runner.match
        self.forget()
        self._turn_began = self.shell.host.now()
        if match.to_move and match.to_move.role == "bot":
            self.aim = self.board.cursor
            if match.position.has_last_move:
                before, after = positions_of(self.game, match.position)[-2:]
                self._reaction = reaction(self.game, before, after)

    async def point_at(self, move: Move) -> None:
        """Point at the move, slowly enough to be followed, and now and then at another first."""
        rng = self.shell.rng
        taps = self.game.view.taps
        pause = REACTING_MS if self._reaction else THINKING_MS
        await Pause(max(0, self._turn_began + pause - self.shell.host.now()))
        self._is_choosing = True
        aim = taps(move)[0]
        aims = (taps(legal)[0] for legal in self.board.position.legal_moves())
        others = [control for control in aims if control not in (aim, self.aim)]
        if others and rng.random() < FEINT_CHANCE:
            self.aim = rng.choice(others)
            await Pause(FEINT_MS)
        self.aim = aim
        await Pause(AIM_MS)

    def on_opponents(self) -> None:
        """Open the sheet of opponents, where picking one starts a game."""

        def begin(opponent: str) -> None:
            self._start(self.shell.profile.on_card(self.game.card), opponent)

        offer_opponents(self.shell, self.game.card, begin, starts=True)

    def on_challenge(self, opponent: str) -> None:
        self._start(self.game, opponent)

    def _expression(self) -> Expression:
        if self.aim is None:
            return "rest"
        return self._reaction or "thinking"

    def _gaze(self) -> Gaze | None:
        """Where its eyes look: from -1 to 1 across the controls, and up to 1 down them."""
        if self.aim is None or not (self._is_choosing or self._reaction):
            return None
        grid = self.game.view.controls
        row = next(number for number, controls in enumerate(grid) if self.aim in controls)
        across = 2 * grid[row].index(self.aim) / (len(grid[row]) - 1) - 1
        down = (row + 1) / len(grid)
        return across, down
