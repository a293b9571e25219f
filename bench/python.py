"""Position.play beside the first release's, and the solver with and without a limit on memory."""

import os
import subprocess
import sys
from statistics import median

from bench.common import ROOT
from e2e.releases import FIRST, release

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


def medians(*programs: tuple[object, str]) -> list[float]:
    """Each is a tree and a program that prints a number. They take turns."""

    def run(tree: object, source: str) -> float:
        environment = os.environ | {"PYTHONPATH": f"{tree}/src"}
        return float(subprocess.check_output([sys.executable, "-c", source], env=environment))

    rounds = [[run(*program) for program in programs] for _ in range(ROUNDS)]
    return [median(results) for results in zip(*rounds, strict=True)]


def main() -> None:
    old = release(FIRST)
    for game in "four-in-a-row", "orbit-four":
        then, now = medians(*((tree, PLAYING.format(game=game)) for tree in (old, ROOT)))
        print(f"{game}: {now:,.0f} a second, first release {then:,.0f}, {now / then:.1f} x")
    programs = (old, 0), (ROOT, 0), (ROOT, 10**9)
    then, free, limited = medians(*((tree, SOLVING.format(limit=n)) for tree, n in programs))
    print(f"solving: {free:.2f} s, {free / then:.2f} x the first release's time")
    print(f"within 1 GB: {limited:.2f} s, {limited / free:.2f} x")


if __name__ == "__main__":
    main()
