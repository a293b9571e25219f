"""What each strategy lesson says of its positions. `right` is the moves that keep the result."""

from pocketgames.choosing.tactics import best_move, score_position
from pocketgames.coach.best_play import best_line
from pocketgames.coach.plans import plan_from
from pocketgames.core.marks import Bright, Spare
from pocketgames.core.prospects import Prospect
from pocketgames.games.four_in_a_row.engine.bitboard import LINES
from pocketgames.games.orbit_four.engine.rings import CENTRE, EDGE, LINE_SQUARES, square_after
from pocketgames.games.orbit_four.shapes import shape_of
from tests.support import claims, plan_check
from tests.support.claims import winning_squares as threats
from tests.support.examples import FOUR, ORBIT, ending_code


def best_play(run, game, position):
    move, score = run(best_move(game.solver, position)), run(score_position(game.solver, position))
    return run(best_line(game, position, move, score))


def made_by(grid, move):
    return threats(grid.play(move), grid.mover) - threats(grid, grid.mover)


def is_quiet(grid):
    return not (grid.must_block() or grid.winning_moves())


def on_top(run, grid, right):
    """Answering every disc on top of it wins, and nothing else does."""
    board = grid.play(right[0]).board
    claimed = "".join("c" if s == "." and n // 7 % 2 == 0 else s for n, s in enumerate(board))
    even = all(board[column::7].count(".") % 2 == 0 for column in range(7))
    return (
        even
        and is_quiet(grid)
        and right == [grid.moves[-1]]
        and grid.mover
        and plan_check.holds(claimed)
    )


def odd_and_even(run, grid, right):
    """Every right move makes a threat on the player's own rows, and one on another row fails."""
    rows = {
        move: {int(s[1]) % 2 != grid.mover for s in made_by(grid, move)}
        for move in grid.legal_moves()
    }
    waits = not any(grid.play(move).must_block() for move in right)
    return (
        is_quiet(grid)
        and waits
        and all(rows[m] == {True} for m in right)
        and {False} in rows.values()
    )


def under_a_threat(run, grid, right):
    theirs = threats(grid, 1 - grid.mover)

    def undercuts(move):
        return any(a[0] == b[0] and a < b for a in made_by(grid, move) for b in theirs)

    waits = not any(grid.play(move).must_block() for move in right)
    return is_quiet(grid) and waits and all(map(undercuts, right))


def counting(run, grid, right):
    """One threat, an odd number of squares outside its column, and the move under it fails."""
    mine = threats(grid, grid.mover)
    if not is_quiet(grid) or len(mine) != 1 or threats(grid, 1 - grid.mover):
        return False
    (column, row), line = min(mine), best_play(run, FOUR, grid)
    move = str("abcdefg".index(column) + 1)
    outside = grid.board.count(".") - grid.board[int(move) - 1 :: 7].count(".")
    under = grid.square_of(move) == f"{column}{int(row) - 1}" and move not in right
    return under and outside % 2 and ending_code(FOUR, line[-1]) == "no_safe_move"


def spare_pair(run, grid, right):
    """The other side has just taken one of a plan's two spare squares."""
    before = FOUR.start
    for move in grid.moves[:-1]:
        before = before.play(move)
    if not is_quiet(grid) or len(right) != 1 or right[0] == grid.moves[-1]:
        return False
    lost = run(score_position(FOUR.solver, before)) < 0
    plan = lost and run(FOUR.teacher.find_plan([before]))
    answer = plan and plan.answers(before.play(right[0]))
    return answer == ([grid.moves[-1]], "spare") and plan.answers(grid) == (right, "spare")


def forcing_moves(grid):
    return [move for move in grid.legal_moves() if grid.play(move).must_block()]


def blocking_moves(grid):
    theirs = grid.discs_of(1 - grid.mover)
    twos = [line for line in LINES if (line & theirs).bit_count() == 2 and not line & grid.mine]
    return [move for move in grid.legal_moves() if any(line & grid.landing(move) for line in twos)]


def patience(run, grid, right):
    """There is a move that forces and another that blocks, and no such move wins."""
    forcing, blocking = set(forcing_moves(grid)), set(blocking_moves(grid))
    return is_quiet(grid) and forcing and blocking - forcing and not (forcing | blocking) & {*right}


def whole_plan(run, grid, right):
    plan = is_quiet(grid) and run(plan_from(FOUR, grid))
    return plan and plan.is_sure and "s" in plan.board and plan_check.holds(plan.board)


def first_moves(run, grid, right):
    return right == ["4"] and sum(bool(line & 0b111111 << 21) for line in LINES) == 51


def wins_with(run, orbit):
    end = best_play(run, ORBIT, orbit)[-1]
    lines = end.lines(orbit.mover)
    return len(lines) == 1 and not end.spins and shape_of(end, lines[0])[0]


def beside_own(orbit, move, *steps):
    return any(orbit.owner(square_after(move, step)) == orbit.mover for step in steps)


def neighbours(run, orbit, right):
    pairs = all(
        m in CENTRE and beside_own(orbit, m, 1, -1) and not beside_own(orbit, m, 2) for m in right
    )
    return pairs and wins_with(run, orbit) == "neighbours"


def opposites(run, orbit, right):
    pairs = all(
        m in CENTRE and beside_own(orbit, m, 2) and not beside_own(orbit, m, 1, -1) for m in right
    )
    return pairs and wins_with(run, orbit) == "opposites"


def bridge(run, orbit, right):
    """The ends of a middle row or column are five steps apart."""
    faces = all(move in EDGE and beside_own(orbit, move, 5, -5) for move in right)
    return faces and wins_with(run, orbit) in ("bridge", "neighbours")


def chain_timing(run, orbit, right):
    """A chain can grow at both ends, and only one end wins."""
    for step in (1, -1):
        behind = [square_after(right[0], step * n) for n in range(1, 4)]
        owners = [*map(orbit.owner, behind)]
        if right[0] in EDGE and owners == [orbit.mover, orbit.mover, None]:
            return len(right) == 1 and wins_with(run, orbit) == "chain"
    return False


def gaps(orbit, turns):
    lines = (Prospect(1 - orbit.mover, line, orbit.turns + turns) for line in LINE_SQUARES)
    return [it.gaps(orbit)[0] for it in lines if len(it.gaps(orbit)) == 1 and it.is_open(orbit)]


def block_two(run, orbit, right):
    return right == gaps(orbit, 2) and len(right) == 1 and not gaps(orbit, 3)


def block_three(run, orbit, right):
    return right == gaps(orbit, 3) and len(right) == 1 and not gaps(orbit, 2)


def their_move(run, orbit, right):
    line = best_play(run, ORBIT, orbit)
    last = line[-2]
    forced = all(last.play(move).outcome == line[-1].outcome for move in last.legal_moves())
    return ending_code(ORBIT, line[-1]) == "own_goal" and forced and len(line) == 5


def final_spins(run, orbit, right):
    return best_play(run, ORBIT, orbit)[-1].spins > 0


CLAIMS = {
    FOUR: {
        "on-top": on_top,
        "odd-even": odd_and_even,
        "undercut": under_a_threat,
        "counting": counting,
        "spares": spare_pair,
        "patience": patience,
        "plan": whole_plan,
        "opening": first_moves,
    },
    ORBIT: {
        "neighbours": neighbours,
        "opposites": opposites,
        "bridge": bridge,
        "timing": chain_timing,
        "block-two": block_two,
        "block-three": block_three,
        "own-goal": their_move,
        "count-spins": final_spins,
    },
}


def has_the_move(grid, move, four):
    return grid.square_of(move) in four


def has_the_new_threat(grid, move, four):
    return has_the_move(grid, move, four) and made_by(grid, move) & {*four}


def has_the_old_threat(grid, move, four):
    return threats(grid, grid.mover) & {*four}


def passes_under_theirs(grid, move, four):
    above = {f"{file}{int(row) + 1}" for file, row in made_by(grid, move) & {*four}}
    return above & threats(grid, 1 - grid.mover)


# How the four of a hint's plan bears on the idea, in an early position of Four in a Row.
DRAWN = {
    "on-top": has_the_move,
    "odd-even": has_the_new_threat,
    "undercut": passes_under_theirs,
    "counting": has_the_old_threat,
    "spares": has_the_old_threat,
    "patience": has_the_move,
    "plan": has_the_move,
    "opening": has_the_move,
}


def gap_of(c, line):
    (gap,) = (square for square in line.squares if c.after.owner(square) != line.side)
    return gap


def shows_even_rows(c):
    bright = {mark.square for mark in claims.of_kind(c.remark, Bright)}
    free = {f"{file}{row}" for file in "abcdefg" for row in "246"} - {*c.before.pieces()}
    return c.move == c.before.moves[-1] and bright == free


def shows_own_row(c):
    (line,) = claims.lines(c.remark, c.me)
    return c.square in line.squares and int(gap_of(c, line)[1]) % 2 != c.me


def shows_the_lower_threat(c):
    (theirs,) = claims.lines(c.remark, c.them)
    above = gap_of(c, theirs)
    gaps = [gap_of(c, line) for line in claims.adds_to(c, 3)]
    return any(gap[0] == above[0] and gap < above for gap in gaps)


def shows_the_waiting_threat(c):
    (line,) = claims.lines(c.remark, c.me)
    return c.held(c.before, line) == 3 and gap_of(c, line)[0] != c.square[0]


def shows_their_spare(c):
    return claims.of_kind(c.remark, Spare) == [Spare(c.before.pieces()[-1])]


def crosses_forcing_and_blocking(c):
    return {*forcing_moves(c.before), *blocking_moves(c.before)} <= {*claims.crossed_moves(c)}


def shows_an_open_line(c):
    (line,) = claims.lines(c.remark, c.me)
    return c.held(c.after, line) > 0


def shows_lines_through_the_middle(c):
    lines = claims.lines(c.remark, c.me)
    is_open = all(c.held(c.after, line) > 0 and c.square in line.squares for line in lines)
    return c.move == "4" and lines and is_open


def shows_partner(ring, *steps):
    """The outlined line has the move, and a piece of the mover's so many steps round a ring."""

    def claim(c):
        (line,) = claims.lines(c.remark, c.me)
        squares = claims.sources(line)
        partners = {claims.turned(c.square, step) for step in steps} & {*squares}
        return c.square in {*ring} & {*squares} and c.me in map(c.before.owner, partners)

    return claim


def shows_their_three(turns):
    def claim(c):
        (line,) = claims.lines(c.remark, c.them)
        return line.turns == turns and c.spoils(3)

    return claim


def shows_a_line_on_their_move(c):
    (line,) = claims.lines(c.remark, c.me)
    return line.turns % 2 == 0 and c.square in claims.sources(line)


def shows_a_line_in_the_spins(c):
    (line,) = claims.lines(c.remark, c.me)
    return line.turns > c.before.board.count(".") and c.held(c.after, line) > 0


# What the hint for the first move draws, in each of a lesson's positions.
SHOWN = {
    "on-top": shows_even_rows,
    "odd-even": shows_own_row,
    "undercut": shows_the_lower_threat,
    "counting": shows_the_waiting_threat,
    "spares": shows_their_spare,
    "patience": crosses_forcing_and_blocking,
    "plan": shows_an_open_line,
    "opening": shows_lines_through_the_middle,
    "neighbours": shows_partner(CENTRE, 1, -1),
    "opposites": shows_partner(CENTRE, 2),
    "bridge": shows_partner(EDGE, 5, -5),
    "timing": shows_partner(EDGE, 1, -1),
    "block-two": shows_their_three(2),
    "block-three": shows_their_three(3),
    "own-goal": shows_a_line_on_their_move,
    "count-spins": shows_a_line_in_the_spins,
}
