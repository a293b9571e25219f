"""Why a move is good, and which of the good moves is best explained."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from pocketgames.choosing.tactics import achieves, moves_worth, score_position
from pocketgames.coach.best_play import best_line, how_it_wins, near_move_score
from pocketgames.coach.dangers import dangers, meets_danger, threats
from pocketgames.coach.slips import AT_ONCE, VISIBLE_WIN, least_safe_score, plies_to_end
from pocketgames.core.game import Game
from pocketgames.core.patterns import Merit, Reason, RuleOfThumb, Win
from pocketgames.core.prospects import Prospect
from pocketgames.core.scores import DECIDED
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Plan

MOST_TO_AVOID = 4  # The most wrong moves that one sentence can name.
MOST_LINES_SHOWN = 2  # More outlines than this would crowd the board.
LEEWAY = 2  # In a lost position, a sound move loses at most so many plies sooner than the best.
# The merit of a move that sets up each way of winning at once.
ATTACKS = {
    Win.DOUBLE: Merit.DOUBLE,
    Win.STACKED: Merit.STACKED,
    Win.SQUEEZE: Merit.SQUEEZE,
    Win.OWN_GOAL: Merit.OWN_GOAL,
}


async def reason_for(
    game: Game[Any],
    position: GameState,
    move: Move,
    goal: int,
    plan: Plan[Any] | None = None,
    topics: Collection[Win | Merit] = (),
) -> Reason:
    """The most telling thing about a move that keeps the score `goal`, and may start a plan."""
    if reason := await tactical_reason(game, position, move):
        return reason
    if plan:
        return Reason(Merit.PLAN, (plan.goal,))
    return (await find_right_moves(game, position, goal)).reason_for(move, topics)


async def tactical_reason(game: Game[Any], position: GameState, move: Move) -> Reason | None:
    """What a move does, if it ends the game, blocks a three, or has the end in sight."""
    teacher = game.teacher
    after = position.play(move)
    me = position.mover
    if after.outcome and after.outcome.winner != 1 - me:
        merit = Merit.FOUR if after.outcome.winner == me else Merit.DRAWS
        return Reason(merit, teacher.made(after))
    score = await near_move_score(game, position, move)
    plies = plies_to_end(score, position)
    theirs = threats(game, position, 1 - me)
    if score < 0 and plies <= AT_ONCE:
        bind = teacher.bind(position)
        return Reason(Merit.HOPELESS, bind.prospects if bind else theirs)
    block = _block(theirs, position, after)
    wins_visibly = score > 0 and plies <= VISIBLE_WIN
    if block and not wins_visibly:
        return block
    return await way_to_win(game, position, move, score) if score > 0 else None


async def way_to_win(game: Game[Any], position: GameState, move: Move, score: int) -> Reason:
    """How a move wins soon."""
    line = await best_line(game, position, move, score)
    after = line[1]
    if after.outcome:
        return Reason(Merit.FOUR, game.teacher.made(after))
    pattern, board = how_it_wins(game, line)
    if board is after and pattern.win in ATTACKS:
        return Reason(ATTACKS[pattern.win], pattern.prospects)
    if not after.turns and (forcing := threats(game, after, position.mover)):
        return Reason(Merit.FORCING, forcing)
    return Reason(Merit.WINS_SOON, pattern.prospects)


async def find_right_moves(game: Game[Any], position: GameState, goal: int) -> "RightMoves":
    """The moves that keep the score `goal`, with the dangers that the others would allow."""
    right = await moves_worth(game.solver, position, goal)
    wrong = [move for move in position.legal_moves() if move not in right]
    sound = right
    if goal < DECIDED:
        score = await score_position(game.solver, position)
        least = score - LEEWAY if score < 0 else min(score, DECIDED)
        sound = [move for move in right if await achieves(game.solver, position, move, least)]
    return RightMoves(game, position, goal, right, sound, await dangers(game, position, wrong))


class RightMoves:
    """A position's right moves, and what can be said of each without looking far ahead."""

    def __init__(
        self,
        game: Game[Any],
        position: GameState,
        goal: int,
        right: list[Move],
        sound: list[Move],
        dangers: list[Reason],
    ) -> None:
        self.game = game
        self.position = position
        self.goal = goal
        self.right = right  # The moves that reach the goal.
        self.sound = sound  # Those of them that keep the result, and do not hasten a loss.
        self.dangers = dangers

    def best_explained(self) -> Move:
        """The sound move with the most telling reason. Of equals, it is the first listed."""
        return min(self.sound, key=lambda move: self.reason_for(move).merit.rank)

    def reason_for(self, move: Move, topics: Collection[Win | Merit] = ()) -> Reason:
        """A move's most telling reason. Those that a lesson has as its topics come first."""
        reasons = list(self._reasons(move))
        on_topic = [reason for reason in reasons if reason.merit in topics]
        return min(on_topic or reasons, key=lambda reason: reason.merit.rank)

    def _reasons(self, move: Move) -> Iterator[Reason]:
        """Everything that can be said for a move. There is always something."""
        position = self.position
        after = position.play(move)
        if block := _block(self._threats, position, after):
            yield block
        # A square that is to stay shut explains nothing while another line decides.
        for danger in self.dangers:
            is_other_line = danger.prospects != self.dangers[0].prospects
            is_beside_the_point = is_other_line and danger.merit is Merit.KEEPS_SHUT
            if meets_danger(danger, position, after) and not is_beside_the_point:
                yield danger
        if self.goal < least_safe_score(position):  # The end is in sight, and advice would be idle.
            all_alike = self.right == position.legal_moves()
            yield Reason(Merit.HOPELESS if all_alike else Merit.HOLDS_OUT)
            return
        yield from self._on_own_lines(after)
        for line in self._their_lines:
            if line.is_stopped(position, after):
                yield Reason(Merit.SPOILS, (line,))
        if not position.slides_of(move):
            square = position.square_of(move)
            for rule in self._rules_of_thumb:
                if square in rule.squares:
                    yield Reason(rule.merit, rule.squares[square])
            yield from self._by_exclusion()
        yield from self._of_the_slide(move, after)
        yield Reason(Merit.NONE)

    def _on_own_lines(self, after: GameState) -> Iterator[Reason]:
        """What a move adds to the mover's own lines."""
        position = self.position
        threes: dict[str, Prospect] = {}  # By their gap.
        for line in self._own_lines:
            if line.is_added_to(position, after):
                gaps = line.gaps(after)
                if len(gaps) == 1:
                    threes.setdefault(gaps[0], line)
                elif len(gaps) == 2:
                    yield Reason(Merit.BUILDS, (line,))
        if len(threes) > 1:
            yield Reason(Merit.TWO_LINES, tuple(threes.values())[:MOST_LINES_SHOWN])
        for line in threes.values():
            yield Reason(Merit.THREE, (line,))

    def _of_the_slide(self, move: Move, after: GameState) -> Iterator[Reason]:
        """What a move's slide achieves, if it has one."""
        position = self.position
        teacher = self.game.teacher
        for start, end in position.slides_of(move):
            if start in teacher.centre and end not in teacher.centre:
                yield Reason(Merit.CLEARS_CENTRE)
            for line in self._lines_with_one_block:
                is_still_to_come = line.turn >= after.turns
                if not is_still_to_come or not line.is_open(after):
                    continue
                is_half_made = len(line.gaps(after)) <= 2
                if is_half_made:
                    yield Reason(Merit.OPENS, (line,))

    def _by_exclusion(self) -> Iterator[Reason]:
        """The reason that all or most moves will do, if so. Slides are left out of it."""
        if all(move in self.right for move in self._plain_moves):
            yield Reason(Merit.ALL_SAFE if self.goal < 0 else Merit.ANY_MOVE)
        elif wrong := few_to_avoid(self.position, self.right):
            yield Reason(Merit.MOST_SAFE if self.goal < 0 else Merit.AVOIDS, avoid=wrong)

    @cached_property
    def _rules_of_thumb(self) -> list[RuleOfThumb]:
        """The rules with which the solver agrees: every square that they point to is sound."""
        position = self.position
        sound = {position.square_of(move) for move in self._plain_moves if move in self.sound}
        rules = self.game.teacher.rules_of_thumb(position)
        return [rule for rule in rules if rule.squares and sound.issuperset(rule.squares)]

    @cached_property
    def _plain_moves(self) -> list[Move]:
        """The legal moves that have no slide."""
        return [move for move in self.position.legal_moves() if not self.position.slides_of(move)]

    @cached_property
    def _threats(self) -> tuple[Prospect, ...]:
        return threats(self.game, self.position, 1 - self.position.mover)

    @cached_property
    def _own_lines(self) -> list[Prospect]:
        """The mover's open lines that are begun."""
        lines = self.game.teacher.prospects(self.position, self.position.mover, far=True)
        return [line for line in lines if len(line.gaps(self.position)) <= 3]

    @cached_property
    def _their_lines(self) -> list[Prospect]:
        """The other side's open lines that are half made."""
        lines = self.game.teacher.prospects(self.position, 1 - self.position.mover, far=True)
        return [line for line in lines if len(line.gaps(self.position)) <= 2]

    @cached_property
    def _lines_with_one_block(self) -> list[Prospect]:
        """The mover's lines that would be open, but for one piece of the other side's."""
        position = self.position
        teacher = self.game.teacher
        lines = (
            Prospect(position.mover, squares, position.turns + turns)
            for turns in teacher.near_turns
            for squares in teacher.lines
        )
        return [
            line
            for line in lines
            if list(map(position.owner, line.sources(position))).count(1 - position.mover) == 1
        ]


def few_to_avoid(position: GameState, right: list[Move]) -> tuple[Move, ...]:
    """The wrong moves, if they are the fewer and can all be named. Slides are left out of it."""
    plain = [move for move in position.legal_moves() if not position.slides_of(move)]
    wrong = tuple(move for move in plain if move not in right)
    can_be_named = len(wrong) <= MOST_TO_AVOID
    are_the_fewer = len(wrong) < len(plain) - len(wrong)
    return wrong if can_be_named and are_the_fewer else ()


def _block(theirs: tuple[Prospect, ...], before: GameState, after: GameState) -> Reason | None:
    """The reason for a move that stops any of those threats."""
    stopped = tuple(line for line in theirs if line.is_stopped(before, after))
    if not stopped:
        return None
    # A line with no gap is only waiting for the board to turn, so it has no square to block.
    merit = Merit.BLOCK if stopped[0].gaps(before) else Merit.STOPS_LINE
    return Reason(merit, stopped[:MOST_LINES_SHOWN])
