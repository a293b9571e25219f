"""On every screen, each mark is true of its board, and whatever the picture invites is accepted."""

from functools import partial
from random import Random

import pytest

from pocketgames.choosing.tactics import score_move, score_position
from pocketgames.core.scores import result_of
from pocketgames.games import GAMES
from pocketgames.notation.records import positions_of, read_record, write_record
from tests.support import picture
from tests.support.claims import turned, within_reach
from tests.support.examples import FOUR, ORBIT, SLIDES, random_positions, saved_game
from tests.support.fake_host import ENGINE, Tab, walk
from tests.support.picture import bright_controls, check_every_stop, on_board
from tests.support.stand_ins import play_game, stand_ins

run = ENGINE.run
MOST_TAPS = 4  # One on the future, two for a slide, and one for the piece.
LESSONS = [
    pytest.param(game, lesson, id=f"{game.key}-{lesson.key}")
    for game in GAMES.values()
    for lesson in game.teacher.lessons
    if not lesson.drill
]


def invitations(tab):
    """Each stop and control that is bright, once the board has been checked at every stop."""
    pictures, found = check_every_stop(tab), []
    for turns in pictures:
        if turns:
            tab.click("ahead", str(turns))
        found += [(turns, control) for control in bright_controls(tab)]
    if picture.stops(tab):
        tab.click("ahead", "0").wait()
    return found


def obey(tab, turns, control):
    """Tap a bright control, and then whatever is bright next. Gives the move made, if any."""
    board = tab.app.screen.board
    before = board.position
    if turns:
        tab.click("ahead", str(turns))
        tab.app.press(control)
        assert board.position == before
        control = turned(control, -turns)
        assert control in bright_controls(tab.wait())
    for _ in range(MOST_TAPS):
        tab.app.press(control)
        if tab.wait(0).record != write_record(board.game, before):
            return board.position.moves[before.ply]
        if not board.entry:
            return None
        (control,) = bright_controls(tab)
    return None


def check_exercise(open_tab):
    """Every invited move is accepted. Gives how many there were."""
    invited = invitations(open_tab())
    for turns, control in invited:
        tab = open_tab().wait()
        misses = tab.app.screen.attempt.misses
        assert obey(tab, turns, control)
        assert tab.wait().app.screen.attempt.misses == misses, (tab.address, turns, control)
        check_every_stop(tab)
    return len(invited)


def hinted(address, hints, storage=None):
    tab = Tab(address, storage).wait()
    for _ in range(hints):
        tab.click("hint")
        if tab.shell.questions.open:
            tab.confirm()
        tab.wait()
    return tab


def check_with_hints(address):
    """An exercise as it opens, and after each hint. The last hint always invites a move."""
    check_exercise(partial(hinted, address, 0))
    check_exercise(partial(hinted, address, 1))
    assert check_exercise(partial(hinted, address, 2))


def check_refutations(address, count):
    position = Tab(address).wait().app.screen.attempt.position
    moves = position.legal_moves()
    for move in Random(0).sample(moves, min(count, len(moves))):
        tab = Tab(address).wait().play([move])
        check_every_stop(tab)
        if tab.find(data_action="retry"):
            assert not bright_controls(tab)
            assert on_board(tab).squares("cross")


def check_asks_without_telling(tab):
    shown, position = on_board(tab), tab.app.screen.board.position
    assert not bright_controls(tab)
    assert not shown.squares("bright") & within_reach(position)
    assert not shown.squares("arrow") | shown.squares("slide")


def games_of_people(game, count):
    players = stand_ins(game)
    return [
        play_game(game, [players["casual"], players["attentive"]], Random(seed))
        for seed in range(count)
    ]


def tense_positions(game):
    """The last boards of some games, where there are lines to show, and some random ones."""
    endings = (positions_of(game, end)[-5:-1] for end in games_of_people(game, 5))
    return [it for ending in endings for it in ending] + random_positions(game, 10, range(5, 15))


def for_two(game, position):
    return f"#/{game.key}/play?opponent=friend&moves={write_record(game, position)}"


@pytest.mark.parametrize("hints", [1, 2])
def test_obeying_a_hint_in_a_game_keeps_the_result(game, hints):
    obeyed = []
    for position in tense_positions(game):
        tab = hinted(for_two(game, position), hints)
        if tab.label("hint") == "Show me":
            check_asks_without_telling(tab)
        invited = invitations(tab)
        assert invited or hints == 1
        best = run(score_position(game.solver, position))
        for turns, control in invited:
            move = obey(hinted(for_two(game, position), hints), turns, control)
            assert result_of(run(score_move(game.solver, position, move))) == result_of(best)
            obeyed.append((turns, move))
    assert obeyed
    if hints == 1:
        assert any(turns for turns, _move in obeyed) == (game is not FOUR)
    else:
        assert any("/" in move for _turns, move in obeyed) == (game is SLIDES)


def helped(game, position):
    tab = Tab(f"#/{game.key}/play", saved_game(game, write_record(game, position), "friend"))
    colour = tab.wait().app.screen.board.seats[position.mover].colour
    return tab.click("choose_help").click("answer", str(colour)).wait()


def test_help_for_a_player_holds_back_no_move_that_it_invites(game):
    obeyed = 0
    for position in tense_positions(game):
        for turns, control in invitations(helped(game, position)):
            assert obey(helped(game, position), turns, control), (position.moves, control)
            obeyed += 1
    assert obeyed > 3


def warned(game, position, move):
    tab = helped(game, position)
    for control in game.view.taps(move):
        tab.app.press(control)
    return tab.wait()


def test_a_warning_invites_no_move_that_would_be_held_back_too(game):
    warnings = 0
    for position in tense_positions(game):
        for move in [it for it in position.legal_moves() if "/" not in it][:2]:
            tab = warned(game, position, move)
            if "Careful" not in tab.status:
                continue
            warnings += 1
            for turns, control in invitations(tab):
                made = obey(warned(game, position, move), turns, control)
                assert made not in (None, move), (position.moves, move, control)
    assert warnings > 3


def test_every_page_of_a_review(game):
    questions = 0
    for end in games_of_people(game, 8):
        review = f"#/{game.key}/review?moves={write_record(game, end)}"
        for page in range(1, len(Tab(review).wait().app.screen.reviewed.pages) + 1):
            address = f"{review}&page={page}"
            tab = Tab(address).wait()
            check_every_stop(tab)
            if tab.find(data_action="hint"):
                questions += 1
                check_asks_without_telling(tab)
                check_with_hints(address)
                check_refutations(address, 3)
    assert questions > 2


def test_every_move_of_a_game_that_is_explored(game):
    for end in games_of_people(game, 2):
        for ply in range(end.ply + 1):
            check_every_stop(Tab(f"#/{game.key}/review?moves={write_record(game, end)}&at={ply}"))


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson(game, lesson):
    address = f"#/{game.key}/learn?lesson={lesson.key}"
    if lesson.positions:
        check_exercise(partial(hinted, address, 0))
        address += "&page=1"
    check_with_hints(address)
    check_refutations(address, 2)


@pytest.mark.parametrize("game", [FOUR, ORBIT], ids=lambda game: game.key)
@pytest.mark.parametrize("step", [1, 2, 4])
def test_a_step_of_beat_perfect(game, step):
    def after(moves):
        tab = Tab(address).wait()
        for _ in range(moves):
            tab.play([run(tab.app.screen.attempt.solution())])
        return tab

    address = f"#/{game.key}/road?step={step}"
    check_with_hints(address)
    check_refutations(address, 2)
    for moves in range(1, 4):
        if not after(moves).your_turn:
            break
        check_exercise(partial(after, moves))


@pytest.mark.parametrize("day", range(1, 6))
def test_a_puzzle(game, day):
    address = f"#/{game.key}/puzzle?date=2027-03-0{day}"
    check_asks_without_telling(Tab(address).wait())
    check_with_hints(address)
    check_refutations(address, 2)


def test_every_picture_of_how_to_play(game):
    def figure(number):
        return tab.find(class_="row topic")[number]

    tab = Tab(f"#/{game.key}/help").wait()
    for number, topic in enumerate((*game.teacher.rules, *game.teacher.tips)):
        position = read_record(game, topic.record)
        pictures = {0: picture.read(game, figure(number))}
        stops = [it.attributes for it in walk(figure(number)) if "data-ahead" in it.attributes]
        assert bool(stops) == bool(topic.line and game is not FOUR)
        for stop in stops[1:]:
            tab.click("ahead", stop["data-value"])
            pictures[int(stop["data-ahead"])] = picture.read(game, figure(number))
        picture.check_times(pictures, position)
        first_step = [*position.slides_of(topic.move)] or [[position.square_of(topic.move)]]
        assert pictures[0].squares("slide") | pictures[0].squares("arrow") == {*first_step[0]}


def test_a_hint_with_a_slide_comes_in_two_steps_that_keep_the_win():
    slid = 0
    for position in random_positions(SLIDES, 25, range(6, 12)):
        tab = hinted(for_two(SLIDES, position), 2)
        if run(score_position(SLIDES.solver, position)) <= 0 or "slide" not in tab.status:
            continue
        slid += 1
        ((start, end),) = (mark[1:] for mark in on_board(tab).marks if mark[0] == "slide")
        assert tab.status.startswith("First slide this piece")
        assert not on_board(tab).squares("arrow") | on_board(tab).squares("bright")
        for control in start, end:
            assert bright_controls(tab) == [control]
            tab.app.press(control)
        shown = on_board(tab)
        (square,) = bright_controls(tab)
        assert tab.status.startswith("Now play here")
        assert shown.squares("arrow") == shown.squares("bright") == {square}
        assert not shown.squares("slide")
        assert square not in shown.pieces.values()
        tab.app.press(square)
        assert tab.wait().record.endswith(f"{start}-{end}/{square}")
        assert run(score_move(SLIDES.solver, position, f"{start}-{end}/{square}")) > 0
    assert slid > 3


def test_a_hint_invites_no_square_once_another_slide_is_begun():
    tried = 0
    for position in random_positions(SLIDES, 12, range(6, 12)):
        for start, end in position.slides()[:3]:
            tab = hinted(for_two(SLIDES, position), 2)
            hinted_slide = on_board(tab).squares("slide")
            if start in hinted_slide:
                continue
            tried += 1
            tab.app.press(start)
            assert {*bright_controls(tab)} <= hinted_slide & {*position.pieces()}
            assert "lay here" not in tab.status
            tab.app.press(end)
            assert not bright_controls(tab)
            assert "lay here" not in tab.status
    assert tried > 10


@pytest.mark.parametrize("shape", ["neighbours", "opposites", "bridge", "timing"])
def test_each_shape_is_shown_turning_into_its_line(shape):
    tab = Tab(f"#/{ORBIT.key}/learn?lesson={shape}")
    seen = [(picture.time_shown(tab.wait(100)), on_board(tab)) for _ in range(100)]
    turns, ahead = max(seen, key=lambda each: each[0])
    (line,) = ahead.outlines()
    position, lit = tab.app.screen.board.position, ahead.squares("lit")
    (move,) = on_board(tab).squares("arrow")
    assert tab.your_turn
    assert {position.owner(turned(square, -turns)) for square in lit} == {position.mover}
    assert lit == {*line} & {*ahead.pieces.values()}
    assert turned(move, turns) in ahead.squares("bright")
    assert turned(move, turns) in line
    shaped = {*lit, turned(move, turns)}
    central = shaped & {"b2", "c2", "c3", "b3"}
    is_diagonal = line[0][0] != line[-1][0] and line[0][1] != line[-1][1]
    assert is_diagonal == (shape == "opposites")
    if shape == "bridge":
        assert {line[0], line[-1]} <= shaped
    elif shape == "timing":
        assert not central
        assert len(shaped) >= 3
    else:
        assert len(central) == 2
