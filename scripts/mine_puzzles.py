"""Mine each game's puzzles from games that its opponents play out. The seed fixes the result."""

import sys
from importlib import resources
from pathlib import Path
from random import Random
from typing import Any

from pocketgames.coach.puzzles import DIFFICULTIES, Puzzle
from pocketgames.core.game import Game
from pocketgames.core.records import write_record
from pocketgames.core.scores import WIN, own_moves, win_within
from pocketgames.core.state import GameState
from pocketgames.core.tactics import achieves
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled

SEED = 2026
EACH_DIFFICULTY = 120
FEWEST_OPTIONS = 4
SLIP = 0.15  # How often a player moves at random. Games without slips yield few puzzles.


async def played_out(game: Game[Any], rng: Random) -> list[GameState]:
    players = [rng.choice(game.levels[1:3]) for _ in range(2)]
    line = [game.start]
    while not (position := line[-1]).outcome:
        if rng.random() < SLIP:
            move = rng.choice(position.legal_moves())
        else:
            move = (await players[position.mover].choose(position, rng, None)).move
        line.append(position.play(move))
    return line[:-1]


async def moves_to_win(game: Game[Any], position: GameState) -> int | None:
    """The difficulty, if the position makes a puzzle."""
    moves = position.legal_moves()
    if len(moves) < FEWEST_OPTIONS:
        return None
    slowest = win_within(max(DIFFICULTIES), position)
    score = await game.solver(position, slowest - 1, WIN, 1 << 40)
    if score < slowest or (count := own_moves(score, position)) not in DIFFICULTIES:
        return None
    # A forced block is no puzzle: at least half the moves must look playable.
    if sum(not position.play(move).winning_moves() for move in moves) * 2 < len(moves):
        return None
    needed = win_within(count, position)
    solutions = [move for move in moves if await achieves(game.solver, position, move, needed)]
    return count if len(solutions) == 1 else None


async def mine(game: Game[Any]) -> list[Puzzle]:
    rng = Random(SEED)
    found: dict[int, dict[str, Puzzle]] = {count: {} for count in DIFFICULTIES}
    while any(len(puzzles) < EACH_DIFFICULTY for puzzles in found.values()):
        for position in await played_out(game, rng):
            count = await moves_to_win(game, position)
            if count and len(found[count]) < EACH_DIFFICULTY and position.board not in found[count]:
                found[count][position.board] = Puzzle(count, write_record(game, position))
                break  # The rest of this game would give the same puzzle, part solved.
    puzzles = [puzzle for group in found.values() for puzzle in group.values()]
    rng.shuffle(puzzles)
    return puzzles


def main() -> None:
    for key in sys.argv[1:] or GAMES:
        game = GAMES[key]
        assert game.puzzles
        puzzles = Compiled().run(mine(game))
        target = Path(str(resources.files(game.puzzles.package) / game.puzzles.name))
        target.write_text("".join(f"{count} {record}\n" for count, record in puzzles), newline="\n")
        print(f"{game.name}: {len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
