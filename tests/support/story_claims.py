"""Each page of a story, checked against the game that was played."""

import re

from pocketgames.choosing.tactics import score_position
from pocketgames.coach.hints import approval, find_hint, refutation
from pocketgames.coach.plans import demonstration
from pocketgames.coach.questions import Question
from pocketgames.coach.review import Review
from pocketgames.coach.story import Finish, LostWin, NoChance, question_remark, tell, told
from pocketgames.core.marks import Bright, Cross, Lit, Outline, Slide
from pocketgames.core.teaching import Origin, Plan
from pocketgames.play.seats import seats_for
from tests.support import claims, plan_check
from tests.support.claims import CENTRE, Case, owner, shifted, turned, winning_squares, within_reach
from tests.support.examples import ending_code
from tests.support.fake_host import ENGINE

run = ENGINE.run
ENDING_WORDS = {
    "two_threats": "two ways to win",
    "stacked": "blocked one three, and that opened another",
    "unblocked": "did not block",
    "no_safe_move": "no safe move left",
    "underneath": "right under the",
    "spins": "Final spin",
    "own_goal": "own move turned",
    "placed": "the board turned it into line",
}
# The moves that do what each question asks.
GOALS = {
    "Where can you make four?": lambda c: c.after.outcome and c.after.outcome.winner == c.me,
    "One disc can give you two ways to win.": lambda c: (
        claims.makes_two(c) and c.wins(c.after, c.me, 2)
    ),
    "Get four of your pieces one turn from a line.": lambda c: any(
        all(owner(c.after, claims.source(square, 1)) == c.me for square in line)
        for line in claims.all_lines(c.after)
        if not c.after.outcome
    ),
    "Find the quickest way.": lambda c: c.worth(c.move) == c.best,
    "Which move comes first?": lambda c: c.wins(c.after, c.me, 7),
    "Which move wins, if you are patient?": lambda c: c.wins(c.after, c.me),
    "Where can you block it?": lambda c: c.spoils(3),
    "How can you stop that?": lambda c: not c.wins(c.after, c.them, 3),
    "Find a move that does not open it.": lambda c: (
        not any({*line.squares} & within_reach(c.after) for line in claims.lines(c.remark, c.them))
    ),
    "Find a move that is safe for now.": lambda c: c.is_safe(c.move),
    "Find a move that saves the game.": lambda c: c.worth(c.move) >= 0,
    "Find a move that still wins in the end.": lambda c: c.worth(c.move) > 0,
    "Find a move that lasts longer.": lambda c: c.worth(c.move) > c.worth(c.played),
}


def ending_of(line):
    end = line[-1]
    if len(end.board) == 16:
        return "spins" if end.spins else "placed" if end.outcome.winner != end.mover else "own_goal"
    before, wins = line[-3], winning_squares(line[-3], end.outcome.winner)
    reach, played = within_reach(before), before.square_of(end.moves[-2])
    if len(wins & reach) > 1:
        return "two_threats"
    if wins & reach:
        return "stacked" if played in wins else "unblocked"
    assert shifted(played, 1) in wins
    return "no_safe_move" if {shifted(square, 1) for square in reach} <= wins else "underneath"


def check_finish(game, line, remark, you):
    end = line[-1]
    if end.outcome and (winner := end.outcome.winner) is not None:
        assert remark.title.startswith("You" if you == winner else game.view.colours[winner])
        assert ending_code(game, end) == ending_of(line)
        stacked = len(end.board) == 42 and claims.stacked(line[-3], winner)
        hopeless = stacked and ending_of(line) == "unblocked"
        words = "No block could" if hopeless else ENDING_WORDS[ending_of(line)]
        assert (
            "any move would"
            if claims.forces_win(line[-2], winner, 1) and words == "own move turned"
            else words
        ) in remark.text
        assert bool(re.search(r"\b[Yy]our?\b", remark.text)) <= (you == 1 - winner)
    else:
        assert remark.marks or end.ply < 2 or game.teacher.made(end)


def check_deciding_slide(line, remark):
    """The last move's slide took a block out of the line, or put the line's last piece into it."""
    before, end = line[-2:]
    (slide,) = claims.of_kind(remark, Slide)
    (outline,) = claims.of_kind(remark, Outline)
    assert remark.position == before
    assert end.moves[-1].startswith(f"{slide.start}-{slide.end}/")
    assert outline.turns == 1 + end.spins
    assert {owner(end, square) for square in outline.squares} == {end.outcome.winner}
    assert Lit(slide.start) in remark.marks
    if outline.side == before.mover:
        assert remark.title == "A slide opened the line"
        assert slide.start in claims.sources(outline)
    else:
        assert remark.title == "A slide made the line"
        assert slide.end in claims.sources(outline)


def check_origin(line, page, remark):
    end, board = line[-1], page.position
    winner = end.outcome.winner
    assert board in line[:-1]
    assert remark.marks
    if page.lesson == "two-threats":
        after = line[board.ply + 1]
        assert len(winning_squares(after, winner)) > 1
        assert claims.forces_win(after, winner, 2)
    elif page.lesson == "counting":
        (square,) = (mark.square for mark in claims.of_kind(remark, Bright))
        assert square in winning_squares(board, winner)
        assert square == end.pieces()[-1]
        assert claims.squeezed(line[-3], winner)
    elif claims.of_kind(remark, Slide):
        check_deciding_slide(line, remark)
    else:
        turns = int(re.search(r"(\d+) turns? later", remark.text)[1])
        lit = [mark.square for mark in claims.of_kind(remark, Lit)]
        arrive = {end.pieces()[board.pieces().index(square)] for square in lit}
        (outline,) = claims.of_kind(remark, Outline)
        four = outline.squares
        assert {owner(end, square) for square in four} == {winner} == {outline.side}
        assert turns == outline.turns == end.ply - board.ply + end.spins
        assert len(lit) >= 2
        assert arrive == {turned(square, turns) for square in lit}
        assert arrive <= {*four}
        central = [square for square in four if square in CENTRE]
        apart = len(central) == 2 and turned(central[0], 2) == central[1]
        centre_last = [square for square in end.pieces() if square in four][-1] in CENTRE
        across = "bridge" if centre_last else "neighbours"
        shape = "opposites" if apart else across
        assert page.lesson == (shape if central else "timing")


def check_plan(game, plan, remark):
    board, facts = plan.position, plan_check.careful_lines(plan.board)
    assert plan_check.holds(plan.board)
    assert re.sub("[cs]", ".", plan.board) == board.board
    (four,) = (line.squares for line in claims.lines(remark, plan.winner))
    missing = {mark.square for mark in claims.of_kind(remark, Bright)}
    assert missing == {square for square in four if owner(board, square) != plan.winner}
    assert frozenset(four) in facts.some
    assert ("an answer to" in remark.text) == bool(missing & facts.taken)
    assert "on top" not in remark.text or not missing & within_reach(board)
    _start, *answers, last = demonstration(game, plan, seats_for(game), "")
    assert {owner(last.position, square) for square in four} == {plan.winner}
    for answer in answers:
        moves = answer.position.moves
        assert "on top" not in answer.text or moves[-1] == moves[-2]
        before = game.start.after(moves[:-1])
        blocked = answer.position.pieces()[-1] in winning_squares(before, 1 - plan.winner)
        assert ("blocks" in answer.text) == blocked


def check_question(review, question, seats, seen, is_fair=True):
    """It accepts just what it asks for, and every answer has a true reason about that.

    A story's question is fair too: it has something to show, and its outcome is in sight.
    """
    game, attempt = review.game, question.exercise.begun()
    before, played = attempt.position, review.moves[question.number - 1]
    asked, hint = run(question_remark(question, seats)), run(find_hint(attempt, seats))
    right = [move for move in before.legal_moves() if run(attempt.accepts(move))]
    if is_fair:
        soonest = 10_000 - max(map(abs, review.scores(question.number))) - before.ply
        assert soonest <= 8 or question.plan
        assert asked.marks
    assert hint.move in right
    assert Case(game, before, hint.move, asked).keeps_result(hint.move)
    assert played not in right
    assert claims.gives_nothing_away(asked), asked
    assert claims.invited(hint.answer) == [hint.move]
    assert {*claims.invited(asked)} <= {*right}
    assert {*blocks_of_threes(asked)} <= {*right}, asked
    seen.update(claims.check(game, before, hint.move, asked))
    seen.update(claims.check(game, before, hint.move, hint.answer))
    for move in before.legal_moves():
        case = Case(game, before, move, asked)
        case.played = played
        assert bool(GOALS[asked.text](case)) == (move in right), (asked, move)
    for move in {*before.legal_moves()[:16], *right[:16], hint.move, played}:
        answer = run((approval if move in right else refutation)(attempt, move, seats))
        assert answer.position.ply - before.ply <= 8
        seen.update(claims.check(game, before, move, answer))
        if move in right:
            check_approval(asked, answer)
        else:
            assert answer.marks


def blocks_of_threes(remark):
    """The moves that place a piece in the gap of a three of the other side's that is outlined."""
    board = remark.position
    theirs = claims.lines(remark, 1 - board.mover)
    threes = [line for line in theirs if claims.held(board, line, line.turns) == 3]
    squares = {square for line in threes for square in claims.sources(line)}
    return [move for move in claims.plain_moves(board) if board.square_of(move) in squares]


def check_approval(asked, answer):
    """It has a reason. If the question showed a danger, the answer shows the same one."""
    assert answer.text
    assert "hard to explain" not in answer.text
    them = answer.position.mover
    if claims.lines(asked, them) and not answer.position.outcome:
        shown = [{line.squares for line in claims.lines(it, them)} for it in (asked, answer)]
        assert shown[1] <= shown[0], answer
        assert not claims.lines(answer, 1 - them), answer


def check_lost_win(review, page, remark, side):
    """The side could win, its move gave that up, and the win was lasting or in sight."""
    game, board = review.game, page.position
    case = Case(game, board, review.moves[board.ply], remark)
    assert board == review.line[board.ply]
    assert board.mover == side != review.winner
    assert case.best > 0 >= case.worth(case.move)
    assert remark.text.startswith(game.view.move_name(case.move))
    ways = [move for move in board.legal_moves() if case.worth(move) > 0]
    assert f" {len(ways)} other move" in remark.text
    assert remark.marks == (Cross(case.square),)
    if not case.wins(board, side, 8):
        assert board.ply >= game.teacher.opening
        assert case.wins(review.line[board.ply - 2], side)
        assert case.wins(review.line[board.ply - 4], side)


def had_a_chance(review, side):
    """Whether a side did not lose, or at some move could have avoided that."""
    boards = (board for board in review.line[:-1] if board.mover == side)
    scores = (run(score_position(review.game.solver, board)) for board in boards)
    return review.winner != 1 - side or any(score >= 0 for score in scores)


def checked_story(game, position, you, seen):
    """A story's pages, once all that they claim has been checked. `seen` counts the sentences."""
    review, seats = Review(game, position), seats_for(game, 0, you, game.levels[0].key)
    pages = run(tell(review, you))
    kinds = [type(page) for page in pages]
    assert len(pages) <= 3
    assert len({*kinds}) == len(kinds)
    assert (NoChance in kinds) == (you is not None and not had_a_chance(review, you))
    for page in pages:
        if isinstance(page, Question):
            assert you in (None, page.exercise.start.mover)
            check_question(review, page, seats, seen)
            continue
        remark = told(game, page, seats)[0]
        claims.check_marks(remark)
        assert not re.search(r"[Mm]ove \d|best play|sooner", remark.title + remark.text)
        if isinstance(page, Finish):
            check_finish(game, review.line, remark, you)
        elif isinstance(page, Origin):
            check_origin(review.line, page, remark)
        elif isinstance(page, LostWin):
            check_lost_win(review, page, remark, int(review.winner == 0) if you is None else you)
        elif isinstance(page, NoChance):
            assert remark.text.startswith(f"{game.view.colours[0]} started")
            assert you == 1
        else:
            assert isinstance(page, Plan)
            check_plan(game, page, remark)
    missed = [n for n in review.numbers(you) if review.line[n - 1].winning_moves()]
    if any(review.slip(number) == "missed" for number in missed):
        assert pages[1].number in missed
    return pages
