"""A stand-in who takes the course through the real screens."""

from random import Random
from typing import Any

from pocketgames.choosing.tactics import PERFECT
from pocketgames.coach.best_play import near_move_score
from pocketgames.coach.course import Step
from pocketgames.core.game import Game
from pocketgames.core.marks import Arrow
from pocketgames.core.state import GameState, Move
from pocketgames.core.teaching import Plan
from pocketgames.ui.addresses import step_link
from tests.support.fake_host import ENGINE, Tab

SIGHT = 3


class Learner:
    """Sees three moves ahead, remembers the moves and plans that it is shown, or else guesses.

    It knows a board's mirror image for the same board, as a person would.
    """

    def __init__(self, game: Game[Any], seed: int = 0, plays_out: bool = True) -> None:
        self.game, self.rng, self.tab = game, Random(seed), Tab(seed=seed)
        self.moves: dict[str, Move] = {}
        self.plans: dict[str, Plan[Any]] = {}
        self.plays_out = plays_out
        self.rounds = 0
        self.taps = 0  # Moves, "Play it out", and the button that opens each round.

    def remember(self, position: GameState, move: Move, plan: Plan[Any] | None) -> None:
        course = self.game.teacher.course
        self.moves[position.board] = move
        self.plans |= {plan.position.board: plan} if plan else {}
        if course.mirror:
            image = self.game.start.after(map(course.mirror, position.moves))
            self.moves.setdefault(image.board, course.mirror(move))
        if plan:
            start = self.game.start.after(map(course.mirror, plan.position.moves))
            marks = "".join(plan.board[at : at + 7][::-1] for at in range(0, 42, 7))
            self.plans[start.board] = course.read_plan(start, marks)

    def choose(self, position: GameState) -> Move:
        for ply in range(1, position.ply, 2):
            line = [self.game.start.after(position.moves[:n]) for n in range(ply, position.ply)]
            if (plan := self.plans.get(line[0].board)) and all(
                position.moves[it.ply] in plan.answers(it)[0] for it in line[1::2]
            ):
                return plan.answers(position)[0][0]
        if position.board in self.moves:
            return self.moves[position.board]
        scores = {
            move: ENGINE.run(near_move_score(self.game, position, move, SIGHT))
            for move in position.legal_moves()
        }
        return self.rng.choice([move for move in scores if scores[move] == max(scores.values())])

    def shown_move(self) -> Move | None:
        remark = self.tab.app.screen.commentary.remark
        squares = [it.square for it in remark.marks if isinstance(it, Arrow)]
        moves = remark.position.legal_moves()
        return next((it for it in moves if remark.position.square_of(it) in squares), None)

    def play_round(self) -> None:
        """After a wrong move it asks to be shown. It goes back whenever that is offered."""
        tab = self.tab
        self.rounds += 1
        self.taps += 1
        while tab.wait().your_turn:
            self.taps += 1
            if self.plays_out and tab.find(data_action="play_out"):
                tab.click("play_out")
                continue
            screen = tab.app.screen
            position, shown = screen.attempt.position, self.shown_move()
            if plan := screen.attempt.plan_under_way:
                before = self.game.start.after(plan.position.moves[:-1])
                self.remember(before, plan.position.moves[-1], plan)
            tab.play([move := shown or self.choose(position)])
            if shown:
                self.remember(position, move, screen.attempt.plan)
            elif tab.find(data_action="retry"):
                tab.click("retry").wait()
                while not self.shown_move():
                    tab.click("hint").wait()
            elif left := screen.attempt.departure:
                self.remember(position, left.scripted, None)
                if tab.find(data_action="take_back"):
                    tab.click("take_back")

    def take(self, step: Step) -> None:
        while step.key not in self.tab.profile.lessons(self.game).done:
            self.tab.go(step_link(self.game, step.track, step.number))
            self.play_round()

    def wins(self, games: int) -> int:
        """In counted games, with no help."""
        for _ in range(games):
            self.tab.start_game(self.game, PERFECT)
            while self.tab.your_turn:
                self.tab.play([self.choose(self.tab.app.screen.board.position)])
        return self.tab.profile.statistics(self.game).tally(PERFECT).wins
