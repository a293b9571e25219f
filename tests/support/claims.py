"""What each of the coach's sentences claims, checked from the rules alone.

`check` looks a sentence up by its English, so one that is reworded or new fails until its claim
is written here. Only claims about the far future ask the solver.
"""

import functools
import re
from itertools import pairwise

from pocketgames.choosing.tactics import score_position
from pocketgames.core.marks import Arrow, Bright, Cross, Lit, Outline, Slide, Spare
from pocketgames.core.state import DRAW, Outcome
from tests.support.fake_host import ENGINE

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


def source(square, turns):
    """The square from which so many turns carry a piece onto this one."""
    return turned(square, -turns) if turns else square


def sources(line):
    return [source(square, line.turns) for square in line.squares]


def children(position):
    return [position.play(move) for move in position.legal_moves()]


def within_reach(position):
    return {position.square_of(move) for move in position.legal_moves()}


def forces_win(position, side, moves):
    if position.outcome or not moves:
        return position.outcome == Outcome(side)
    results = (forces_win(child, side, moves - 1) for child in children(position))
    return any(results) if position.mover == side else all(results)


def is_straight(squares):
    steps = {(ord(b[0]) - ord(a[0]), int(b[1]) - int(a[1])) for a, b in pairwise(squares)}
    return len(squares) == 4 and len(steps) == 1 and max(map(abs, *steps)) == 1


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


def winning_squares(position, side):
    found = set()
    for line in all_lines(position):
        empty = [square for square in line if owner(position, square) is None]
        if len(empty) == 1 and [owner(position, square) for square in line].count(side) == 3:
            found.add(empty[0])
    return found


def open_threats(position, side):
    return winning_squares(position, side) & within_reach(position)


def stacked(position, side):
    above = {shifted(square, 1) for square in open_threats(position, side)}
    return above & winning_squares(position, side)


def squeezed(position, side):
    return all(it.winning_moves() for it in children(position)) and position.mover != side


def of_kind(remark, kind):
    return [mark for mark in remark.marks if isinstance(mark, kind)]


def lines(remark, side):
    return [it for it in of_kind(remark, Outline) if it.side == side]


def held(position, line, turns):
    """How many of its side's pieces so many turns bring into an outline, or -1 if it is spoilt."""
    owners = [owner(position, source(square, turns)) for square in line.squares]
    return -1 if 1 - line.side in owners else owners.count(line.side)


class Case:
    """A remark about a move that `me` makes, or is to make, from `before`."""

    def __init__(self, game, before, move, remark):
        self.game, self.before, self.remark, self.board = game, before, remark, remark.position
        self.me, self.them, self.after = before.mover, 1 - before.mover, before.play(move)
        self.move = move
        self.square = before.square_of(move)

    def wins(self, position, side, moves=99):
        """Whether a side can force a win within so many moves of both."""
        if moves <= 2:
            return forces_win(position, side, moves)
        score = ENGINE.run(score_position(self.game.solver, position))
        return (score if position.mover == side else -score) >= 10_000 - position.ply - moves

    def worth(self, move):
        return -ENGINE.run(score_position(self.game.solver, self.before.play(move)))

    @functools.cached_property
    def best(self):
        return ENGINE.run(score_position(self.game.solver, self.before))

    def keeps_result(self, move):
        return result(self.worth(move)) == result(self.best)

    def is_sound(self, move):
        """Whether the solver agrees with a move: it keeps the result, and hastens no loss much."""
        return self.keeps_result(move) and (self.best >= 0 or self.worth(move) >= self.best - 2)

    def is_safe(self, move):
        """Whether a move does not lose within six plies."""
        return not self.wins(self.before.play(move), self.them, 5)

    def held(self, position, line):
        """The pieces of one position that will be in a marked line, at the time that it names."""
        turns = line.turns + self.board.turns - position.turns
        return held(position, line, turns)

    def has(self, position, side, pieces):
        """Whether a marked line has so many pieces."""
        return any(self.held(position, line) >= pieces for line in lines(self.remark, side))

    def spoils(self, pieces):
        """Whether the move spoils a marked line of the other side's that had so many pieces."""
        return any(
            self.held(self.after, line) < self.held(self.before, line) >= pieces
            for line in lines(self.remark, self.them)
        )

    def slides(self, across, up):
        """Whether the move's own slide is the one that is marked, and goes that way."""
        (slide,) = of_kind(self.remark, Slide)
        end = chr(ord(slide.start[0]) + across) + str(int(slide.start[1]) + up)
        return self.move.startswith(f"{slide.start}-{end}/")

    def waiting_above(self):
        reach = within_reach(self.before)
        return {shifted(square, 1) for square in reach} & winning_squares(self.before, self.them)

    def made(self, side):
        return self.board.outcome == Outcome(side)


def result(score):
    return (score > 0) - (score < 0)


def plain_moves(position):
    return [move for move in position.legal_moves() if "/" not in move]


def crossed_moves(c):
    crossed = {mark.square for mark in of_kind(c.remark, Cross)}
    return [move for move in plain_moves(c.before) if c.before.square_of(move) in crossed]


def open_lines_through(position, square):
    """How many lines through a square the mover could still fill, at any time within six turns."""
    free, count = position.board.count("."), 0
    is_orbit = len(position.board) == 16
    for turns in range(1, min(6, free + 5) + 1) if is_orbit else [0]:
        pieces = (min(turns, free) + 1) // 2 if is_orbit else 4
        for line in all_lines(position):
            squares = [source(each, turns) for each in line]
            owners = [owner(position, each) for each in squares]
            is_open = 1 - position.mover not in owners and owners.count(None) <= pieces
            if is_open and square in squares:
                count += 1
    return count


def takes_the_centre(c):
    if len(c.before.board) == 42:
        through = (line for line in all_lines(c.before) if c.square in line)
        is_alive = any(not {0, 1} <= {owner(c.before, it) for it in line} for line in through)
        return c.move == "4" and is_alive and c.is_sound(c.move)
    free = [square for square in CENTRE if owner(c.before, square) is None]
    return c.move in free and all(map(c.is_sound, free))


def is_on_most_lines(c):
    moves = plain_moves(c.before)
    counts = {move: open_lines_through(c.before, c.before.square_of(move)) for move in moves}
    most = [move for move in moves if counts[move] == max(counts.values())]
    return c.move in most and most != moves and all(map(c.is_sound, most))


def waits_on_own_row(c):
    (line,) = lines(c.remark, c.me)
    (gap,) = (square for square in line.squares if owner(c.after, square) != c.me)
    is_new = gap in winning_squares(c.after, c.me) - winning_squares(c.before, c.me)
    waits = gap not in within_reach(c.after)
    return is_new and waits and int(gap[1]) % 2 != c.me and c.is_sound(c.move)


def cuts_off(c):
    last, column = c.before.pieces()[-1], int(c.before.moves[-1])
    is_beside = c.square[1] == last[1] and abs(int(c.move) - column) == 1
    return is_beside and abs(int(c.move) - 4) < abs(column - 4) and c.is_sound(c.move)


def adds_to(c, pieces):
    """The marked lines that the move brings up to so many pieces."""
    return [
        line
        for line in lines(c.remark, c.me)
        if c.held(c.before, line) < c.held(c.after, line) == pieces
    ]


def clears_the_way(c):
    (line,) = lines(c.remark, c.me)
    return "/" in c.move and c.held(c.before, line) == -1 and c.held(c.after, line) >= 2


def names_the_wrong_moves(c):
    """Just the named and crossed moves give something away, and they are the fewer.

    Beside a danger that a question has shown, they are the moves that lose, or lose soon.
    """
    named = re.findall(r"\b[a-d]?\d\b", c.remark.text)
    moves = plain_moves(c.before)
    if lines(c.remark, c.them):
        losing = [move for move in moves if c.worth(move) < 0]
        is_true = named in (losing, [move for move in moves if not c.is_safe(move)])
    else:
        is_true = c.best >= 0 and named == [move for move in moves if not c.keeps_result(move)]
    is_crossed = c.board != c.before or crossed_moves(c) == named
    have_not_moved = c.board.turns == c.before.turns
    return is_true and is_crossed and have_not_moved and 2 * len(named) < len(moves)


def has_a_choice(c):
    return len(c.before.legal_moves()) > 1


def most_would_do(c):
    """Most moves keep the result or, beside a danger that a question has shown, are safe."""
    moves = plain_moves(c.before)
    will_do = c.is_safe if lines(c.remark, c.them) else c.keeps_result
    return will_do(c.move) and 2 * sum(map(will_do, moves)) > len(moves)


def most_are_safe(c):
    moves = plain_moves(c.before)
    unsafe = [move for move in moves if not c.is_safe(move)]
    is_crossed = c.board != c.before or crossed_moves(c) == unsafe
    return is_crossed and 0 < 2 * len(unsafe) < len(moves) and c.is_safe(c.move)


def lasts_longer(c):
    return c.worth(c.move) > min(map(c.worth, c.before.legal_moves())) and c.worth(c.move) < 0


def is_hopeless(c):
    return c.wins(c.before, c.them, 6) and c.worth(c.move) == c.best


def true(_case):
    return True


def makes_two(c):
    return len(open_threats(c.after, c.me)) > 1 or stacked(c.after, c.me)


ANYWHERE_BUT = "Anywhere but … will do."
CLAIMS = {
    # Before a move.
    "You can win now": lambda c: c.before.winning_moves(),
    "Find two threats": lambda c: makes_two(c) and c.wins(c.after, c.me, 2),
    "Let X finish it": lambda c: forces_win(c.after, c.me, 1),
    "You can win soon": lambda c: c.wins(c.before, c.me, 8),
    "Aim for this line": lambda c: c.wins(c.after, c.me) and c.has(c.before, c.me, 0),
    "X has three": lambda c: c.has(c.before, c.them, 3),
    "X could make two threats": lambda c: any(
        len(open_threats(then, c.them)) > 1 or stacked(then, c.them)
        for first in children(c.before)
        for then in children(first)
    ),
    "X’s line is coming": lambda c: any(c.wins(it, c.them, 7) for it in children(c.before)),
    "X is waiting for a square": lambda c: c.waiting_above(),
    "This line is open to you": lambda c: c.has(c.before, c.me, 1),
    "X could use this line": lambda c: c.has(c.before, c.them, 2),
    "No move can stop X now.": is_hopeless,
    "Two lines are open to you": lambda c: len(adds_to(c, 3)) == 2,
    "Which square helps both?": lambda c: all(
        c.keeps_result(move)
        for move in plain_moves(c.before)
        if c.before.square_of(move) == c.square
    ),
    "Find a move that is safe for now.": lambda c: c.is_safe(c.move),
    "Find a move that saves the game.": lambda c: c.worth(c.move) >= 0,
    "Keep the win": lambda c: c.best > 0,
    "Hold the draw": lambda c: c.best == 0,
    "Hold out": lambda c: c.best < 0,
    # Of a right move.
    "Play here": lambda c: (
        of_kind(c.remark, Arrow | Slide) == [Arrow(c.square)] and "/" not in c.move
    ),
    "First slide this piece up": lambda c: c.slides(0, 1),
    "First slide this piece down": lambda c: c.slides(0, -1),
    "First slide this piece left": lambda c: c.slides(-1, 0),
    "First slide this piece right": lambda c: c.slides(1, 0),
    "This makes four in a line.": lambda c: c.after.outcome == Outcome(c.me),
    "Now you have two ways to win. X can block only one.": lambda c: (
        len(open_threats(c.after, c.me)) > 1 and c.wins(c.after, c.me, 2)
    ),
    "If X blocks the lower one, you win on top of it.": lambda c: stacked(c.after, c.me),
    "Now any move by X makes a line for you.": lambda c: forces_win(c.after, c.me, 1),
    "Now X has no safe move.": lambda c: squeezed(c.after, c.me),
    "X must block this three. Then you strike again.": lambda c: (
        open_threats(c.after, c.me) and c.wins(c.after, c.me, 7)
    ),
    "Your four is on its way. X cannot stop you now.": lambda c: c.wins(c.after, c.me, 7),
    "This blocks X’s line.": lambda c: c.spoils(3),
    "This gets in the way of X’s line.": lambda c: c.spoils(2),
    "This keeps that square out of X’s reach.": lambda c: (
        c.waiting_above() and not c.after.winning_moves()
    ),
    "This makes three in your line.": lambda c: adds_to(c, 3),
    "This makes three in two lines at once.": lambda c: len(adds_to(c, 3)) == 2,
    "This adds to your line.": lambda c: adds_to(c, 2),
    "This piece is for your four.": lambda c: any(adds_to(c, pieces) for pieces in (1, 2, 3)),
    "This ends the game in a draw.": lambda c: c.after.outcome == DRAW,
    "This pushes X’s piece out of the centre.": lambda c: (
        c.move[:2] in CENTRE and c.move[2] == "-" and c.move[3:5] not in CENTRE
    ),
    "This slide clears the way for your line.": clears_the_way,
    "This one is hard to explain, but it works.": lambda c: (
        not lines(c.remark, c.me) and c.worth(c.move) >= 0
    ),
    # Rules of thumb.
    "The centre is on the most lines.": takes_the_centre,
    "This move gives you the most ways to make four.": is_on_most_lines,
    "When in doubt, play on top of X’s last disc.": lambda c: (
        c.move == c.before.moves[-1] and c.is_sound(c.move)
    ),
    "This makes a threat on one of your own rows, where it can wait.": waits_on_own_row,
    "This cuts X’s disc off from the centre.": cuts_off,
    # Where most moves will do.
    ANYWHERE_BUT: names_the_wrong_moves,
    "Most squares would do, and so does yours.": most_would_do,
    "Any move will do this time.": lambda c: (
        c.best >= 0 and all(map(c.keeps_result, plain_moves(c.before))) and has_a_choice(c)
    ),
    "There is no other move left.": lambda c: not has_a_choice(c),
    "Most moves are safe for now, and this is one.": most_are_safe,
    "Any square is safe for now.": lambda c: all(map(c.is_safe, plain_moves(c.before))),
    # Of an answer to a question.
    "Blocked!": lambda c: c.spoils(3) and c.worth(c.move) >= 0,
    "Stopped!": lambda c: c.worth(c.move) >= 0,
    "That holds for now": lambda c: c.worth(c.move) < 0 and c.is_safe(c.move),
    "After this, X has no quick win.": lambda c: (
        c.is_safe(c.move) and (c.board == c.before or not c.remark.marks)
    ),
    "This blocks X’s line, but X can still win soon.": lambda c: (
        c.spoils(3) and not c.is_safe(c.move)
    ),
    "That keeps the win!": lambda c: c.worth(c.move) > 0,
    "With best play, X cannot stop you.": lambda c: c.worth(c.move) > 0,
    "That holds the draw!": lambda c: c.worth(c.move) == 0,
    "With best play, X cannot win.": lambda c: c.worth(c.move) >= 0,
    "That lasts longer": lasts_longer,
    "This holds out longer, and X may still go wrong.": lasts_longer,
    # Of a wrong one.
    "X still has three, and can make four.": lambda c: (
        c.has(c.before, c.them, 3) and c.board.winning_moves() and c.board == c.after
    ),
    "Now X can play on top and make four.": lambda c: (
        shifted(c.square, 1) in open_threats(c.board, c.them)
    ),
    "Then X makes two threats, and you can block only one.": lambda c: (
        len(open_threats(c.board, c.them)) > 1 and c.wins(c.after, c.them, 7)
    ),
    "Then X makes two threats, one above the other.": lambda c: stacked(c.board, c.them),
    "Then you run out of safe moves.": lambda c: squeezed(c.board, c.them),
    "Then X makes this line.": lambda c: c.made(c.them) or c.board.winning_moves(),
    "Then your own move finishes X’s line.": lambda c: (
        (c.made(c.them) and c.board.mover == c.them)
        or (c.board.mover == c.me and forces_win(c.board, c.them, 1))
    ),
    "Then the final spins make X’s line.": lambda c: c.made(c.them) and c.board.spins,
    "That does not make four.": lambda c: c.before.winning_moves() and not c.after.outcome,
    "That wins too, but it takes longer.": lambda c: c.wins(c.after, c.me),
    "That ends the game in a draw.": lambda c: c.after.outcome == DRAW,
    "Then X blocks your line.": lambda c: c.has(c.after, c.me, 2) and not c.wins(c.board, c.me),
    "After this reply, your win is gone.": lambda c: (
        c.wins(c.before, c.me) and not c.wins(c.board, c.me)
    ),
    "After this reply, X can win in the end.": lambda c: c.wins(c.board, c.them),
}
# These ask or cheer. What a plan's words claim is checked with the plan, in story_claims.py.
NO_CLAIM = re.compile(
    r".*[?!]$|Find (a|the) |Not there|It’s a draw|Get four of|One disc can give"
    r"|If X plays underneath|X cannot block it|\w+ has an answer"
)


def check(game, before, move, remark):
    """Fails unless all that a remark says and draws is true. Gives the sentences that it knew."""
    case, them = Case(game, before, move, remark), game.view.colours[1 - before.mover]
    text = remark.text
    if remark.title.startswith("First slide"):
        text = text.removeprefix("Then place your piece. ")
    said = [words.replace(them, "X") for words in (remark.title, text) if words]
    said = [re.sub(r"Anywhere but .+ will do\.", ANYWHERE_BUT, text) for text in said]
    for sentence in said:
        known = CLAIMS.get(sentence, true if NO_CLAIM.match(sentence) else None)
        assert known, sentence
        assert known(case), (sentence, before.moves, move)
    check_marks(remark)
    return [sentence for sentence in said if sentence in CLAIMS]


def check_marks(remark):
    """Bright squares are empty, and the lit pieces are just those that the lines are made of."""
    board, outlines = remark.position, of_kind(remark, Outline)
    assert len(f"{remark.title} {remark.text}".split()) <= 20, remark
    vacated = {slide.start for slide in of_kind(remark, Slide)}
    for mark in of_kind(remark, Bright):
        square = source(mark.square, mark.turns)
        assert owner(board, square) is None or square in vacated, remark
        if mark.turns:
            assert any(mark.square in it.squares for it in outlines if it.turns == mark.turns), (
                remark
            )
    lit = {mark.square for mark in of_kind(remark, Lit)}
    assert lit <= vacated | {square for line in outlines for square in sources(line)}, remark
    assert None not in [owner(board, square) for square in lit], remark
    for line in outlines:
        assert is_straight(line.squares), remark
        if line.turns:
            assert {it for it in sources(line) if owner(board, it) is not None} <= lit, remark


def invited(remark):
    """The moves that the marks ask for: at an arrow, or a spare or bright square of any time."""
    board, crossed = remark.position, {mark.square for mark in of_kind(remark, Cross)}
    squares = {source(mark.square, mark.turns) for mark in of_kind(remark, Bright)}
    squares |= {mark.square for mark in of_kind(remark, Arrow | Spare)}
    assert not squares & crossed
    slides = [(slide.start, slide.end) for slide in of_kind(remark, Slide)]
    moves = (move for move in board.legal_moves() if [*board.slides_of(move)] == slides)
    return [move for move in moves if board.square_of(move) in squares]


def gives_nothing_away(remark):
    """Whether no square that can be played now is pointed at, or bright on the present board."""
    bright = {mark.square for mark in of_kind(remark, Bright) if not mark.turns}
    return not (bright & within_reach(remark.position) or of_kind(remark, Arrow | Slide))
