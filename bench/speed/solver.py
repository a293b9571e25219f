"""Our solver beside BitBully: books off, the same positions, one run. Needs the `bench` extra."""

import time

import bitbully

from bench.common import FOUR, data_parser, in_chromium, in_page, pons_set
from pocketgames.choosing.tactics import score_position
from pocketgames.games.four_in_a_row.engine import solver
from pocketgames.games.four_in_a_row.engine.exact import common_score
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record

SETS = {"Test_L2_R2": 1000, "Test_L1_R2": 200}


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    print("Each solver starts a set with an empty table, and keeps it from position to position.")
    for name, count in SETS.items():
        records, published = zip(*pons_set(data, name)[:count], strict=True)
        grids = [read_record(FOUR, record) for record in records]
        boards = [bitbully.Board([int(move) - 1 for move in record]) for record in records]
        expected = list(map(common_score, grids, published))

        peer, start = bitbully.BitBully(opening_book=None), time.perf_counter()
        assert tuple(map(peer.mtdf, boards)) == published
        peer_time = time.perf_counter() - start

        engine = Compiled()
        engine.load(solver.__name__)
        start = time.perf_counter()
        assert [engine.run(score_position(FOUR.solver_without_book, g)) for g in grids] == expected
        our_time = time.perf_counter() - start

        with in_chromium() as player:
            scores, ms = in_page(player, "solve_all", list(records))
        assert scores == expected
        print(f"{name}, {count} positions")
        print(f"  BitBully {peer_time:6.2f} s {peer.get_node_counter():13,} nodes")
        print(
            f"  wasmtime {our_time:6.2f} s {engine.nodes:13,} nodes  {our_time / peer_time:.2f} x"
        )
        print(f"  Chromium {ms / 1000:6.2f} s {'':19}  {ms / 1000 / peer_time:.2f} x")


if __name__ == "__main__":
    main()
