"""Before Python is ready, and when something that it needs fails."""

import gzip
import json
import re
from random import Random
from typing import get_type_hints

import pytest
from playwright.sync_api import expect

from e2e.browsers import PHONE
from e2e.player import held_back
from pocketgames.core.game import Choice
from pocketgames.play.series import invitation
from pocketgames.profile.first_paint import keep_hint_current
from pocketgames.ui.addresses import friend_link
from tests.support.examples import ORBIT, STORED
from tests.support.fake_host import FakeStorage, Tab

BOXES = """() => [...document.querySelectorAll('.card, .opponent, .picture, .links a, h1')]
    .map(node => JSON.stringify(node.getBoundingClientRect()))"""


def with_hint(tab):
    """All that a page would have left in the storage."""
    keep_hint_current(tab.profile, tab.storage)
    return tab.storage.texts


def with_a_move_to_send():
    tab = Tab(f"#/{ORBIT.key}/invite", FakeStorage(STORED)).play(["b2"])
    return with_hint(tab)


@pytest.mark.parametrize("stored", [dict, with_a_move_to_send])
def test_the_start_screen_paints_first_fits_a_phone_and_does_not_jump(visit, stored):
    player = visit(PHONE, f"Object.assign(localStorage, {json.dumps(stored())})")
    release = held_back(player)
    before = player.sees("My games").page.evaluate(BOXES)
    assert int(player.page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 30
    release()
    assert player.ready().page.evaluate(BOXES) == before != []
    assert player.page.locator(".call").count() == bool(stored())
    assert player.page.evaluate("document.documentElement.scrollHeight") == 844


def test_a_friends_link_shows_its_games_board_and_true_progress(visit, game):
    player = visit(PHONE)
    player.site += friend_link(invitation(game, Random(1)).play(game.view.first_aim))
    release = held_back(player)
    shown = player.page.locator("#loading [data-game]:visible")
    expect(shown).to_have_attribute("data-game", game.card.key)
    expect(shown.locator("svg")).to_be_in_viewport(ratio=1)
    player.sees("Your friend’s game is on its way")
    assert int(player.page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 30
    release()
    assert player.ready().press("My friend").await_turn()
    assert not shown.count()


def test_the_manifest_follows_the_language_and_so_does_a_page_without_scripts(visit):
    page = visit(locale="de-AT").open().page
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then(file => file.json())"
    )
    assert manifest["lang"] == "de"
    assert manifest["description"].startswith("Vier in einer Reihe")
    player = visit(PHONE, java_script_enabled=False)
    player.page.goto(player.site)
    lines = player.page.locator("p:visible")
    assert len(set(lines.all_inner_texts())) == 7
    assert player.page.inner_text("p[lang=fr]") == "Pocket Games a besoin de JavaScript."


def test_a_tap_made_meanwhile_is_obeyed_even_on_the_picture(visit):
    player = visit(PHONE)
    release = held_back(player)
    player.page.tap('.card[data-game="orbit-four"] .picture')
    release()
    expect(player.ready().page.locator(".seats")).to_contain_text("Matched")


def test_the_big_button_reads_continue_before_python_is_ready_and_does_that(visit):
    stored = with_hint(Tab(storage=FakeStorage(STORED)))
    player = visit(PHONE, f"Object.assign(localStorage, {json.dumps(stored)})")
    release = held_back(player)
    button = player.page.locator('[data-game="four-in-a-row"] .primary:visible')
    expect(button).to_have_text(re.compile("^Continue"))
    button.tap()
    release()
    expect(player.ready().board).to_have_attribute("data-record", "4453")


def test_what_is_fetched_before_the_first_move(visit, host, dist):
    visit().start("four-in-a-row", "grandmaster").play("4").await_turn()
    names = {path.removeprefix("/some/where/") or "index.html" for path in host.requests}
    size = sum(len(gzip.compress((dist / name).read_bytes())) for name in names)
    assert size <= 4_610_000
    assert not any(re.search("book|micropip|slides", name) for name in names)


def test_the_policy_forbids_eval(visit):
    page = visit().open().page
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert "'unsafe-" not in policy
    assert "default-src 'none'" in policy


@pytest.mark.parametrize("file", [".wasm", "stdlib.", "app.", "pyodide.asm.", "loader.", "style."])
@pytest.mark.parametrize("with_a_page", [False, True])
def test_a_failed_download_can_be_tried_again(visit, host, file, with_a_page):
    host.answers_with_a_page = with_a_page
    host.refuses = lambda path: file in path
    player = visit()
    player.page.goto(player.site)
    player.sees("could not be downloaded")
    host.refuses = lambda path: False
    player.press("Try again").ready().errors.clear()


@pytest.mark.parametrize(("arrived", "lost"), [(".wasm", "stdlib."), ("stdlib.", "app.")])
def test_a_connection_lost_between_two_large_files_can_be_tried_again(visit, host, arrived, lost):
    player = visit()
    page = player.page
    page.route(f"**/{lost}*.bin", lambda route: route.abort("internetdisconnected"))
    page.goto(player.site)
    player.sees("could not be downloaded")
    assert any(arrived in path for path in host.requests)
    page.unroute_all()
    player.press("Try again").ready().errors.clear()
    assert player.start("four-in-a-row", "friend").await_turn()


def test_the_notice_of_missing_styles_stays_while_the_large_files_arrive(visit, host):
    host.refuses = lambda path: "style." in path
    player = visit()
    player.page.goto(player.site)
    player.until("progress.getAttribute('aria-valuenow') >= 90")  # The downloads' share of the bar.
    assert player.page.locator("#trouble").is_visible()
    player.errors.clear()


@pytest.mark.parametrize(
    ("file", "address"),
    [
        ("book", "play?moves=&side=second&opponent=perfect"),
        ("search", "play?moves=&side=second&opponent=master"),
        ("worker", "play?moves=&side=second&opponent=master"),
        ("puzzles", "puzzle"),
    ],
)
def test_a_page_in_the_place_of_a_later_file_is_said_and_can_be_retried(visit, host, file, address):
    host.refuses, host.answers_with_a_page = lambda path: file in path, True
    host.cache_control = "max-age=600"
    player = visit().open(f"#/four-in-a-row/{address}").sees("could not be downloaded")
    expect(player.status).not_to_contain_text("thinking")
    host.refuses = lambda path: False
    assert player.press("Try again").await_turn()
    assert player.record if file == "puzzles" else len(player.record) == 1


def test_broken_webassembly_is_not_left_hanging(visit):
    player = visit()
    player.page.route("**/pyodide.*.wasm", lambda route: route.fulfill(body="not wasm"))
    player.page.goto(player.site)
    player.sees("could not start").errors.clear()


def test_a_hung_start_says_so_and_may_still_recover(visit):
    player = visit()
    player.page.clock.install()
    release = held_back(player)
    for _ in range(100):  # The wait starts again with each file that is still arriving.
        if player.page.locator("#trouble").is_visible():
            break
        player.page.clock.fast_forward(31_000)
        player.page.wait_for_timeout(100)
    player.sees("taking too long").sees("Try again")
    release()
    player.ready().sees("My games")


def test_a_browser_that_is_too_old(visit):
    player = visit(script="delete window.WebAssembly")
    player.page.goto(player.site)
    player.sees("too old")


NO_WORKERS = "window.Worker = function () { throw new Error('no workers here'); }"
STILLBORN = "window.Worker = class extends Worker { constructor() { super('assets/none.js'); } }"


@pytest.mark.parametrize("script", [NO_WORKERS, STILLBORN], ids=["refused", "stillborn"])
def test_without_a_worker_the_same_kernels_run_in_the_page(visit, script):
    player = visit(script=script).open(
        "#/four-in-a-row/play?moves=4455&side=second&opponent=master"
    )
    player.await_turn()
    assert player.record in ("44553", "44556")
    assert not player.page.workers
    player.errors = [error for error in player.errors if "404" not in error]


def after_one_search(visit):
    player = visit().open("#/four-in-a-row/play?opponent=master").play("4")
    player.await_turn()
    (worker,) = player.page.workers
    return player, worker


def test_a_worker_that_dies_is_replaced(visit):
    player, worker = after_one_search(visit)
    worker.evaluate("() => { self.onmessage = () => { throw new Error('dead'); }; }")
    player.play("4").await_turn()
    assert len(player.record) == 4
    assert player.page.workers[-1] is not worker
    player.errors = [error for error in player.errors if "dead" not in error]


def test_a_worker_that_is_ended_without_a_word_is_replaced(visit):
    player, worker = after_one_search(visit)
    with worker.expect_event("close"):
        worker.evaluate("() => { setTimeout(close); }")
    player.play("4").await_turn()
    assert len(player.record) == 4
    assert player.page.workers


def test_leaving_stops_a_search(visit):
    player, worker = after_one_search(visit)
    worker.evaluate("() => { self.onmessage = () => console.log('thinking for ever'); }")
    with worker.expect_event("console"):
        player.play("4")
    with worker.expect_event("close"):
        player.open()
    assert player.open("#/orbit-four/play?opponent=hard&side=second").await_turn()


def test_the_pages_python_means_what_it_does_anywhere(visit):
    player = visit().open()
    player.python("""
        import dataclasses, sitecustomize, typing
        from pocketgames.core import game
        compiled_at_start = len(set(sitecustomize.needed) - set(sitecustomize.finder.modules))

        @dataclasses.dataclass(slots=True)
        class Square:
            side: dataclasses.InitVar[int]
            area: int = 0

            def __post_init__(self, side):
                self.area = side * side
    """)
    assert player.python("compiled_at_start") == 0
    assert player.python("repr(Square(3))") == "Square(area=9)"
    assert player.python("repr(typing.get_type_hints(game.Choice))") == repr(get_type_hints(Choice))
    assert player.python("repr(game.Choice('4'))") == repr(Choice("4"))
