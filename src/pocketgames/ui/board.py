"""A board that is played on by pointer, keys or screen reader, and calls back with each move."""

import functools
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.motion import Scene
from pocketgames.base.text import _, pgettext
from pocketgames.base.waiting import Pause
from pocketgames.core.game import Game
from pocketgames.core.marks import Lit, Marks, Outline, turns_ahead_of
from pocketgames.core.seat import Seats
from pocketgames.core.state import FIRST, GameState, Move, Side
from pocketgames.core.view import Control, Entry, Labels, Look, Refusal, Turning
from pocketgames.drawing.pictures import board_at, board_svg
from pocketgames.notation.records import write_record
from pocketgames.ui import cues
from pocketgames.ui.confetti import confetti
from pocketgames.ui.controls import ARROW_KEYS, Badges, control_beside, controls, open_controls
from pocketgames.ui.handling_words import (
    half_entered_words,
    looking_ahead_words,
    picked_square_words,
)
from pocketgames.ui.lookahead import Lookahead
from pocketgames.ui.parts import Words
from pocketgames.ui.shell import Shell
from pocketgames.ui.spoken_board import marks_words, squares_table
from pocketgames.ui.strip import stops, strip

LOOK_MS = 450  # A square that is held this long is being looked at, not played.
REPLAY_PAUSE = 350
PRESSING_KEYS = ("Enter", " ")


class RunningScene(NamedTuple):
    """A scene that is playing, and the time at which it began."""

    scene: Scene
    began: float


class LineIdentity(NamedTuple):
    """What stays the same about a marked line from move to move, until it is blocked."""

    squares: tuple[str, ...]
    side: Side
    straight_at: int  # In turns since the game began.
    is_blocked: bool


class Board:
    """The board on a screen: its position, marks and motion, and any move that is half entered."""

    def __init__(
        self,
        shell: Shell,
        game: Game[Any],
        position: GameState,
        seats: Seats,
        accepts: Callable[[], bool] = lambda: False,
        on_move: Callable[[Move], None] = lambda move: None,
    ) -> None:
        self.feedback = shell.feedback
        self.game = game
        self.position = position
        self.seats = seats
        self.lookahead = Lookahead(shell.feedback, shell.task(), self._animate_turning)
        self.cursor = game.view.first_aim  # The one control that Tab reaches.
        self.entry: Entry = ()
        self.caption = ""  # What the motion is showing.
        self.refusal = ""  # Why the last press played nothing.
        # A screen may set this, to stop a whole move before it is played.
        self.holds_back: Callable[[Move], bool] = lambda move: False
        self._accepts = accepts
        self._on_move = on_move
        self._marks: dict[GameState, Marks] = {}  # Those of one position, and only of that.
        self._toured: set[LineIdentity] = set()  # Those that the board has turned to by itself.
        self._picked: str | None = None  # A square that was tapped in the future.
        self._dwelling = False  # Whether a pointer or the keys have stayed on the board a while.
        self._dwell = shell.task()
        self._motion: RunningScene | None = None
        self._earlier: GameState | None = None  # It is drawn while it is cleared or replayed.
        self._entered: tuple[Move, ...] = ()  # The game, if its last move was just tapped in.
        self._ending_mood = ""
        self._diversion: Callable[[], None] | None = None

    @property
    def accepting(self) -> bool:
        """Whether a player here is to move."""
        return self._is_still and self._accepts()

    @property
    def moving(self) -> bool:
        return self._motion is not None

    @property
    def shows_earlier(self) -> bool:
        """Whether an earlier position is on show, to be cleared or replayed."""
        return self._earlier is not None

    @property
    def marks(self) -> Marks:
        return self._marks.get(self.position, ())

    @property
    def can_turn(self) -> bool:
        """Whether this game's board turns."""
        return bool(self.game.view.turns_ahead(self.position))

    def set(self, position: GameState, seats: Seats | None = None) -> None:
        """Jump to a position, cutting short any motion."""
        self.position = position
        self.seats = seats or self.seats
        self.entry = ()
        self.caption = ""
        self.refusal = ""
        self._ending_mood = ""
        self._motion = None
        self._earlier = None
        self._picked = None
        self.lookahead.reset()
        self.point(None)
        self.feedback.stop_motion()

    def mark(self, marks: Marks, again: bool = False) -> None:
        """Mark this position, and turn to any new line ahead. With `again`, to known ones too."""
        if marks == self.marks and not again:
            return
        self._marks = {self.position: marks}
        self._picked = None
        lines_ahead = [mark for mark in marks if isinstance(mark, Outline) and mark.turns]
        identities = {_identity(self.position, line) for line in lines_ahead}
        has_new_line = not identities.issubset(self._toured)
        if lines_ahead and (again or has_new_line):
            self._toured.update(identities)
            self.lookahead.tour(sorted({line.turns for line in lines_ahead}))
        elif marks or self.lookahead.touring:
            self.lookahead.turn(0)

    def begin(self, position: GameState) -> None:
        """Change to `position` at once, and start the motion of its last move."""
        entered = self._entered == position.moves
        self._entered = ()
        self.set(position)
        self._start(self.game.view.move_scene(position, entered))

    async def come_to_rest(self) -> None:
        """Wait until the motion has ended, and show each of its captions on the way."""
        if self._motion:
            scene, began = self._motion
            for at, caption in scene.captions:
                await Pause(max(0, began + at - self.feedback.now()))
                self.caption = caption
                self.feedback.announce(caption)
            await Pause(max(0, began + scene.duration - self.feedback.now()))
        self._motion = None
        self.caption = ""

    async def show(self, position: GameState) -> None:
        """Change to `position`, and wait while its last move plays out."""
        self.begin(position)
        await self.come_to_rest()

    async def clear(self, position: GameState, seats: Seats) -> None:
        """Change to `position` at once, then let the old pieces go."""
        old = self.position
        self.set(position)
        self._toured.clear()
        if old.ply:
            self._earlier = old
            self._start(self.game.view.clearing_scene(old))
            await self.come_to_rest()
        self._earlier = None
        self.seats = seats

    async def replay(self, line: Sequence[GameState]) -> None:
        """Show again how the position came about, from the first of these boards on."""
        self.set(self.position)
        entered = False  # No part of these moves has just been made by hand.
        for before, after in pairwise(line):
            self._earlier = before
            await Pause(REPLAY_PAUSE)
            self._earlier = after
            self._start(self.game.view.move_scene(after, entered))
            await self.come_to_rest()
        self._earlier = None

    def mark_ending(self, result: cues.Mood) -> None:
        """Play the tune and the sway of an ending, and throw confetti after a win."""
        self._ending_mood = result
        self.feedback.perform(cues.ending(result))

    def played_words(self) -> str:
        """The last move in words, for a screen reader."""
        return self.game.view.played_words(self.position, self.seats[1 - self.position.mover])

    def marks_words(self) -> str:
        return marks_words(self.game, self.position, self.marks, self.seats)

    def words_over(self, words: Words) -> Words:
        """A screen's words, with whatever the player's own handling of the board has to add."""
        view = self.game.view
        turns = self.lookahead.turns
        if turns and self.lookahead.by_player:
            return looking_ahead_words(
                words, view, self.position, self.marks, turns, may_move=self.accepting
            )
        if self._picked:
            return picked_square_words()
        if self.entry:
            mover = self.seats[self.position.mover]
            return half_entered_words(words, view, self.entry, self.marks, mover)
        return words

    def press(self, control: Control, held_ms: float = 0, dragged: bool = False) -> None:
        """Take a tap on a control, and call back if it completes a move."""
        if self._diversion:
            self._diversion()
        elif self.lookahead.seen:
            self._pick(control)
        elif self.accepting:
            self.lookahead.reset()
            self._picked = None
            self._interpret(control, looking=dragged or held_ms >= LOOK_MS)

    def divert(self, diversion: Callable[[], None] | None) -> None:
        """Have every press call `diversion` instead, until this is called with None."""
        self._diversion = diversion

    def on_ahead(self, turns: str) -> None:
        """Turn the board to a stop of the strip."""
        if self._is_still:
            self._picked = None
            self.lookahead.turn(int(turns))
            self._announce_time()

    def ready_for_help(self) -> bool:
        """Whether a hint would be about the board on show. If it would not, the board says so."""
        if self.entry:
            self._refuse(_("For a hint, first put that piece back."))
        return self.accepting and not self.entry

    def drag(self, control: Control) -> None:
        """Pick up the piece that a held pointer has just left, if it can start a move."""
        if not self.accepting or self.lookahead.seen:
            return
        if self.entry and control == self.entry[-1]:
            self._enter(self.entry[:1])  # A piece that has been slid is in the hand again.
        elif len(self.entry) < 2:
            meaning = self.game.view.interpret(self.position, (), control)
            if not isinstance(meaning, Move | Refusal):
                self._enter(meaning)

    def point(self, control: Control | None) -> bool:
        """Move the cursor, or leave the board. Returns whether anything changed."""

        async def dwell() -> None:
            await Pause(LOOK_MS)
            self._dwelling = True

        before = self.cursor, self._dwelling
        if control is None:
            self._dwell.stop()
            self._dwelling = False
        elif self.can_turn and self.feedback.shows_landing and not self._dwelling:
            self._dwell.start(dwell())
        if control and control != self.cursor:
            self.cursor = control
            self.refusal = ""
        return before != (self.cursor, self._dwelling)

    def aim_at(self, move: Move) -> None:
        """Put the cursor on the first control of a move."""
        self.cursor = self.game.view.taps(move)[0]
        self.refusal = ""

    def forget_refusal(self) -> None:
        self.refusal = ""

    def key(self, key: str, on_board: bool) -> bool:
        """Act on a key. Returns whether it was used."""
        view = self.game.view
        if key in ARROW_KEYS:
            self.point(control_beside(view, self.cursor, key))
        elif key == "Escape" and not self.lookahead.is_now:
            self.on_ahead("0")
        elif key == "Escape" and self.entry:
            self._enter(())
        elif key in PRESSING_KEYS and on_board:
            self.point(self.cursor)
            self.press(self.cursor)
        elif any(key in row for row in view.controls):  # Such as a column's number.
            self.point(key)
            self.press(self.cursor)
        elif self.can_turn and key in map(str, stops(view, self.position, self._look())):
            self.on_ahead(key)
        else:
            return False
        return True

    def render(
        self,
        labels: Labels = "squares",
        aim: Control | None = None,
        badges: Badges | None = None,
        focus: bool = True,
        depth: int | None = None,
    ) -> Content:
        """Draw the board with its controls, its strip and any confetti.

        `aim` is where a bot is pointing, and `depth` how far it last looked.
        """
        view = self.game.view
        turns = self.lookahead.turns
        now = self._look()._replace(labels=labels, aim=aim)
        if self.accepting and not (badges or turns):
            now = now._replace(aim=self.cursor)
        shown, look = board_at(self._earlier or self.position, now, turns)
        visible = view.board_during(shown, look.entry)
        open_ones = open_controls(view, self.position, self.entry, turns) if self.accepting else ()
        badges_shown = badges if badges and not turns else {}
        buttons = controls(self.game, visible, look, open_ones, badges_shown, self.cursor, focus)
        board = el(
            "div.board",
            board_svg(view, shown, look),
            buttons,
            role="group",
            aria_label=_("{game} board", game=_(self.game.name)),
            aria_description=_(view.instruction),
            data_board=True,
            data_record=write_record(self.game, self.position),
            data_status=self.position.status,
            data_your_turn=self.accepting and self.lookahead.is_now,
            data_takes_taps=bool(self.accepting or self.lookahead.seen or self._diversion),
            data_turns_ahead=turns if self.can_turn else None,
            data_depth=depth or None,
            data_part="board",
        )
        squares = squares_table(self.game, visible.board, look.first_colour)
        spoken = el("div.unseen", el("p", self.marks_words() if now.marks else ""), squares)
        return el("div.stage", board, self._strip(), spoken), self._confetti()

    @property
    def _is_still(self) -> bool:
        """Whether an unfinished game's own position is on show, with no move playing out."""
        return not (self.moving or self._earlier or self.position.outcome)

    def _look(self) -> Look:
        """How the present board looks, with its marks for all times."""
        marks: Marks = ()
        if not (self.moving or self._earlier):
            marks = self.marks + _lit_lines(self.game, self.position)
        colour = self.seats[FIRST].colour
        return Look(
            colour, entry=self.entry, marks=marks, picked=self._picked, at_rest=not self.moving
        )

    def _strip(self) -> Content:
        """Draw the strip. It pictures a marked line, or where the pointer's square will go."""
        if not self.can_turn:
            return None
        look = self._look()
        pictured = any(map(turns_ahead_of, look.marks))
        if not (look.marks or look.picked) and self._previews_landing:
            pictured = True
            if self.game.view.board_during(self.position, self.entry).owner(self.cursor) is None:
                look = look._replace(picked=self.cursor)
        return strip(self.game.view, self.position, look, self.lookahead.turns, pictured)

    @property
    def _previews_landing(self) -> bool:
        return self._dwelling and self.accepting and self.lookahead.is_now

    def _animate_turning(self, turning: Turning) -> None:
        shown, look = board_at(self.position, self._look(), turning.end)
        self.feedback.perform(self.game.view.turning_scene(shown, look, turning))

    def _announce_time(self) -> None:
        words = self.words_over(Words(pgettext("on the strip", "Now")))
        self.feedback.announce(words.spoken)

    def _pick(self, control: Control) -> None:
        """Bring an empty square that was tapped in the future back to now. It is not played."""
        square = self.position.square_after(control, -self.lookahead.seen)
        meaning = self.game.view.interpret(self.position, self.entry, square)
        if self.accepting and isinstance(meaning, Move):
            self.cursor = square
            self._picked = square
            self.lookahead.bring_back()
            self.feedback.announce(_("{square} gets there.", square=square), _("Tap it to play."))
        else:
            self.on_ahead("0")

    def _interpret(self, control: Control, looking: bool) -> None:
        """Refuse a tap, add it to the half-entered move, or play the move that it completes."""
        meaning = self.game.view.interpret(self.position, self.entry, control)
        if isinstance(meaning, Refusal):
            self._refuse(meaning.words)
            self.feedback.perform(cues.refusal(control))
        elif not isinstance(meaning, Move):
            self.cursor = control
            self._enter(meaning)
        elif looking and "landing" in self.game.aids:
            self._refuse(_("That was only a look. Tap to play."))
        else:
            self.cursor = control
            self.entry = ()
            self.refusal = ""
            if self.holds_back(meaning):
                self.feedback.perform(cues.refusal(control))
            else:
                self._entered = (*self.position.moves, meaning)
                self._on_move(meaning)

    def _enter(self, entry: Entry) -> None:
        """Change the half-entered move, and say what comes next."""
        self.entry = entry
        self.refusal = ""
        self.lookahead.reset()
        self._picked = None
        words = self.words_over(Words(""))
        self.feedback.announce(words.spoken if entry else _("Move taken back."))
        if words.headline:
            self.feedback.read(words.headline)

    def _refuse(self, words: str) -> None:
        self.refusal = words
        self.feedback.announce(words)

    def _start(self, scene: Scene) -> None:
        self._motion = RunningScene(scene, self.feedback.now())
        self.feedback.perform(scene)

    def _confetti(self) -> Element | None:
        outcome = self.position.outcome
        if outcome is None or outcome.winner is None:
            return None
        return confetti(self.game, self.seats[outcome.winner].colour, self._ending_mood)


def _identity(position: GameState, line: Outline) -> LineIdentity:
    turned = position.turned(line.turns)
    other_side = 1 - line.side
    is_blocked = any(turned.owner(square) == other_side for square in line.squares)
    return LineIdentity(line.squares, line.side, turned.turns, is_blocked)


@functools.lru_cache(maxsize=4)
def _lit_lines(game: Game[Any], position: GameState) -> Marks:
    """Marks that light a finished game's whole lines, so that the rest dims."""
    lines = game.teacher.made(position) if position.outcome else ()
    return tuple(Lit(square) for line in lines for square in line.squares)
