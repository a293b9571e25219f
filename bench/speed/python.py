"""The speed of Position.play beside BitBully's board, and the solver under a limit on memory."""

import subprocess
import sys
from statistics import median

from pocketgames.games import GAMES

ROUNDS = 5
PLAYING = """
import random, time
from pocketgames import Position
rng, played, start = random.Random(1), 0, time.process_time()
for _ in range(300):
    position = Position({game!r})
    while moves := position.legal_moves():
        position, played = position.play(rng.choice(moves)), played + 1
print(played / (time.process_time() - start))
"""
PEER_PLAYING = """
import random, time
import bitbully
rng, played, start = random.Random(1), 0, time.process_time()
for _ in range(300):
    board = bitbully.Board()
    while not board.is_game_over():
        board.play(rng.choice(board.legal_moves()))
        played += 1
print(played / (time.process_time() - start))
"""
SOLVING = """
import resource, time
if {limit}:
    resource.setrlimit(resource.RLIMIT_AS, ({limit}, {limit}))
from pocketgames import Position
Position("four-in-a-row", "44453533425224").solve()
start = time.process_time()
for record in ("44444411177", "12345677654") * 3:
    Position("four-in-a-row", record).analyse()
print(time.process_time() - start)
"""


def medians(*programs: str) -> list[float]:
    """Each program prints a number. They take turns."""
    rounds = [
        [float(subprocess.check_output([sys.executable, "-c", source])) for source in programs]
        for _ in range(ROUNDS)
    ]
    return [median(results) for results in zip(*rounds, strict=True)]


def main() -> None:
    *speeds, peer = medians(*(PLAYING.format(game=game) for game in GAMES), PEER_PLAYING)
    for game, speed in zip(GAMES, speeds, strict=True):
        print(f"{game}: {speed:,.0f} positions a second")
    print(f"BitBully: {peer:,.0f}; Four in a Row has {speeds[0] / peer:.2f} of that")
    free, limited = medians(*(SOLVING.format(limit=limit) for limit in (0, 10**9)))
    print(f"solving: {free:.2f} s; within 1 GB {limited:.2f} s, {limited / free:.2f} x")


if __name__ == "__main__":
    main()
