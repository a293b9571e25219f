"""A stand-in takes Beat Perfect through the real screens, and then plays counted games.

It sees three moves ahead, remembers the moves and plans that it is shown, and otherwise guesses.
For comparison, another takes only the six other games, which used to be the whole course.
"""

from bench.common import FOUR, ORBIT
from pocketgames.coach.course import MAIN_TRACK, steps_of
from tests.support.learner import Learner

GAMES = 100


def main() -> None:
    for game in FOUR, ORBIT:
        for name, defences in ("the six other games", range(1, 7)), ("the course", [MAIN_TRACK]):
            learner = Learner(game)
            for step in (step for defence in defences for step in steps_of(game, defence)):
                learner.take(step)
            learned = f"{learner.rounds} rounds, {learner.taps} taps"
            print(f"{game.name}, {name}: {learned}, then {learner.wins(GAMES)} of {GAMES} won")


if __name__ == "__main__":
    main()
