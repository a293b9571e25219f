"""What slides add to Orbit Four's looks: a move of three taps, its motion, and its words."""

from dataclasses import replace

from pocketgames.base.markup import Content, el, outline
from pocketgames.base.motion import Scene
from pocketgames.base.text import N_, _, sentences
from pocketgames.core.marks import Slide
from pocketgames.core.seat import Seat
from pocketgames.core.state import IllegalMove, Move
from pocketgames.core.view import Control, Entry, Look, Refusal
from pocketgames.drawing.overlay import slide_arrow
from pocketgames.games.orbit_four.engine.rings import BITS
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.slides.rules import Sliding, slide_of
from pocketgames.games.orbit_four.view import OrbitView, turning
from pocketgames.games.orbit_four.view.geometry import centre

SLIDE_TAPS = 2  # One on the piece, and one on the square that it slides to.


class SlidingView(OrbitView):
    """Orbit Four's board, on which a move may take three taps."""

    instruction = N_(
        "Tap an empty square to place. To slide first, tap one of the other side’s pieces, and "
        "then a square beside it. The strip under the board turns it ahead. With a keyboard, use "
        "the arrow keys, Enter and Escape, and 0 to 3 to turn it."
    )

    def interpret(self, position: Orbit, entry: Entry, control: Control) -> Entry | Move | Refusal:
        """What a tap amounts to, in a move of one tap or three.

        A move with a slide, such as "c2-c1/b3", is a tap on the other side's piece (c2), one on
        the square that it slides to (c1), and one on the square for the new piece (b3).
        """
        if entry and control == entry[-1]:  # A second tap puts the piece back.
            return ()
        if len(entry) == SLIDE_TAPS:
            start, end = entry
            return super().interpret(position, entry=(), control=f"{start}-{end}/{control}")
        is_other_sides_piece = position.owner(control) == 1 - position.mover
        if is_other_sides_piece:  # The tap picks it up, in the place of any picked up before.
            if not _ends(position, control):
                return Refusal(_("That piece has no free square beside it."))
            return (control,)
        if not entry:
            return super().interpret(position, entry=(), control=control)
        if control in _ends(position, entry[0]):
            return (*entry, control)
        return Refusal(self.entry_words(entry))

    def taps(self, move: Move) -> Entry:
        return tuple(move.replace("/", "-").split("-"))

    def entry_words(self, entry: Entry) -> str:
        if len(entry) == 1:
            return _("Tap a free square beside it.")
        return _("Now place your piece.")

    def move_name(self, move: Move) -> str:
        return move.replace("-", "→").replace("/", " + ")

    def control_label(self, position: Orbit, move: Move, look: Look) -> str:
        if move in _ends_on_offer(position, look):
            return _("{square}, slide here", square=move)
        return super().control_label(position, move, look)

    def played_words(self, position: Orbit, seat: Seat) -> str:
        slid = ""
        if slide := slide_of(position.moves[-1]):
            slid = _("The piece on {square} slid to {next}.", square=slide[0], next=slide[1])
        return sentences(slid, super().played_words(position, seat))

    def refusal_words(self, error: IllegalMove) -> str:
        if error.reason == "bad_slide":
            return _(
                "“{text}” does not slide a piece of the other side to a free square beside it.",
                text=error.move,
            )
        return super().refusal_words(error)

    def board_during(self, position: Orbit, entry: Entry) -> Orbit:
        if len(entry) < SLIDE_TAPS:
            return position
        start, end = entry[0], entry[1]
        return replace(position, theirs=position.theirs ^ BITS[start] ^ BITS[end])

    def piece_squares(self, position: Orbit, look: Look) -> list[str]:
        """Where each piece is drawn, in the order that they were placed.

        A slide that is being entered is not in the position yet, so its piece is moved here.
        """
        squares = position.pieces()
        if not look.entry:
            return squares
        start = look.entry[0]
        end = look.entry[-1]  # The same as `start`, while the piece is only picked up.
        return [end if square == start else square for square in squares]

    def first_tip(self, position: Orbit) -> str:
        """How to slide, until the side to move has tried it."""
        assert isinstance(position, Sliding)
        own_moves = position.moves[position.mover :: 2]
        if any(map(slide_of, own_moves)) or not position.slides():
            return ""
        return _("You may slide one of their pieces first. Tap it, then a square beside it.")

    def drawing(self, position: Orbit, look: Look) -> tuple[str, Content]:
        """The board, with dots where a picked-up piece may slide, and the last slide's arrow."""
        ends = _ends_on_offer(position, look)
        if look.aim in ends:  # The piece is being dragged there, so it is drawn as slid.
            look = look._replace(entry=(*look.entry, look.aim))
        box, board = super().drawing(position, look)
        has_arrow = any(Slide(look.entry[0], end) in look.marks for end in ends)
        targets = []
        if not has_arrow:  # Beside the coach's arrow, dots would invite other slides.
            # No dot is drawn on top of a piece that is being dragged over its square.
            targets = [_target(end) for end in ends if end not in look.entry]
        return box, (
            el("g", board, data_entering=bool(look.entry)),
            el("g", targets, _in_hand(look.entry)),
            el("g", None if look.at_rest else _last_slide(position)),
        )

    def move_scene(self, position: Orbit, entered: bool) -> Scene:
        slide = None if entered else slide_of(position.moves[-1])
        scene = turning.turn(position, slide)
        if slide:
            scene = scene._replace(captions=((0, _("First, a slide")), *scene.captions))
        return scene


def _ends(position: Orbit, start: str) -> list[str]:
    """The squares to which the piece on `start` can slide."""
    assert isinstance(position, Sliding)
    return [end for square, end in position.slides() if square == start]


def _ends_on_offer(position: Orbit, look: Look) -> list[str]:
    """Where the piece that has been picked up may go, while the board shows the present."""
    if len(look.entry) != 1 or look.ahead:
        return []
    return _ends(position, look.entry[0])


def _target(square: str) -> Content:
    """A dot on a square to which the picked-up piece may slide."""
    x, y = centre(square)
    return el("circle.marked", cx=x, cy=y, r=13, fill="#fff", data_target=square)


def _in_hand(entry: Entry) -> Content:
    """Corners round the piece that has been picked up or slid, which a tap puts back."""
    if not entry:
        return None
    x, y = centre(entry[-1])
    corners = "M-42-24v-18h18M24-42h18v18M42 24v18h-18M-24 42h-18v-18"
    place = f"translate({x} {y})"
    return el(
        "path.marked", d=corners, transform=place, **outline("#fff", 5), data_slide="-".join(entry)
    )


def _last_slide(position: Orbit) -> Content:
    """The last slide's arrow. It shows only in the motion: the turn would leave it behind."""
    slide = slide_of(position.moves[-1]) if position.moves else None
    if not slide:
        return None
    start, end = (complex(*centre(square)) for square in slide)
    return el("g", slide_arrow(start, end), opacity=0, data_part="last-slide")
