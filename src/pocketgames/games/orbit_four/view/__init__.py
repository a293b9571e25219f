"""Orbit Four's looks and words, as the shell asks for them."""

from pocketgames.base.markup import Content
from pocketgames.base.motion import Scene
from pocketgames.base.text import N_, _, listed, ngettext, sentences
from pocketgames.core.patterns import Win
from pocketgames.core.seat import Seat, Seats
from pocketgames.core.state import FIRST, IllegalMove, Move, Side
from pocketgames.core.view import Ending, Look, Turning, View
from pocketgames.games.orbit_four.engine.rings import (
    FILES,
    FINAL_SPINS,
    RANKS,
    SQUARES,
    square_after,
)
from pocketgames.games.orbit_four.rules import GRID, Orbit
from pocketgames.games.orbit_four.view import drawing, geometry, turning

TURNS_AHEAD = 3
WINS = {"spins": Win.SPINS, "own_goal": Win.OWN_GOAL, "placed": Win.LINE}


class OrbitView(View[Orbit]):
    """The flat board of two rings."""

    # Translators: the name of the player who has that colour, as in "Orange wins".
    colours = (N_("Orange"), N_("Blue"))
    # Translators: a colour, as in "Your colour: blue" and on a square for a screen reader.
    pieces = (N_("orange"), N_("blue"))
    inks = ("#ff9a2e", "#6cbcff")
    emoji = ("🟠", "🔵")
    columns = tuple(FILES)
    rows = tuple(reversed(RANKS))
    controls = GRID
    first_aim = "b3"
    instruction = N_(
        "Tap an empty square to play. The strip under the board turns it ahead. "
        "With a keyboard, use the arrow keys and Enter, and 0 to 3 to turn it."
    )
    sample = "b1 d2 b4 c1 c2 b3 d2"

    definitions = staticmethod(drawing.definitions)
    piece = staticmethod(drawing.emblem)
    centre = staticmethod(geometry.centre)
    clearing_scene = staticmethod(turning.lift_all)

    def drawing(self, position: Orbit, look: Look) -> tuple[str, Content]:
        return drawing.board(position, look, self.piece_squares(position, look))

    def piece_squares(self, position: Orbit, look: Look) -> list[str]:
        """Where each piece is drawn, in the order that they were placed."""
        return position.pieces()

    def turns_ahead(self, position: Orbit) -> range:
        """Three turns or, once those would fill the board, on through the final spins."""
        free = SQUARES - position.ply
        furthest = TURNS_AHEAD if free > TURNS_AHEAD else free + FINAL_SPINS
        return range(furthest + 1)

    def turning_scene(self, position: Orbit, look: Look, motion: Turning) -> Scene:
        return turning.look_ahead(self.piece_squares(position, look), look.marks, motion)

    def time_words(self, position: Orbit, turns: int) -> str:
        spin = turns - (SQUARES - position.ply)
        if spin > 0:
            return _("Final spin {number} of 5", number=spin)
        return ngettext("In {count} turn", "In {count} turns", turns)

    def first_tip(self, position: Orbit) -> str:
        """What the strip is for, at the player's second move."""
        if position.ply not in (2, 3):
            return ""
        return _("Tap 1, 2 or 3 to see where the pieces are going.")

    def turn_words(self, seat: Seat) -> str:
        """Whose move it is. In this game, "turn" is kept for what the board does."""
        return _("Your move") if seat.is_you else _("{name}’s move", name=seat.name)

    def move_scene(self, position: Orbit, entered: bool) -> Scene:
        return turning.turn(position)

    def control_label(self, position: Orbit, move: Move, look: Look) -> str:
        owner = position.owner(move)
        squares = {"square": move, "next": square_after(move, 1)}
        if look.ahead:
            content = self.square_words("." if owner is None else "xo"[owner], look)
            now = square_after(move, -look.ahead)
            # Translators: a square on the board some turns ahead. {colour} may be "empty".
            return _("{square}, {colour}, comes from {now}", square=move, colour=content, now=now)
        if owner is None:
            return _("{square}, empty, lands on {next}", **squares)
        colour = self.square_words("xo"[owner], look)
        return _("{square}, {colour}, moves to {next}", colour=colour, **squares)

    def played_words(self, position: Orbit, seat: Seat) -> str:
        placed = position.square_of(position.moves[-1])
        squares = {"square": placed, "next": square_after(placed, 1)}
        if seat.is_you:
            return _("You played {square}, and it landed on {next}.", **squares)
        return _("{name} played {square}, and it landed on {next}.", name=seat.name, **squares)

    def refusal_words(self, error: IllegalMove) -> str:
        if error.reason == "occupied":
            return _("{square} is taken.", square=error.move)
        return _("“{text}” is not a square from a1 to d4.", text=error.move)

    def ending(self, position: Orbit, seats: Seats) -> Ending:
        winner = position.outcome.winner if position.outcome else None
        if winner is None:
            return Ending(_draw_words(position))
        spans = [f"{line[0]}–{line[-1]}" for line in position.lines(winner)]
        where = ngettext(
            "The line is {lines}.", "The lines are {lines}.", len(spans), lines=listed(spans)
        )
        code = _code(position, winner)
        how = self._how_it_was_won(position, seats, winner) if position.has_last_move else ""
        return Ending(sentences(how, where), code, how, win=WINS[code])

    def _how_it_was_won(self, end: Orbit, seats: Seats, winner: Side) -> str:
        code = _code(end, winner)
        name = _(self.colours[seats[winner].colour])
        loser = seats[1 - winner]
        if code == "spins":
            return _("Final spin {number} decided it.", number=end.spins)
        if code == "placed":
            return _("{name} placed one more piece, and the board turned it into line.", name=name)
        if _was_forced(end):
            return _("{name}’s line was one turn away, and any move would finish it.", name=name)
        if loser.is_you:
            return _("Your own move turned {name}’s pieces into a line.", name=name)
        colour = _(self.colours[loser.colour])
        return _("{loser}’s own move turned those pieces into a line.", loser=colour)

    def in_hand(self, position: Orbit, side: Side) -> int:
        placed = len(position.moves[side::2])
        return SQUARES // 2 - placed


def _code(end: Orbit, winner: Side) -> str:
    """How a game was won, as a key of WINS."""
    if end.spins:
        return "spins"
    return "own_goal" if winner == end.mover else "placed"


def _was_forced(end: Orbit) -> bool:
    """Whether every other last move would have ended the game the same way."""
    before = type(end)().after(end.moves[:-1])
    return all(before.play(move).outcome == end.outcome for move in before.legal_moves())


def _draw_words(orbit: Orbit) -> str:
    if not orbit.lines(FIRST):
        return _("No line, even after five final spins.")
    if orbit.spins and orbit.has_last_move:
        return _("Final spin {number} made a line each.", number=orbit.spins)
    return _("The board turned, and both sides got a line.")
