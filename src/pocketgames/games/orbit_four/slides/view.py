"""What slides add to Orbit Four's looks: a move of three taps, its motion, and its words."""

from pocketgames.base.markup import Content, el, outline
from pocketgames.base.motion import Scene
from pocketgames.base.text import N_, _, sentences
from pocketgames.core.seat import Seat
from pocketgames.core.state import IllegalMove, Move
from pocketgames.core.view import Control, Entry, Look, Refusal
from pocketgames.games.orbit_four.engine.rings import square_after
from pocketgames.games.orbit_four.rules import Orbit
from pocketgames.games.orbit_four.slides.rules import Sliding, slide_of
from pocketgames.games.orbit_four.view import OrbitView, drawing, turning
from pocketgames.games.orbit_four.view.geometry import PIECE_RADIUS, centre


class SlidingView(OrbitView):
    """Orbit Four's board, on which a move may take three taps."""

    instruction = N_(
        "Tap an empty square to place. To slide first, tap one of the other side’s pieces, and "
        "then a square beside it. With a keyboard, use the arrow keys, Enter and Escape."
    )

    def interpret(self, position: Orbit, entry: Entry, control: Control) -> Entry | Move | Refusal:
        if control in entry[-1:]:
            return ()
        if len(entry) == 2:
            return super().interpret(position, (), f"{entry[0]}-{entry[1]}/{control}")
        if position.owner(control) == 1 - position.mover:
            stuck = Refusal(_("That piece has no free square beside it."))
            return (control,) if _ends(position, control) else stuck
        if not entry:
            return super().interpret(position, (), control)
        return (
            (*entry, control)
            if control in _ends(position, entry[0])
            else Refusal(self.entry_words(entry))
        )

    def taps(self, move: Move) -> Entry:
        return tuple(move.replace("/", "-").split("-"))

    def entry_words(self, entry: Entry) -> str:
        if len(entry) == 1:
            return _(
                "Tap a free square beside this piece to slide it there. To let go, tap the piece."
            )
        return _("Now place your piece. To undo the slide, tap the slid piece.")

    def move_name(self, move: Move) -> str:
        return move.replace("-", "→").replace("/", " + ")

    def control_label(self, position: Orbit, move: Move, look: Look) -> str:
        if len(look.entry) == 2 and isinstance(position, Sliding):
            theirs = position.theirs_after((look.entry[0], look.entry[1]))
            position = Sliding(position.moves, None, position.mine, theirs)
        label = super().control_label(position, move, look)
        if len(look.entry) == 1 and move in _ends(position, look.entry[0]):
            return _("{square}, slide here", square=move)
        return label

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

    def drawing(self, position: Orbit, look: Look) -> tuple[str, Content]:
        entry, ends = look.entry, _ends(position, look.entry[0]) if len(look.entry) == 1 else []
        if look.landing and look.aim in ends:  # It is being dragged there.
            entry = (*entry, look.aim)
        moved = {entry[0]: entry[-1]} if entry else {}
        squares = [moved.get(square, square) for square in position.pieces()]
        box, board = drawing.board(
            position, look._replace(landing=look.landing and not ends), squares
        )
        traces = [_target(end) for end in ends if end not in entry and not look.ahead]
        if entry:
            start, end = (square_after(square, look.ahead) for square in (entry[0], entry[-1]))
            traces.append(_trace(start, end, "#fff"))
        elif (
            position.has_last_move
            and look.at_rest
            and not (look.marks or position.outcome)
            and (slide := slide_of(position.moves[-1]))
        ):
            turns = 1 + position.spins + look.ahead
            traces.append(
                _trace(square_after(slide[0], turns), square_after(slide[1], turns), "#aab0d8")
            )
        return box, (el("g", board, data_entering=bool(entry)), el("g", traces))

    def move_scene(self, position: Orbit, entered: bool) -> Scene:
        return turning.turn(position, None if entered else slide_of(position.moves[-1]))


def _ends(position: Orbit, start: str) -> list[str]:
    assert isinstance(position, Sliding)
    return [end for square, end in position.slides() if square == start]


def _target(square: str) -> Content:
    x, y = centre(square)
    return el("circle.marked", cx=x, cy=y, r=13, fill="#fff", data_target=square)


def _trace(start: str, end: str, colour: str) -> Content:
    """A dotted ring round the piece, and a trail from where it would otherwise be."""
    first, last = complex(*centre(start)), complex(*centre(end))
    dotted = outline(colour, 5) | {"stroke_dasharray": "0.1 10.4"}
    ring = el("circle", cx=last.real, cy=last.imag, r=PIECE_RADIUS + 8, **dotted)
    if start == end:
        return el("g.marked", ring, data_slide=start)
    way = (last - first) / abs(last - first)
    tail, tip = first + way * (PIECE_RADIUS - 12), last - way * (PIECE_RADIUS + 8)
    trail = el(
        "path", d=f"M{tail.real:.0f} {tail.imag:.0f} {tip.real:.0f} {tip.imag:.0f}", **dotted
    )
    return el("g.marked", ring, trail, data_slide=f"{start}-{end}")
