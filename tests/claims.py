"""What each of the coach's sentences claims, checked from the rules alone."""

import functools
from itertools import pairwise

from pocketgames.core.marks import Arrow, Line, Piece, Placing, Square
from pocketgames.core.state import DRAW, Outcome

EDGE = ["a1", "b1", "c1", "d1", "d2", "d3", "d4", "c4", "b4", "a4", "a3", "a2"]
CENTRE = ["b2", "c2", "c3", "b3"]


def owner(position, square):
    width = 7 if len(position.board) == 42 else 4
    row = len(position.board) // width - int(square[1])
    return {"x": 0, "o": 1}.get(position.board[row * width + ord(square[0]) - ord("a")])


def shifted(square, rows):
    return f"{square[0]}{int(square[1]) + rows}"


def turned(square, turns):
    ring = CENTRE if square in CENTRE else EDGE
    return ring[(ring.index(square) + turns) % len(ring)]


def children(position):
    return [position.play(move) for move in position.legal_moves()]


def within_reach(position):
    return {position.square_of(move) for move in position.legal_moves()}


def forces_win(position, side, moves):
    if position.outcome or not moves:
        return position.outcome == Outcome(side)
    results = (forces_win(child, side, moves - 1) for child in children(position))
    return any(results) if position.mover == side else all(results)


def of_kind(explanation, kind):
    return [mark for mark in explanation.marks if isinstance(mark, kind)]


def is_straight(squares):
    steps = {(ord(b[0]) - ord(a[0]), int(b[1]) - int(a[1])) for a, b in pairwise(squares)}
    return len(squares) == 4 and len(steps) == 1 and max(map(abs, *steps)) == 1


def gaps(explanation, position=None):
    """The empty squares of the marked lines, which must hold nothing of the other side's."""
    position, found = position or explanation.position, []
    for line in of_kind(explanation, Line):
        assert is_straight(line.squares)
        assert all(owner(position, square) != 1 - explanation.side for square in line.squares)
        found.append([square for square in line.squares if owner(position, square) is None])
    return found


def threat_squares(explanation, position=None):
    found = gaps(explanation, position)
    assert found and all(len(empty) == 1 for empty in found)
    return sorted({empty[0] for empty in found})


def two_threats(squares, reach):
    stacked = len(squares) == 2 and squares[0] in reach and squares[1] == shifted(squares[0], 1)
    return stacked or len(set(squares) & reach) >= 2


def check_four(explanation, line):
    pattern, side, position = explanation[:3]
    reach = within_reach(position)
    if pattern in ("run", "trap"):
        steps, rest = of_kind(explanation, Placing), line[line.index(position) :]
        for number, (step, before) in enumerate(zip(steps, rest, strict=False), start=1):
            assert step == (before.square_of(rest[number].moves[-1]), before.mover, number)
        assert threat_squares(explanation, rest[len(steps)]) and forces_win(rest[1], side, 4)
        if pattern == "run":
            assert [not c.winning_moves() for c in children(rest[1])].count(True) == 1
        return
    squares = threat_squares(explanation)
    assert squares == sorted(mark.square for mark in of_kind(explanation, Square))
    if pattern in ("four", "three", "under"):
        assert position.mover == side and squares[0] in reach
        assert pattern != "three" or squares[0] in within_reach(line[0])
        assert pattern != "under" or shifted(squares[0], -1) == line[0].square_of(
            position.moves[-1]
        )
    else:
        assert pattern in ("double", "stacked", "squeeze")
        assert position.mover != side
        assert pattern != "double" or (len(squares) >= 2 and set(squares) <= reach)
        assert pattern != "stacked" or (two_threats(squares, reach) and squares[1] not in reach)
        assert pattern != "squeeze" or set(squares) == {shifted(square, 1) for square in reach}
        assert forces_win(position, side, 2)


def check_orbit(explanation, line):
    pattern, side, position = explanation[:3]
    end, (four,) = line[-1], of_kind(explanation, Line)
    pieces, empty = ([mark.square for mark in of_kind(explanation, k)] for k in (Piece, Square))
    turns = end.ply - position.ply + end.spins
    assert is_straight(four.squares) and {owner(end, square) for square in four.squares} == {side}
    assert {turned(square, turns) for square in pieces + empty} == set(four.squares)
    assert {owner(position, s) for s in pieces} == {side} and len(pieces) >= 3
    assert all(owner(position, square) is None for square in empty)
    for arrow in of_kind(explanation, Arrow):
        assert arrow.squares == tuple(turned(arrow.squares[0], n) for n in range(turns + 1))
    if pattern in ("late_block", "carried_off"):
        block = dict(explanation.fields)["move"]
        starts = {arrow.squares[0] for arrow in of_kind(explanation, Arrow)}
        assert block == line[1].moves[-1] and turned(block, position.ply - line[0].ply) in starts
    match pattern:
        case "turn_line":
            assert turns == 1 and position.mover == side and not end.spins
        case "set_up":
            assert forces_win(line[-3], side, 2)
        case "own_move":
            assert line[-2].mover != side and not end.spins
            assert explanation.voice != "allowed" or line[0].ply < end.ply - 1
        case "unanswered":
            assert len(line) == 2 and len(pieces) == 4 and position is line[0]
            assert {child.outcome for child in children(position)} == {Outcome(side), DRAW}
        case "chain":
            assert set(four.squares) <= set(EDGE) and not end.spins
        case "spins":
            assert end.spins and "." not in end.board
        case "late_block":
            assert turned(line[1].moves[-1], len(line)) == turned(empty[0], turns)
        case _:
            assert pattern == "carried_off" and line[1].moves[-1] in four.squares
            assert turned(line[1].moves[-1], len(line) - 1) not in four.squares


def check_demonstration(shown):
    line = list(shown.line)
    assert line[-1].outcome and all(b.moves[:-1] == a.moves for a, b in pairwise(line))
    for explanation in shown.explanations:
        assert explanation.marks and explanation.position in line
        assert line[-1].outcome == Outcome(explanation.side)
        if explanation.voice in ("allowed", "missed"):
            assert (line[0].mover == explanation.side) == (explanation.voice == "missed")
        (check_four if len(line[0].board) == 42 else check_orbit)(explanation, line)


def check_pointer(explanation, best):
    pattern, side, position = explanation[:3]
    if pattern in ("double", "stacked", "squeeze"):
        check_four(explanation, [position])
        return
    if pattern == "hint_race":  # It marks both sides' lines.
        assert position.play(best).outcome and side == position.mover
        return
    mine = side == position.mover
    assert mine != (
        pattern[5:] in ("stop", "prevent", "under", "spoil", "too_late", "too_many", "watch")
    )
    if len(position.board) == 16:
        turns, pieces = dict(explanation.fields).get("count"), of_kind(explanation, Piece)
        side ^= pattern == "hint_look"  # Its only marks are the other side's open threats.
        for line in of_kind(explanation, Line)[:1]:
            sources = [turned(square, -turns) for square in line.squares]
            held = {s for s in sources if owner(position, s) is not None}
            assert held <= {p.square for p in pieces} and {owner(position, s) for s in held} == {
                side
            }
            assert len(held) == 4 or pattern != "hint_too_late"
            assert pattern != "hint_stop" or best in sources
        assert pattern != "hint_too_many" or forces_win(position, side, 2)
        assert all(mark.square in CENTRE for mark in of_kind(explanation, Square))
        assert pattern != "hint_too_late" or forces_win(position, side, 1)
    elif pattern in ("hint_finish", "hint_stop"):
        assert set(threat_squares(explanation)) <= within_reach(position)
        assert position.square_of(best) in threat_squares(explanation)
    elif pattern == "hint_under":
        under = {shifted(square, -1) for square in threat_squares(explanation)}
        assert under <= within_reach(position) - {position.square_of(best)}
    elif pattern in ("hint_double", "hint_prevent"):
        assert mine or any(position.square_of(best) in empty for empty in gaps(explanation))
        assert any(
            all(len(set(empty) - {disc}) == 1 for empty in gaps(explanation))
            and two_threats(
                sorted({s for empty in gaps(explanation) for s in empty} - {disc}),
                within_reach(position) - {disc} | {shifted(disc, 1)},
            )
            for disc in within_reach(position)
        )
    elif pattern == "hint_wait":
        assert not position.winning_moves() and not any(
            c.winning_moves() for c in children(position)
        )
    else:
        assert all(gaps(explanation))


def check_reason(position, hint):
    after = position.play(hint.move)
    match hint.reason:
        case "wins":
            assert after.outcome == Outcome(position.mover)
        case "two_threats":
            assert forces_win(after, position.mover, 2)
            ways = {
                child.pieces()[-1] if hasattr(child, "spins") else child.moves[-1]
                for reply in children(after)
                for child in children(reply)
                if child.outcome == Outcome(position.mover)
            }
            assert len(ways) >= 2 or any(reply.outcome for reply in children(after))
        case "unstoppable":
            assert forces_win(after, position.mover, 2)
        case "blocks" if len(position.board) == 42:
            passed = [c for c in children(position) if c.moves[-1] != hint.move and not c.outcome]
            assert all(hint.move in child.winning_moves() for child in passed)
        case "blocks":
            passed = [c for c in children(position) if c.moves[-1] != hint.move and not c.outcome]
            gap = turned(hint.move, 1)
            assert all(child.play(gap).lines(after.mover) or child.ply == 15 for child in passed)


def check_open_threats(position, hint):
    """Whatever line the other side could finish with its next piece is marked, in both steps."""
    turns = 2 if len(position.board) == 16 else 0
    for with_move in False, True:
        marked = {
            mark.squares for mark in hint.marks(position, with_move) if isinstance(mark, Line)
        }
        for line in all_lines(position):
            sources = [turned(square, -2) for square in line] if turns else line
            empty = [square for square in sources if owner(position, square) is None]
            theirs = [owner(position, square) for square in sources].count(1 - position.mover)
            if theirs == 3 and empty and (turns or empty[0] in within_reach(position)):
                filled = {square for other in marked for square in other}
                assert {line, line[::-1]} & marked or (not turns and empty[0] in filled), line


@functools.cache
def lines_of(width, height):
    squares = {(x, y) for x in range(width) for y in range(height)}
    runs = (
        [(x + n * dx, y + n * dy) for n in range(4)]
        for x, y in sorted(squares)
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return [tuple(f"{'abcdefg'[x]}{y + 1}" for x, y in run) for run in runs if {*run} <= squares]


def all_lines(position):
    return lines_of(*((4, 4) if len(position.board) == 16 else (7, 6)))
