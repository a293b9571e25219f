"""Top up each game's puzzles from games that its opponents play out. It only ever appends."""

import sys
from collections import Counter
from random import Random
from typing import Any

from pocketgames.choosing.tactics import achieves
from pocketgames.coach.best_play import near_move_score, near_score
from pocketgames.coach.puzzles import KINDS, SURVIVE, Puzzle, load_puzzles
from pocketgames.core.game import Game
from pocketgames.core.scores import own_moves, win_within
from pocketgames.core.state import GameState, Move
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled, path_of
from pocketgames.notation.records import read_record, write_record

SEED = 2026
EACH_KIND, EACH_IN_A_VARIANT = 120, 52
FEWEST_OPTIONS = 4
SIGHT = 2 * max(KINDS)  # Plies. It covers the longest win, and any loss that comes as soon.
SLIP = 0.15  # How often a player moves at random. Games without slips yield few puzzles.
PLAIN_BLOCKS = 0.1  # The share of them that is taken, or they would crowd out other defences.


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


def is_one_idea(moves: list[Move]) -> bool:
    """One move, or moves with slides that all share their slide or their square."""
    return bool(moves and set.intersection(*(set(move.split("/")) for move in moves)))


async def kind_of(game: Game[Any], position: GameState, rng: Random) -> int | None:
    """The kind of puzzle that a position makes, if any."""
    moves = position.legal_moves()
    score = await near_score(game, position, SIGHT)
    if len(moves) < FEWEST_OPTIONS or score < 0:
        return None
    plain = sum(not position.play(move).winning_moves() for move in moves) * 2 < len(moves)
    if score == 0:
        safe = [move for move in moves if await near_move_score(game, position, move, SIGHT) == 0]
        return SURVIVE if is_one_idea(safe) and (not plain or rng.random() < PLAIN_BLOCKS) else None
    kind = own_moves(score, position)
    if not position.winning_moves() if kind == 1 else plain:  # A forced block is no way to a win.
        return None
    needed = win_within(kind, position)
    solutions = [move for move in moves if await achieves(game.solver, position, move, needed)]
    return kind if is_one_idea(solutions) else None


async def mine(game: Game[Any]) -> list[Puzzle]:
    rng, old, new = Random(SEED), await load_puzzles(game), []
    counts = Counter(puzzle.kind for puzzle in old)
    boards = {read_record(game, puzzle.record).board for puzzle in old}
    wanted = EACH_IN_A_VARIANT if game.variant else EACH_KIND
    while any(counts[kind] < wanted for kind in KINDS):
        line = await played_out(game, rng)
        for position in rng.sample(line, len(line)):
            score = await near_score(game, position, SIGHT)
            kind = own_moves(score, position) if score else SURVIVE
            if score < 0 or counts[kind] >= wanted or position.board in boards:
                continue
            if await kind_of(game, position, rng) is not None:
                new.append(Puzzle(kind, write_record(game, position)))
                counts[kind] += 1
                boards.add(position.board)
                break  # The rest of this game would give the same puzzle, part solved.
    return new


def main() -> None:
    for key in sys.argv[1:] or GAMES:
        game = GAMES[key]
        assert game.puzzles
        puzzles = Compiled().run(mine(game))
        with path_of(game.puzzles).open("a", newline="\n") as file:
            file.writelines(f"{kind} {record}\n" for kind, record in puzzles)
        print(f"{game.name}: {len(puzzles)} new puzzles")


if __name__ == "__main__":
    main()
