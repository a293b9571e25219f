"""How many games against Perfect the repertoires cover, played one after another in Chromium."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from bench.common import FOUR, ORBIT, in_chromium, in_page
from e2e.player import Player
from pocketgames.choosing.tactics import PERFECT, best_move
from pocketgames.core.game import Game
from pocketgames.core.state import FIRST, GameState, Move
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import read_record, write_record
from scripts.make_repertoire import in_sight, rule_replies, taught
from tests.support.plan_check import WIDTH, landings, wins_at

GAMES, CLICKED_GAMES = 100, 4
OCCASIONS = "on empty tables", "after a game", "after its review", "after hints"

Opponent = Callable[[GameState, Move], GameState]  # Plays a move, and Perfect's reply to it.
engine = Compiled()


def by_the_rule(position: GameState) -> Move:
    discs = position.board
    last = discs[(column := int(position.moves[-1]) - 1) :: WIDTH].index("o") * WIDTH + column
    fours = [square for square in landings(discs) if wins_at(discs, square, "x")]
    return str((fours or rule_replies(discs, last))[0] % WIDTH + 1)


def play(game: Game[Any], opponent: Opponent) -> GameState:
    """Play what is taught, until the game ends or Perfect has left the repertoire."""
    rows, position, has_plan = taught(game), game.start, False
    while not position.outcome:
        if has_plan:
            move = by_the_rule(position)
        elif row := rows.get(position.board):
            move, has_plan = row["move"], "plan" in row
        elif game is ORBIT and in_sight(game, position, engine):
            move = engine.run(best_move(game.solver, position))
        else:
            break
        position = opponent(position, move)
    return position


def asked(player: Player, game: Game[Any], rng: Random) -> Opponent:
    """Perfect on the app's own worker, without the wait for the board's animations."""

    def exchange(position: GameState, move: Move) -> GameState:
        if (after := position.play(move)).outcome:
            return after
        question = game.key, write_record(game, after), rng.getrandbits(32)
        return after.play(in_page(player, "perfect_move", *question)[0])

    return exchange


def clicked(player: Player, game: Game[Any]) -> Opponent:
    """Perfect in a counted game."""

    def exchange(position: GameState, move: Move) -> GameState:
        before = write_record(game, position)
        player.play([move]).page.wait_for_selector(f'[data-board]:not([data-record="{before}"])')
        player.await_turn()
        return read_record(game, player.record)

    player.start(game.key, PERFECT)
    return exchange


def prepare(player: Player, game: Game[Any], occasion: str, last: GameState) -> None:
    if occasion == "on empty tables":
        in_page(player.open(), "empty_tables")
    elif occasion == "after its review":
        player.open(f"#/{game.key}/review?moves={write_record(game, last)}&at=1")
        player.page.wait_for_selector("[data-ply]", state="attached")
        player.page.wait_for_selector("[data-ply]:not([data-verdict])", state="detached")
    elif occasion == "after hints":
        records = [" ".join(last.moves[:ply]) for ply in range(0, last.ply, 2)]
        in_page(player, "hints", game.key, records)


def measure(player: Player, game: Game[Any], games: int, by_clicks: bool) -> None:
    rng, last, won, records = Random(0), game.start, Counter[str](), set()
    for number in range(games):
        occasion = OCCASIONS[number % len(OCCASIONS)]
        prepare(player, game, occasion, last)
        last = play(game, clicked(player, game) if by_clicks else asked(player, game, rng))
        records.add(last.moves)
        if last.outcome and last.outcome.winner == FIRST:
            won[occasion] += 1
        else:
            print(f"Not won {occasion}: {write_record(game, last)}")
    manner = "by clicks" if by_clicks else "on the worker"
    print(f"{game.name}, {manner}: {won.total()} of {games} won, {len(records)} different games")
    print(dict(won), flush=True)


def main() -> None:
    with in_chromium() as player:
        for games, by_clicks in (GAMES, False), (CLICKED_GAMES, True):
            for game in FOUR, ORBIT:
                measure(player, game, games, by_clicks)


if __name__ == "__main__":
    main()
