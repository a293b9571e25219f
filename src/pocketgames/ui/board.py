"""A board that is played on by pointer, keys or screen reader, and calls back with each move."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks
from pocketgames.core.records import write_record
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, GameState, IllegalMove, Move, Result
from pocketgames.core.view import Look
from pocketgames.ui import cues
from pocketgames.ui.parts import piece_icon
from pocketgames.ui.shell import Shell
from pocketgames.ui.spoken_board import marks_words, squares_table

CONFETTI = 15
LOOK_MS = 450  # A square that is held this long is being looked at, not played.
ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
Badges = Mapping[Move, tuple[Content, str]]  # What a control shows, and the same in words.


class Board:
    def __init__(
        self,
        shell: Shell,
        game: Game[Any],
        position: GameState,
        seats: Seats,
        on_move: Callable[[Move], None],
    ) -> None:
        self.shell = shell
        self.game = game
        self.position = position
        self.seats = seats
        self.cursor = game.view.first_aim  # The one control that Tab reaches.
        self.caption = ""  # What the motion is showing.
        self.refusal = ""  # Why the last press played nothing.
        self._on_move = on_move
        self._pointing = False  # Whether a pointer or the keys are on the cursor.
        self._motion: tuple[Scene, float] | None = None  # And when it began.
        self._leaving: GameState | None = None  # Still drawn, while its pieces clear away.
        self._cheering = False

    @property
    def moving(self) -> bool:
        return self._motion is not None

    @property
    def clearing(self) -> bool:
        return self._leaving is not None

    def set(self, position: GameState) -> None:
        """Jump to a position, cutting short any motion."""
        self.position, self._motion, self._leaving, self._cheering = position, None, None, False
        self.caption = self.refusal = ""
        self.shell.host.stop_motion()

    def begin(self, position: GameState) -> None:
        """Change to `position` at once, and start the motion of its last move."""
        self.set(position)
        self._start(self.game.view.move_scene(position))

    async def come_to_rest(self) -> None:
        if self._motion:
            scene, began = self._motion
            for at, caption in scene.captions:
                await Pause(max(0, began + at - self.shell.host.now()))
                self.caption = caption
                self.shell.announce(caption)
                self.shell.draw()
            await Pause(max(0, began + scene.duration - self.shell.host.now()))
        self._motion, self.caption = None, ""

    async def show(self, position: GameState) -> None:
        self.begin(position)
        await self.come_to_rest()

    async def clear(self, position: GameState, seats: Seats) -> None:
        """Change to `position` at once, then let the old pieces go."""
        old = self.position
        self.set(position)
        if old.ply:
            self._leaving = old
            self._start(self.game.view.clearing_scene(old))
            await self.come_to_rest()
        self._leaving, self.seats = None, seats

    def mark_ending(self, result: Result) -> None:
        self._cheering = result == "win"
        self.shell.draw()
        self.shell.perform(cues.ending(result))

    def played_words(self) -> str:
        return self.game.view.played_words(self.position, self.seats[1 - self.position.mover])

    def ending_words(self) -> str:
        return self.game.view.ending_words(self.position, self.seats)

    def press(self, move: Move, held_ms: float = 0) -> None:
        """Call back with a legal move. An illegal one is refused, to the eye and the ear."""
        try:
            self.position.play(move)
        except IllegalMove as error:
            self._refuse(self.game.view.refusal_words(error))
            self.shell.perform(cues.refusal(move))
            return
        if held_ms >= LOOK_MS and "landing" in self.game.aids:
            self._refuse(_("That was only a look. Tap to play."))
            return
        self.cursor, self.refusal = move, ""
        self._on_move(move)

    def point(self, move: Move | None) -> bool:
        before = self.cursor, self._pointing
        if move and move != self.cursor:
            self.refusal = ""
        self.cursor, self._pointing = move or self.cursor, move is not None
        return before != (self.cursor, self._pointing)

    def steer(self, key: str) -> bool:
        """Move the cursor, if the key is an arrow."""
        if key not in ARROWS:
            return False
        grid, (down, across) = self.game.view.controls, ARROWS[key]
        row = next(number for number, moves in enumerate(grid) if self.cursor in moves)
        column = min(max(grid[row].index(self.cursor) + across, 0), len(grid[row]) - 1)
        self.point(grid[min(max(row + down, 0), len(grid) - 1)][column])
        return True

    def move_for(self, key: str, on_board: bool) -> Move | None:
        if key in ("Enter", " "):
            return self.cursor if on_board else None
        return key if any(key in moves for moves in self.game.view.controls) else None

    def render(
        self,
        accepting: bool,
        look: Look | None = None,
        badges: Badges | None = None,
        focus: bool = True,
        depth: int | None = None,
    ) -> Element:
        look = (look or Look())._replace(
            first_colour=self.seats[FIRST].colour, settled=not self.moving
        )
        if self.moving:
            look = look._replace(marks=())
        if accepting:
            landing = self._pointing and self.shell.profile.settings.landing
            look = look._replace(aim=None if badges else self.cursor, landing=landing)
        board = el(
            "div.board",
            self.game.view.svg(self._leaving or self.position, look),
            el("div.controls", self._controls(accepting, look, badges or {}, focus)),
            role="group",
            aria_label=_("{game} board", game=_(self.game.name)),
            aria_description=_(self.game.view.instruction),
            data_board=True,
            data_record=write_record(self.game, self.position),
            data_status=self.position.status,
            data_your_turn=accepting,
            data_depth=depth or None,
            data_part="board",
        )
        squares = squares_table(self.game, self.position.board, look.first_colour)
        spoken = el("div.unseen", el("p", self.marks_words(look.marks)), squares)
        return el("div.stage", board, spoken, self._confetti())

    def marks_words(self, marks: Marks) -> str:
        return marks_words(self.game, marks, self.seats)

    def _refuse(self, words: str) -> None:
        self.refusal = words
        self.shell.announce(words)
        self.shell.draw()

    def _start(self, scene: Scene) -> None:
        self._motion = scene, self.shell.host.now()
        self.shell.draw()
        self.shell.perform(scene)
        self._motion = scene, self.shell.host.now()  # Drawing takes time of its own.

    def _controls(
        self, accepting: bool, look: Look, badges: Badges, focus: bool
    ) -> Iterator[Content]:
        legal = self.position.legal_moves() if accepting else []
        for move in (move for moves in self.game.view.controls for move in moves):
            badge, words = badges.get(move, (None, ""))
            label = self.game.view.control_label(self.position, move, look)
            yield el(
                "button",
                badge,
                words and el("span.unseen", f"{label}. {words}"),
                type="button",
                data_move=move,
                data_part=f"move-{move}",
                data_open=move in legal,
                data_focus=focus and move == self.cursor,
                tabindex=0 if move == self.cursor else -1,
                aria_label=None if words else label,
            )

    def _confetti(self) -> Element | None:
        outcome = self.position.outcome
        if not self._cheering or outcome is None or outcome.winner is None:
            return None
        piece = piece_icon(self.game, self.seats[outcome.winner].colour)
        return el("div.confetti", [piece] * CONFETTI, data_key="confetti")
