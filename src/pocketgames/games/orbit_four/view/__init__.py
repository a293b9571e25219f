"""Orbit Four's looks and words, as the shell asks for them."""

from pocketgames.core.state import Move
from pocketgames.core.view import Look, View
from pocketgames.games.orbit_four import how_to_play
from pocketgames.games.orbit_four.engine.rings import (
    FILES,
    FINAL_SPINS,
    RANKS,
    SQUARES,
    square_after,
)
from pocketgames.games.orbit_four.rules import GRID, Orbit
from pocketgames.games.orbit_four.view import drawing, turning

ORDINALS = ("first", "second", "third", "fourth", "fifth")


class OrbitView(View[Orbit]):
    colours = ("Orange", "Blue")
    columns = tuple(FILES)
    rows = tuple(reversed(RANKS))
    controls = GRID
    first_aim = "b3"
    instruction = (
        "Tap an empty square, or hold it to see where the piece will land. "
        "With a keyboard, use the arrow keys and Enter."
    )
    sample = "b1 d2 b4 c1 c2 b3 d2"
    rules = how_to_play.RULES
    tips = how_to_play.TIPS
    turns = True

    definitions = staticmethod(drawing.definitions)
    piece = staticmethod(drawing.emblem)
    drawing = staticmethod(drawing.board)
    move_scene = staticmethod(turning.turn)
    clearing_scene = staticmethod(turning.lift_all)

    def control_label(self, position: Orbit, move: Move, look: Look) -> str:
        owner = position.owner(move)
        if owner is None:
            return f"{move}, empty, lands on {square_after(move, 1)}"
        colour = self.square_words("xo"[owner], look)
        return f"{move}, {colour}, moves to {square_after(move, 1)}"

    def last_move_words(self, position: Orbit) -> str:
        move = position.moves[-1]
        return f"{move}, and it landed on {square_after(move, 1)}"

    def ending_words(self, position: Orbit, first_colour: int) -> str:
        winner = position.outcome.winner if position.outcome else None
        when = f"{ORDINALS[position.spins - 1]} final spin" if position.spins else "turn"
        if winner is None and position.lines(0):
            return f"The {when} made a line each."
        if winner is None:
            return f"No line, even after {FINAL_SPINS} final spins."
        spans = [f"{line[0]} to {line[-1]}" for line in position.lines(winner)]
        where, several = " and ".join(spans), len(spans) > 1
        if winner == position.mover and not position.spins:
            won, lost = (self.colours[side ^ first_colour] for side in (winner, 1 - winner))
            subject = f"lines, {where}, were" if several else f"line, {where}, was"
            return f"{won}’s {subject} made on {lost}’s turn."
        return f"The {when} made {'lines' if several else 'a line'} from {where}."

    def in_hand(self, position: Orbit, side: int) -> int:
        return SQUARES // 2 - (position.ply + 1 - side) // 2
