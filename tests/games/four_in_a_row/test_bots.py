"""What each level of Four in a Row plays, and the search behind it."""

from collections import Counter
from functools import partial
from itertools import count, pairwise
from random import Random

import pytest

from pocketgames.choosing.tactics import score_moves
from pocketgames.core.game import TOP_STRENGTH
from pocketgames.core.scores import DECIDED, WIN, final_score
from pocketgames.games.four_in_a_row.engine import bots, budget, evaluation, search
from pocketgames.games.four_in_a_row.engine.bitboard import LINES, threats
from pocketgames.games.four_in_a_row.engine.budget import SearchBudget
from pocketgames.kernel.effort import UNLIMITED
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import positions_of, read_record
from tests.support.examples import FOUR, random_positions

NODES = 60_000
SEARCHERS = ["amateur", "master", "grandmaster", "perfect"]


def choose(run, level, position, seed=0, nodes=NODES):
    return run(FOUR.level(level).choose(position, Random(seed), nodes))


def counted_from_scratch(grid):
    def points(discs, others, side):
        counts = [(line & discs).bit_count() for line in LINES if not line & others]
        worth = [0, evaluation.ONE_DISC, evaluation.TWO_DISCS, evaluation.THREE_DISCS]
        gaps = {x & ~discs for x in LINES if (x & discs).bit_count() == 3 and not x & others}
        own = sum((gap.bit_length() - 1) % 7 % 2 == side for gap in gaps)
        threat_points = SearchBudget.threat * len(gaps) + evaluation.OWN_ROW_BONUS * own
        return sum(worth[count] for count in counts) + threat_points

    theirs = grid.mine ^ grid.filled
    return points(grid.mine, theirs, grid.mover) - points(theirs, grid.mine, 1 - grid.mover)


def plain_lookahead(grid, depth):
    if grid.outcome:
        return final_score(grid)
    if depth == 0:
        return counted_from_scratch(grid)
    moves = grid.legal_moves()
    if depth == 1:
        theirs = threats(grid.mine ^ grid.filled, grid.filled)
        moves = (
            grid.winning_moves() or [move for move in moves if grid.landing(move) & theirs] or moves
        )
    return max(-plain_lookahead(grid.play(move), depth - 1) for move in moves)


def test_the_running_total_equals_a_count_from_scratch():
    evaluation.weights.threat = SearchBudget.threat
    for ending in random_positions(FOUR, 25, range(20, 38)):
        total = evaluation.set_up(0, 0)
        line = positions_of(FOUR, ending)
        for grid, after in pairwise(line):
            disc = after.filled ^ grid.filled
            fresh = threats(grid.mine | disc, after.filled) & ~threats(grid.mine, grid.filled)
            theirs = threats(after.mine, grid.filled)
            total = -total - evaluation.disc_gain(grid.mover, disc, fresh, theirs)
            evaluation.add_disc(grid.mover, disc)
            assert total == counted_from_scratch(after)
        assert evaluation.set_up(ending.mine, ending.filled) == total


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_the_search_sees_exactly_as_far_as_it_is_told(run, depth):
    for grid in random_positions(FOUR, 6, range(4, 24), seed=depth, quiet=True):
        score = run(SearchBudget().until(grid.ply + depth)(grid, -WIN, WIN, UNLIMITED))
        assert score == plain_lookahead(grid, depth)


@pytest.mark.parametrize("level", SEARCHERS)
def test_no_searching_level_passes_over_a_win(run, level):
    assert {choose(run, level, read_record(FOUR, "272724"), n).move for n in range(8)} == {"2"}


def test_the_beginner_mostly_takes_its_four_and_otherwise_keeps_to_the_middle(run):
    wins = Counter(choose(run, "beginner", read_record(FOUR, "272724"), n).move for n in range(300))
    assert 170 < wins["2"] < 260
    opening = Counter(choose(run, "beginner", FOUR.start, n).move for n in range(300))
    assert sum(opening[move] for move in "345") > 165


def test_the_amateur_wins_blocks_and_hands_nothing_over(run):
    for grid in random_positions(FOUR, 200, range(5, 36)):
        move = choose(run, "amateur", grid).move
        safe = [m for m in grid.legal_moves() if not grid.play(m).winning_moves()]
        assert move in (grid.winning_moves() or safe or grid.legal_moves())


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_lost_bot_still_blocks_one_of_two_threats(run, level):
    assert {choose(run, level, read_record(FOUR, "44553"), n).move for n in range(10)} <= {"2", "6"}


@pytest.mark.parametrize(("level", "sight"), [("master", 7), ("grandmaster", 42), ("perfect", 42)])
def test_a_lost_bot_lasts_longest_and_leaves_most_ways_to_go_wrong(run, level, sight):
    checked = 0
    for grid in random_positions(FOUR, 150, range(24, 32), quiet=True):
        scores = run(score_moves(FOUR.solver, grid))
        best = max(scores.values())
        if best >= 0 or WIN + best - grid.ply > sight:
            continue
        move = choose(run, level, grid, nodes=10**7).move
        assert scores[move] == best
        if sight == 42:
            blunders = {
                option: sum(
                    s <= 0 for s in run(score_moves(FOUR.solver, grid.play(option))).values()
                )
                for option in scores
                if scores[option] == best
            }
            assert blunders[move] == max(blunders.values())
        checked += 1
    assert checked > 20


def test_what_the_grandmaster_calls_proved_is_true():
    engine = Compiled()  # One table throughout, as in a game.
    for grid in random_positions(FOUR, 60, range(16, 30), quiet=True):
        choice = choose(engine.run, "grandmaster", grid, nodes=10**7)
        scores = engine.run(score_moves(FOUR.solver, grid))
        assert choice.proved
        assert scores[choice.move] == max(scores.values())


def test_the_master_keeps_within_a_few_points_of_its_best(run):
    for grid in random_positions(FOUR, 15, range(2, 14), quiet=True):
        move = choose(run, "master", grid).move
        scores = run(score_moves(SearchBudget().until(grid.ply + 7), grid))
        best = max(scores.values())
        margin = bots.MASTER_OPENING_MARGIN if grid.ply < bots.OPENING_DISCS else bots.MASTER_MARGIN
        assert scores[move] >= best - (margin if abs(best) < DECIDED else 0)


@pytest.mark.parametrize(("level", "lines"), list(zip(SEARCHERS, (9, 9, 9, 5), strict=True)))
def test_a_memorised_line_meets_different_replies(level, lines):
    run = Compiled().run

    def replies(seed):
        rng, grid = Random(seed), FOUR.start
        while grid.ply < 10 and not grid.outcome:
            grid = grid.play(next(m for m in "4352617" if m in grid.legal_moves()))
            if not grid.outcome:
                grid = grid.play(run(FOUR.level(level).choose(grid, rng, NODES)).move)
        return grid.moves

    assert len({replies(seed) for seed in range(12)}) >= lines


@pytest.mark.parametrize("nodes", [400_000, 1_000_000, 2_000_000])
def test_the_grandmaster_mostly_opens_in_the_middle(nodes):
    moves = [choose(Compiled().run, "grandmaster", FOUR.start, n, nodes).move for n in range(9)]
    assert moves.count("4") > len(moves) / 2


def test_the_grandmaster_keeps_its_table_between_moves():
    engine, grid = Compiled(), read_record(FOUR, "44")
    first, second = (choose(engine.run, "grandmaster", grid).depth for _ in range(2))
    assert second > first
    assert search.seen.size == 2 * 262_144


def test_the_grandmaster_blocks_on_the_smallest_allowance(run):
    assert choose(run, "grandmaster", read_record(FOUR, "27272"), nodes=1).move == "2"


def test_a_worker_replaced_at_every_call_changes_no_move(run):
    class Forgetful(Compiled):
        def call(self, call):
            return Compiled().call(call)

    grid = read_record(FOUR, "4453")
    assert choose(Forgetful().run, "master", grid) == choose(run, "master", grid)


@pytest.mark.parametrize(
    "player",
    [bots.grandmaster, partial(FOUR.matched.choose, TOP_STRENGTH)],
    ids=["level", "matched"],
)
def test_a_stalled_machine_leaves_the_grandmaster_its_least_depth(monkeypatch, player):
    monkeypatch.setattr(budget, "clock", partial(next, count(step=10_000)))
    choices = [
        Compiled().run(player(grid, Random(0), None))
        for grid in random_positions(FOUR, 12, range(14), quiet=True)
    ]
    assert {choice.depth for choice in choices if not choice.proved} == {8}
