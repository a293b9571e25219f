"""How early plans are found in strong games, beside a plain search. Each is checked apart."""

import time
from statistics import mean

from pocketgames.kernel.engines import Compiled
from tests.support import plan_check
from tests.support.strong_games import STRONG_GAMES, plan_of


def main() -> None:
    run, leads, seconds, false = Compiled().run, [], [], 0
    for row in STRONG_GAMES:
        start = time.perf_counter()
        plan = plan_of(run, row)
        seconds.append(time.perf_counter() - start)
        leads.append(len(row["record"]) - plan.position.ply)
        false += not plan_check.holds(plan.board)
    plain = mean(len(row["record"]) - row["plan"]["ply"] for row in STRONG_GAMES)
    print(f"{len(STRONG_GAMES)} games: {mean(leads):.1f} moves before the end, against {plain:.1f}")
    print(f"{false} false. Search: mean {mean(seconds):.2f} s, most {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
