"""A board that can be played on, by pointer, keys or screen reader. Several screens have one."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.records import write_record
from pocketgames.core.state import GameState, IllegalMove, Move, Result
from pocketgames.core.view import Look
from pocketgames.ui import cues
from pocketgames.ui.parts import piece_icon, sentence
from pocketgames.ui.shell import Shell

CONFETTI = 15
ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class Board:
    def __init__(
        self, shell: Shell, game: Game[Any], position: GameState, first_colour: int
    ) -> None:
        self.shell = shell
        self.game = game
        self.position = position
        self.first_colour = first_colour
        self.cursor = game.view.first_aim  # The one control that Tab reaches.
        self.pointing = False  # Whether a pointer or the keys are on the cursor.
        self.moving = False
        self.caption = ""
        self.leaving: GameState | None = None  # Still drawn, while its pieces clear away.
        self.cheering = False

    def colour_name(self, side: int) -> str:
        return self.game.view.colours[side ^ self.first_colour]

    def set(self, position: GameState) -> None:
        """Jump to a position, cutting short any motion."""
        self.position, self.moving, self.caption, self.leaving = position, False, "", None
        self.cheering = False
        self.shell.host.stop_motion()

    async def show(self, position: GameState) -> None:
        """Change to `position` at once, then play out its last move."""
        self.set(position)
        await self._play_out(self.game.view.move_scene(position))

    async def clear(self, position: GameState, first_colour: int) -> None:
        """Change to `position` at once, then let the old pieces go."""
        old = self.position
        self.set(position)
        if old.ply:
            self.leaving = old
            await self._play_out(self.game.view.clearing_scene(old))
        self.leaving, self.first_colour = None, first_colour

    def mark_ending(self, result: Result) -> None:
        self.cheering = result == "win"
        self.shell.draw()
        self.shell.perform(cues.ending(result))

    def played_words(self, who: str) -> str:
        return f"{who} played {self.game.view.last_move_words(self.position)}."

    def attempt(self, move: Move) -> GameState | None:
        """The position after a move. An illegal one is refused, to the eye and the ear."""
        try:
            after = self.position.play(move)
        except IllegalMove as error:
            self.caption = f"{sentence(error.explanation)}."
            self.shell.announce(self.caption)
            self.shell.draw()
            self.shell.perform(cues.refusal(move))
            return None
        self.cursor = move
        return after

    def point(self, move: Move | None) -> bool:
        before = self.cursor, self.pointing
        if move and move != self.cursor and not self.moving:
            self.caption = ""
        self.cursor, self.pointing = move or self.cursor, move is not None
        return before != (self.cursor, self.pointing)

    def key(self, key: str, on_board: bool) -> bool:
        grid = self.game.view.controls
        if key in ARROWS:
            row = next(number for number, moves in enumerate(grid) if self.cursor in moves)
            down, across = ARROWS[key]
            column = min(max(grid[row].index(self.cursor) + across, 0), len(grid[row]) - 1)
            self.point(grid[min(max(row + down, 0), len(grid) - 1)][column])
        elif key in ("Enter", " ") and on_board:
            self.shell.screen.press(self.cursor)
        elif any(key in moves for moves in grid):
            self.point(key)
            self.shell.screen.press(key)
        else:
            return False
        return True

    def render(
        self,
        accepting: bool,
        look: Look | None = None,
        badges: Mapping[Move, tuple[Content, str]] | None = None,
        focus: bool = True,
        depth: int | None = None,
    ) -> Element:
        """`badges` gives controls something to show, and the same in words."""
        look = (look or Look())._replace(first_colour=self.first_colour, settled=not self.moving)
        if accepting:
            landing = self.pointing and self.shell.profile.settings.landing
            look = look._replace(aim=None if badges else self.cursor, landing=landing)
        board = el(
            "div.board",
            self.game.view.svg(self.leaving or self.position, look),
            el("div.controls", self._controls(accepting, look, badges or {}, focus)),
            role="group",
            aria_label=f"{self.game.name} board",
            aria_description=self.game.view.instruction,
            data_board=True,
            data_record=write_record(self.game, self.position),
            data_status=self.position.status,
            data_your_turn=accepting,
            data_depth=depth or None,
            data_part="board",
        )
        squares = squares_table(self.game, self.position.board, self.first_colour)
        return el("div.stage", board, squares, self._confetti())

    async def _play_out(self, scene: Scene) -> None:
        self.moving = True
        self.shell.draw()
        self.shell.perform(scene)
        elapsed = 0.0
        for at, caption in scene.captions:
            await Pause(at - elapsed)
            elapsed, self.caption = at, caption
            self.shell.announce(caption)
            self.shell.draw()
        await Pause(scene.duration - elapsed)
        self.moving, self.caption = False, ""

    def _controls(
        self, accepting: bool, look: Look, badges: Mapping[Move, tuple[Content, str]], focus: bool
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
        if not self.cheering or outcome is None or outcome.winner is None:
            return None
        piece = piece_icon(self.game, outcome.winner ^ self.first_colour)
        return el("div.confetti", [piece] * CONFETTI, data_key="confetti")


@functools.lru_cache(maxsize=1)
def squares_table(game: Game[Any], board: str, first_colour: int) -> Element:
    """The board as a table, where a screen reader can walk to any square."""
    view, marks, look = game.view, iter(board), Look(first_colour)
    head = el("tr", (el("th", name, scope="col") for name in ("Row", *view.columns)))
    rows = (
        el(
            "tr",
            el("th", name, scope="row"),
            [el("td", view.square_words(next(marks), look)) for _ in view.columns],
        )
        for name in view.rows
    )
    table = el("table", el("caption", "Every square"), el("thead", head), el("tbody", rows))
    return el("div.unseen", table)
