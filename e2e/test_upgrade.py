"""A player of each earlier release takes the update to this one, and loses nothing.

An old release's screens never change, so it is driven by its own words and selectors. Today's is
driven only by what docs/commands.md promises.
"""

import json
import zlib
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from e2e.browsers import EMPTY_THE_CACHES, HURRY
from e2e.releases import FIRST, FOURTH, RELEASES, THIRD, release
from pocketgames import Position
from pocketgames.games import GAMES
from pocketgames.profile.first_paint import keep_hint_current
from pocketgames.site import contents
from pocketgames.site.builder import build_site
from tests.support.examples import FIXTURES
from tests.support.fake_host import Tab

FOUR, ORBIT = "four-in-a-row", "orbit-four"
LEVELS = {FOUR: "amateur", ORBIT: "medium"}
SMALL = {"viewport": {"width": 360, "height": 640}}  # Quicker to paint.
SHARE_SHEET = "navigator.share = async data => { window.sent = data.text; };"
LESSON_2 = GAMES[FOUR].teacher.lessons[1].record
STEP = f"#/{FOUR}/road?step=2"
BACK_TO_THE_TAB = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"
SETTLED = '[data-board]:is([data-your-turn], :not([data-status="playing"]))'
# A Wednesday's puzzle is a win in two, and so is the one after it, which can thus be left midway.
ON_A_WEDNESDAY = """window.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : ["2027-03-03T12:00"])); }
};"""


class Exercise(NamedTuple):
    """A lesson, a step or a puzzle, and the position in which it was left."""

    address: str
    record: str


def successor(old, dist, folder, monkeypatch):
    """Today's site. Until it differs from the last release, a blank line makes it an update."""
    if (old / "index.html").read_bytes() != (dist / "index.html").read_bytes():
        return dist
    licences = contents.licences()
    monkeypatch.setattr(contents, "licences", lambda: licences + b"\n")
    build_site(folder)
    return folder


def stored(player, game, kind):
    return json.loads(
        player.page.evaluate("key => localStorage[key]", f"pocketgames:{game}:{kind}")
    )


def settled(player, game):
    """The position, once there is a move to make or the game is over."""
    player.page.wait_for_selector(SETTLED)
    return Position(game, player.record)


def play_once(player, game):
    before = settled(player, game)
    player.control(move := before.legal_moves()[0]).click()
    expect(player.board).not_to_have_attribute("data-record", before.record)
    after = settled(player, game)
    assert after.record.startswith(before.play(move).record)
    return after


def finish(player, game):
    """The record, and the player's side."""
    while (position := settled(player, game)).status == "playing":
        side = position.to_move
        play_once(player, game)
    return position.record, side


def assert_results(player, game, played):
    """The statistics and the past games hold exactly these games, which are newest first."""
    tally = {"wins": 0, "draws": 0, "losses": 0}
    for record, side in played:
        tally[{side: "wins", "draw": "draws"}.get(Position(game, record).status, "losses")] += 1
    assert stored(player, game, "statistics")["levels"] == {LEVELS[game]: tally}
    past = stored(player, game, "history")["games"]
    assert [(each["moves"], each["side"]) for each in past] == played
    assert {(each["opponent"], each["practice"]) for each in past} == {(LEVELS[game], False)}


def play_the_old_release(player, game, commit):
    """Finishes one game and starts another. Gives the first, and the position of the second."""
    if commit in (THIRD, FOURTH):
        player.open().page.click(f'[data-action=opponents][data-value="{game}"]')
        player.page.click(f'dialog [data-value="{LEVELS[game]}"]')
    else:
        player.open().page.click(f'[data-value="{game} {LEVELS[game]}"]')
    player.page.click(f'[data-action=play][data-value="{game}"]')
    finished = finish(player, game)
    player.page.click(".tools.ending [data-action=new]")
    player.page.wait_for_selector("[data-your-turn]")
    return finished, play_once(player, game)


def send_a_move_and_finish_a_lesson(player):
    player.open(f"#/{FOUR}/learn").page.click('[data-your-turn] [data-move="3"]')
    player.sees("Well done").open(f"#/{FOUR}/invite").page.click('[data-your-turn] [data-move="4"]')
    player.page.click("[data-action=send]")
    player.until(f"JSON.parse(localStorage['pocketgames:{FOUR}:links']).games[0].sent")
    return "#" + player.page.evaluate("sent").partition("#")[2].split()[0]


def play_the_best_move(player, game):
    """The position after the reply."""
    start = settled(player, game)
    player.control(start.best_moves()[0]).click()
    expect(player.board).not_to_have_attribute("data-record", start.record)
    return settled(player, game)


def win(player, game):
    while settled(player, game).status == "playing":
        play_the_best_move(player, game)


def leave_midway(player, game):
    """Makes one right move in the exercise that is open."""
    position = play_the_best_move(player, game)
    assert position.status == "playing"
    return Exercise(player.page.evaluate("location.hash"), position.record)


def resume(player, exercise):
    player.open().open(exercise.address)
    expect(player.board).to_have_attribute("data-record", exercise.record)


def ticks(player, game):
    """The lessons and steps that Learn shows as done, by their addresses' queries."""
    page = player.open(f"#/{game}/path").sees("Up next").page
    return page.eval_on_selector_all("a[data-done]", "all => all.map(a => a.hash.split('?')[1])")


def practice_ticks(player):
    """Whether each of the day's puzzles is shown as done."""
    return player.page.eval_on_selector_all(".steps i", "all => all.map(i => 'done' in i.dataset)")


def begin_the_days_practice(player):
    win(player.open(f"#/{ORBIT}/puzzle"), ORBIT)
    player.press("Next puzzle").page.wait_for_selector("[data-your-turn]")
    puzzle = leave_midway(player, ORBIT)
    assert practice_ticks(player) == [True, False]
    return puzzle


def assert_the_days_practice_goes_on(player, puzzle):
    resume(player, puzzle)
    assert practice_ticks(player) == [True, False]
    win(player, ORBIT)
    player.sees("Solved!").sees("That’s all for today")
    assert practice_ticks(player) == [True, True]


def begin_the_orbit_lessons(player):
    """Finishes the first two, between which a drill has come since, and leaves a later one."""
    player.open(f"#/{ORBIT}/learn?lesson=turn").play(["a1"]).sees("Well done")
    win(player.open().open(f"#/{ORBIT}/learn?lesson=landing"), ORBIT)
    player.sees("Well done").open().open(f"#/{ORBIT}/learn?lesson=chain")
    return leave_midway(player, ORBIT)


def assert_the_orbit_lessons_go_on(player, lesson):
    assert ticks(player, ORBIT) == ["lesson=turn", "lesson=landing"]
    player.page.get_by_role("link", name="Continue", exact=True).click()
    expect(player.board).to_have_attribute("data-record", lesson.record)
    win(player, ORBIT)
    player.sees("Well done")
    assert ticks(player, ORBIT) == ["lesson=turn", "lesson=landing", "lesson=chain"]


def begin_the_course(player):
    win(player.open().open(f"#/{FOUR}/road?step=1"), FOUR)
    player.sees("Next step")
    return leave_midway(player.open().open(STEP), FOUR)


def assert_the_course_goes_on(player, step):
    assert ticks(player, FOUR) == ["step=1"]
    resume(player, step)
    win(player, FOUR)
    player.sees("Next step")
    assert ticks(player, FOUR) == ["step=1", "step=2"]


def assert_the_link_game_goes_on(player, link):
    def kept():
        (only,) = stored(player, FOUR, "links")["games"]
        return only["match"]["moves"], only["match"]["side"], only["sent"]

    expect(player.open(link).board).to_have_attribute("data-record", "4")
    assert kept() == ("4", "first", True)  # With nothing stored, it would take the second side.
    reply = f"1-{link.partition('game=')[2].split('-')[1]}-0-0-0-45"
    player.open(f"#/{FOUR}/friend?game={reply}-{zlib.crc32(f'{FOUR}/{reply}'.encode()):08x}")
    expect(player.board).to_have_attribute("data-record", "45")
    settled(player, FOUR)
    player.control("3").click()
    expect(player.board).to_have_attribute("data-record", "453")
    assert kept() == ("453", "first", False)


def visit_the_release(visit, host, commit):
    host.folder = release(commit) / "dist"
    host.cache_control = "no-store"  # Or the browser's own cache could pass for the offline copy.
    script = SHARE_SHEET + ON_A_WEDNESDAY + HURRY
    player = visit(SMALL, script, service_workers="allow", reduced_motion="reduce")
    return player.open().sees("Ready to play offline")


def take_the_update(player, host, site):
    page = player.open().page
    host.folder = site
    page.evaluate(BACK_TO_THE_TAB)
    with page.expect_event("load"):
        page.get_by_role("button", name="Update", exact=True).click()
        player.await_update()
    player.ready()


def test_exercises_of_the_fourth_release_go_on(visit, host, dist, tmp_path, monkeypatch):
    player = visit_the_release(visit, host, FOURTH)
    puzzle = begin_the_days_practice(player)
    lesson = begin_the_orbit_lessons(player)
    step = begin_the_course(player)
    take_the_update(player, host, successor(host.folder, dist, tmp_path, monkeypatch))
    assert_the_days_practice_goes_on(player, puzzle)
    assert_the_orbit_lessons_go_on(player, lesson)
    assert_the_course_goes_on(player, step)


@pytest.mark.parametrize("commit", RELEASES)
def test_an_upgrade(visit, host, dist, tmp_path, monkeypatch, commit):
    player = visit_the_release(visit, host, commit)
    page = player.page
    games = {game: play_the_old_release(player, game, commit) for game in LEVELS}
    link = None if commit == FIRST else send_a_move_and_finish_a_lesson(player)
    if commit == THIRD:
        step = leave_midway(player.open().open(STEP), FOUR)

    take_the_update(player, host, successor(host.folder, dist, tmp_path, monkeypatch))

    for game, (finished, unfinished) in games.items():
        assert_results(player, game, [finished])
        expect(player.open(f"#/{game}/play").board).to_have_attribute(
            "data-record", unfinished.record
        )
        assert settled(player, game) == unfinished
        games[game] = finished, play_once(player, game)
    if link:
        assert_the_link_game_goes_on(player, link)
        expect(player.open(f"#/{FOUR}/learn").board).to_have_attribute("data-record", LESSON_2)
        assert stored(player, FOUR, "lessons")["done"] == ["four"]
    if commit == THIRD:  # It stays with its game, which is now the first of the other defences.
        resume(player, step._replace(address=f"{STEP}&climb=1"))

    assert player.errors == []
    page.close()
    host.refuses = lambda path: True
    player = visit(context=page.context)
    assert player.page.goto(player.site).body() == (host.folder / "index.html").read_bytes()
    for game, (finished, unfinished) in games.items():
        player.ready().open(f"#/{game}/play")
        expect(player.board).to_have_attribute("data-record", unfinished.record)
        # Only a new result shows that the old ones were read, and not just left lying there.
        record, side = finish(player, game)
        assert side == unfinished.to_move
        assert_results(player, game, [(record, side), finished])
    player.errors[:] = [error for error in player.errors if "404" not in error]


def test_a_page_under_the_first_releases_worker_still_gets_its_offline_copy(visit, host, dist):
    """That worker answers no question, and fetches today's page if its own files are lost."""
    host.folder, host.cache_control = release(FIRST) / "dist", "no-store"
    player = visit(service_workers="allow").open().sees("Ready to play offline")
    player.page.evaluate(EMPTY_THE_CACHES)
    host.folder = dist
    player.reload().sees("Ready to play offline")
    host.stop()
    assert player.page.reload().body() == (dist / "index.html").read_bytes()
    assert player.ready().start(FOUR, "friend").await_turn()


DIE_AFTER_THREE_WRITES = """() => {
    let writes = 3;
    for (const name of ["setItem", "removeItem"]) {
        const write = Storage.prototype[name];
        Storage.prototype[name] = function (...args) {
            if (writes-- > 0) write.apply(this, args);
        };
    }
}"""


def test_the_next_launch_finishes_an_import_that_the_page_did_not(visit):
    file = FIXTURES / "backup_v5.json"
    player = visit(SMALL, HURRY).open("#/settings")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import a backup", exact=False)
    chooser.value.set_files(file)
    player.page.evaluate(DIE_AFTER_THREE_WRITES)
    player.page.click('dialog [data-value="yes"]')
    player.until("localStorage['pocketgames:import']")
    player.reload().until("!localStorage['pocketgames:import']")
    whole = Tab("#/settings")
    whole.host.file = file.read_bytes()
    whole.click("import").confirm().reload()
    keep_hint_current(whole.profile, whole.storage)
    assert player.page.evaluate("({ ...localStorage })") == whole.storage.texts
