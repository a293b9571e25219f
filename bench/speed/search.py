"""The grandmaster in Chromium: its depth and speed, compiled beside interpreted, and its proofs."""

from statistics import median

from bench.common import FOUR, data_parser, in_chromium, in_page, pons_set
from pocketgames.games.four_in_a_row.engine import bots
from pocketgames.games.four_in_a_row.engine.budget import SearchBudget
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record

GAMES = 20


def nodes_by_depth() -> None:
    engine, moves = Compiled(), list("4352617")
    print("Nodes to finish each depth from the empty board, counting the depths before it:")
    for depth in range(1, 19):
        judge = SearchBudget(use_table=True).until(depth)
        engine.run(bots.bring_best_forward(judge, FOUR.start, moves, dict.fromkeys(moves, 0)))
        print(f"  {depth:2} {engine.nodes:12,}")


def main() -> None:
    parser = data_parser(__doc__, required=False)
    data = parser.parse_args().data
    nodes_by_depth()
    with in_chromium() as player:
        opening, interpreted, own = [], [], []
        for game in range(GAMES):
            record = ""
            in_page(player, "empty_tables")
            while len(record) <= 16 and not read_record(FOUR, record).outcome:
                seed = game * 100 + len(record)
                answer = in_page(player, "grandmaster_move", record, seed, True)
                if len(record) < 8:
                    opening.append(answer)
                    if game < 3:
                        interpreted.append(in_page(player, "grandmaster_move", record, seed, False))
                if len(record) == 16:
                    own.append(answer["proved"])
                record += answer["move"]

        speeds = []
        for name, answers in ("compiled", opening), ("interpreted", interpreted):
            depths, times = ([answer[fact] for answer in answers] for fact in ("depth", "ms"))
            speeds.append(sum(answer["nodes"] for answer in answers) / sum(times) * 1000)
            print(
                f"{name}: median depth {median(depths)} ({min(depths)} to {max(depths)}), "
                f"{speeds[-1]:,.0f} positions a second, {median(times):.0f} ms a move "
                f"({max(times):.0f} at most)"
            )
        print(f"compiled is {speeds[0] / speeds[1]:.0f} times as fast")
        print(f"16 discs, its own games: {sum(own)} of {len(own)} proved")
        if data:
            proved = []
            for record, _ in pons_set(data, "Test_L2_R2"):
                if len(record) == 16:
                    in_page(player, "empty_tables")
                    proved.append(in_page(player, "grandmaster_move", record, 0, True)["proved"])
            print(f"16 discs, Test_L2_R2: {sum(proved)} of {len(proved)} proved")


if __name__ == "__main__":
    main()
