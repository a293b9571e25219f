"""A board that is played on by pointer, keys or screen reader, and calls back with each move."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.text import _, cached_in_language
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.marks import Marks
from pocketgames.core.pictures import board_svg
from pocketgames.core.records import write_record
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, GameState, Move
from pocketgames.core.view import Control, Entry, Look, Refusal
from pocketgames.ui import cues
from pocketgames.ui.faces import CROWN
from pocketgames.ui.feedback import Feedback
from pocketgames.ui.parts import piece_icon
from pocketgames.ui.spoken_board import marks_words, squares_table

CONFETTI = 15
LOOK_MS = 450  # A square that is held this long is being looked at, not played.
REPLAY_PAUSE = 350
ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
Badges = Mapping[Control, tuple[Content, str]]  # What a control shows, and the same in words.


class Board:
    """The board on a screen: its position, its motion, and any move that is half entered."""

    def __init__(
        self,
        feedback: Feedback,
        game: Game[Any],
        position: GameState,
        seats: Seats,
        accepts: Callable[[], bool] = lambda: False,
        on_move: Callable[[Move], None] = lambda move: None,
    ) -> None:
        self.feedback = feedback
        self.game = game
        self.position = position
        self.seats = seats
        self.cursor = game.view.first_aim  # The one control that Tab reaches.
        self.entry: Entry = ()
        self.caption = ""  # What the motion is showing.
        self.refusal = ""  # Why the last press played nothing.
        self.holds_back: Callable[[Move], bool] = lambda move: False  # Until another tap.
        self._accepts = accepts
        self._on_move = on_move
        self._pointing = False  # Whether a pointer or the keys are on the cursor.
        self._motion: tuple[Scene, float] | None = None  # And when it began.
        self._drawn: GameState | None = None  # An earlier one, while it is cleared or replayed.
        self._entered: tuple[Move, ...] = ()  # The game, if its last move was just tapped in.
        self._cheering = ""
        self._diversion: Callable[[], None] | None = None

    @property
    def accepting(self) -> bool:
        return not (self.moving or self.position.outcome) and self._accepts()

    @property
    def moving(self) -> bool:
        return self._motion is not None

    @property
    def clearing(self) -> bool:
        return self._drawn is not None

    def set(self, position: GameState, seats: Seats | None = None) -> None:
        """Jump to a position, cutting short any motion."""
        self.position, self._motion, self._drawn, self._cheering = position, None, None, ""
        self.seats, self.entry, self.caption, self.refusal = seats or self.seats, (), "", ""
        self.feedback.stop_motion()

    def begin(self, position: GameState) -> None:
        """Change to `position` at once, and start the motion of its last move."""
        view, entered, self._entered = self.game.view, self._entered == position.moves, ()
        self.set(position)
        self._start(view.move_scene(position, entered))

    async def come_to_rest(self) -> None:
        if self._motion:
            scene, began = self._motion
            for at, caption in scene.captions:
                await Pause(max(0, began + at - self.feedback.now()))
                self.caption = caption
                self.feedback.announce(caption)
            await Pause(max(0, began + scene.duration - self.feedback.now()))
        self._motion, self.caption = None, ""

    async def show(self, position: GameState) -> None:
        self.begin(position)
        await self.come_to_rest()

    async def clear(self, position: GameState, seats: Seats) -> None:
        """Change to `position` at once, then let the old pieces go."""
        old = self.position
        self.set(position)
        if old.ply:
            self._drawn = old
            self._start(self.game.view.clearing_scene(old))
            await self.come_to_rest()
        self._drawn, self.seats = None, seats

    async def replay(self, line: Sequence[GameState]) -> None:
        """Show again how the position came about, from the first of these boards on."""
        self.set(self.position)
        for before, after in pairwise(line):
            self._drawn = before
            await Pause(REPLAY_PAUSE)
            self._drawn = after
            self._start(self.game.view.move_scene(after, False))
            await self.come_to_rest()
        self._drawn = None

    def mark_ending(self, result: cues.Mood) -> None:
        self._cheering = result if result in ("win", "crown") else ""
        self.feedback.perform(cues.ending(result))

    def played_words(self) -> str:
        return self.game.view.played_words(self.position, self.seats[1 - self.position.mover])

    def press(self, control: Control, held_ms: float = 0, dragged: bool = False) -> None:
        """Call back once a move is whole. A refusal reaches the eye and the ear."""
        if self._diversion:
            self._diversion()
        elif self.accepting:
            self._interpret(control, looking=dragged or held_ms >= LOOK_MS)

    def divert(self, diversion: Callable[[], None] | None) -> None:
        """While the squares are not where they seem, a press calls this instead."""
        self._diversion = diversion

    def ready_for_help(self) -> bool:
        """Whether a hint would be about the board on show. If it would not, the board says so."""
        if self.entry:
            self._refuse(_("For a hint, first put that piece back."))
        return self.accepting and not self.entry

    @property
    def entry_words(self) -> str:
        """What to do next, while a move is half entered."""
        return self.game.view.entry_words(self.entry) if self.entry and not self._diversion else ""

    def _interpret(self, control: Control, looking: bool) -> None:
        meaning = self.game.view.interpret(self.position, self.entry, control)
        if isinstance(meaning, Refusal):
            self._refuse(meaning.words)
            self.feedback.perform(cues.refusal(control))
        elif not isinstance(meaning, Move):
            self.cursor = control
            self._enter(meaning)
        elif looking and "landing" in self.game.aids:
            self._refuse(_("That was only a look. Tap to play."))
        elif self.holds_back(meaning):
            self.cursor, self.refusal = control, ""
            self.feedback.perform(cues.refusal(control))
        else:
            self.cursor, self.entry, self.refusal = control, (), ""
            self._entered = (*self.position.moves, meaning)
            self._on_move(meaning)

    def _enter(self, entry: Entry) -> None:
        self.entry, self.refusal = entry, ""
        self.feedback.announce(
            self.game.view.entry_words(entry) if entry else _("Move taken back.")
        )

    def drag(self, control: Control) -> None:
        """A pointer went down on it and has left. That picks it up, if it can start a move."""
        if not self.accepting or self._diversion:
            return
        if control in self.entry[-1:]:  # A piece that has been slid is in the hand again.
            self._enter(self.entry[:1])
        elif len(self.entry) < 2:
            meaning = self.game.view.interpret(self.position, (), control)
            if not isinstance(meaning, Move | Refusal):
                self._enter(meaning)

    def point(self, control: Control | None) -> bool:
        """Whether anything changed."""
        before = self.cursor, self._pointing
        if control and control != self.cursor:
            self.refusal = ""
        self.cursor, self._pointing = control or self.cursor, control is not None
        return before != (self.cursor, self._pointing)

    def aim_at(self, move: Move) -> None:
        self.cursor, self.refusal = self.game.view.taps(move)[0], ""

    def forget_refusal(self) -> None:
        self.refusal = ""

    def key(self, key: str, on_board: bool) -> bool:
        """Whether the key was used."""
        grid = self.game.view.controls
        if key in ARROWS:
            row = next(number for number, controls in enumerate(grid) if self.cursor in controls)
            column = min(max(grid[row].index(self.cursor) + ARROWS[key][1], 0), len(grid[row]) - 1)
            self.point(grid[min(max(row + ARROWS[key][0], 0), len(grid) - 1)][column])
        elif key == "Escape" and self.entry:
            self._enter(())
        elif any(key in row for row in grid) or (on_board and key in ("Enter", " ")):
            self.point(self.cursor if key in ("Enter", " ") else key)
            self.press(self.cursor)
        else:
            return False
        return True

    def render(
        self,
        look: Look | None = None,
        badges: Badges | None = None,
        focus: bool = True,
        depth: int | None = None,
    ) -> Element:
        look = (look or Look())._replace(
            first_colour=self.seats[FIRST].colour, at_rest=not self.moving
        )
        if self.moving or self._drawn:
            look = look._replace(marks=())
        if accepting := self.accepting:
            landing = self._pointing and self.feedback.shows_landing
            look = look._replace(
                aim=None if badges else self.cursor, landing=landing, entry=self.entry
            )
        board = el(
            "div.board",
            board_svg(self.game.view, self._drawn or self.position, look),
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
        self.feedback.announce(words)

    def _start(self, scene: Scene) -> None:
        self._motion = scene, self.feedback.now()
        self.feedback.perform(scene)

    def _controls(
        self, accepting: bool, look: Look, badges: Badges, focus: bool
    ) -> Iterator[Content]:
        bare = Look(look.first_colour, entry=look.entry)
        for control, label, is_open in _meanings(self.game, self.position, bare):
            badge, words = badges.get(control, (None, ""))
            yield el(
                "button",
                badge,
                words and el("span.unseen", f"{label}. {words}"),
                type="button",
                data_move=control,
                data_part=f"move-{control}",
                data_open=accepting and is_open,
                data_focus=focus and control == self.cursor,
                tabindex=0 if control == self.cursor else -1,
                aria_label=None if words else label,
            )

    def _confetti(self) -> Element | None:
        outcome = self.position.outcome
        if not self._cheering or outcome is None or outcome.winner is None:
            return None
        piece = piece_icon(self.game, self.seats[outcome.winner].colour)
        if self._cheering == "crown":
            return el("div.confetti.crowned", [piece, CROWN] * CONFETTI, data_key="confetti")
        return el("div.confetti", [piece] * CONFETTI, data_key="confetti")


@cached_in_language
def _meanings(game: Game[Any], position: GameState, look: Look) -> list[tuple[Control, str, bool]]:
    """Each control, its label, and whether a tap on it would do anything."""
    view = game.view
    return [
        (
            control,
            view.control_label(position, control, look),
            not position.outcome
            and not isinstance(view.interpret(position, look.entry, control), Refusal),
        )
        for row in view.controls
        for control in row
    ]
