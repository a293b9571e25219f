"""What the shell relies on, for every game and for one that it has never met."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from pocketgames.base.markup import to_html
from pocketgames.choosing.tactics import score_moves, score_position
from pocketgames.core.state import IllegalMove
from pocketgames.core.view import Look
from pocketgames.drawing.pictures import board_svg
from pocketgames.games import GAMES
from pocketgames.kernel.engines import Compiled
from pocketgames.notation.records import positions_of, read_record, write_record
from pocketgames.play.seats import seats_for
from tests.support.examples import random_positions
from tests.support.fake_host import Tab, walk
from tests.support.noughts import NOUGHTS, NoughtsView

ALL = GAMES | {NOUGHTS.key: NOUGHTS}


@pytest.fixture(params=ALL.values(), ids=ALL)
def game(request):
    return request.param


def test_random_games_keep_every_promise(game):
    controls = {move for row in game.view.controls for move in row}
    for seed in range(15):
        rng, position = Random(seed), game.start
        while not position.outcome:
            for move in controls - set(position.legal_moves()):
                with pytest.raises(IllegalMove):
                    position.play(move)
            before, move = position.board, rng.choice(position.legal_moves())
            after = position.play(move)
            assert position.board == before
            assert after.moves == (*position.moves, move)
            assert set(game.view.taps(move)) <= controls
            assert after.board.count(".") == before.count(".") - 1
            position = after
        assert position.legal_moves() == []
        assert game.view.ending(position, seats_for(game)).summary
        assert read_record(game, write_record(game, position)) == position
        assert len(position.board) == len(game.view.rows) * len(game.view.columns)


def test_scenes_move_only_what_is_drawn(game):
    for position in positions_of(game, read_record(game, game.view.sample))[1:]:
        svg = board_svg(game.view, position, Look())
        ElementTree.fromstring(to_html(svg))
        parts = {node.attributes.get("data-part") for node in walk(svg)}
        for scene in game.view.move_scene(position, False), game.view.clearing_scene(position):
            assert {animation.part for animation in scene.animations} <= parts
        assert game.view.move_scene(position, False).animations or game is NOUGHTS
        assert game.view.move_scene(position, False).duration >= 300, (
            "a double tap would play twice"
        )


def test_levels_play_legally_and_repeat_with_a_seed(game):
    squares = len(game.start.board)
    for level in game.levels:
        for position in random_positions(game, 4, [squares // 2, squares - 1]):
            first, again = (Compiled().run(level.choose(position, Random(3), 9000)) for _ in "ab")
            assert first == again
            assert first.move in position.legal_moves()


def test_a_position_is_worth_its_best_move_and_perfect_plays_one(game, run):
    for position in random_positions(game, 20, [len(game.start.board) * 4 // 9]):
        scores = run(score_moves(game.solver, position))
        choice = run(game.level("perfect").choose(position, Random(0), None))
        assert run(score_position(game.solver, position)) == max(scores.values())
        assert scores[choice.move] == max(scores.values())


def test_the_shell_plays_saves_hints_counts_and_reviews_it(game, run):
    tab = Tab(games=ALL).start_game(game, game.levels[0].key)
    record = tab.play(tab.app.screen.board.position.legal_moves()[-1:]).record
    tab.reload()
    assert tab.record == record
    assert tab.finish().games_counted(game) == 1
    tab.follow("Review").click("all_moves")
    assert len(tab.wait().find(data_verdict=True)) == tab.profile.saved(game).position.ply
    tab.start_game(game, "friend").click("hint").wait().click("hint")
    scores, hinted = run(score_moves(game.solver, game.start)), tab.app.screen.board.cursor
    assert scores[hinted] == max(scores.values())
    assert "Play here" in tab.announced
    assert tab.find(data_mark=f"arrow {game.start.square_of(hinted)}")
    for page in ("help", "games", "path"):
        assert tab.go(f"#/{game.key}/{page}").find(data_key=f"{game.key}-{page}")


def test_nothing_outside_the_games_names_one():
    root = Path(__file__).parents[2]
    files = [
        *(root / "src").rglob("*.py"),
        *(root / "web").glob("*.[!j]*"),
        *root.glob("web/*.js*"),
        *root.glob("web/*/*.*s"),
    ]
    names = re.compile("four.in.a.row|orbit", re.IGNORECASE)
    shell = [file for file in files if "games" not in file.relative_to(root).parts]
    assert len(shell) > 50
    assert [file for file in shell if names.search(file.read_text(encoding="utf-8"))] == []


class TwoTaps(NoughtsView):
    """A square is first chosen, and then confirmed."""

    def interpret(self, position, entry, control):
        meaning = super().interpret(position, entry, control)
        return (control,) if meaning == control and entry != (control,) else meaning


def test_a_move_of_several_taps_is_stored_only_once_it_is_whole():
    tab = Tab(games={"noughts": replace(NOUGHTS, view=TwoTaps())}).start_game(NOUGHTS, "friend")
    before = dict(tab.storage.texts)
    assert tab.play("12").record == ""
    assert tab.storage.texts == before
    assert tab.app.key("Escape", True)
    assert tab.play("2").record == ""
    assert tab.play("2").record == "2"
    assert "2 is not free" in tab.play("2").status
