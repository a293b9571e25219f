"""With no server: the service worker, updates, installing, and the one-file edition."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.browsers import EMPTY_THE_CACHES, HURRY, NO_OPTIMISING, PHONE, chromium_options
from e2e.project import copy_project

OUR_CACHES = "async () => (await caches.keys()).filter(name => name.startsWith('pocketgames:'))"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    while (installing?.state === "installing") await new Promise(go => setTimeout(go, 50));
    return installing?.state;
}"""
# Notes how many files the page had asked for when it told a waiting release to take over.
COUNT_FETCHES = """{
    const { fetch } = window, { postMessage } = ServiceWorker.prototype;
    let fetches = 0;
    window.fetch = (...request) => (fetches++, fetch(...request));
    ServiceWorker.prototype.postMessage = function (...message) {
        if (message[0] === "take over") sessionStorage.fetches ??= fetches;
        postMessage.apply(this, message);
    };
}"""


def plays_the_strongest_bots(player):
    for game, level in (
        ("four-in-a-row", "grandmaster"),
        ("four-in-a-row", "perfect"),
        ("orbit-four", "perfect"),
    ):
        player.open(f"#/{game}/play?moves=&side=second&opponent={level}")
        assert player.await_turn()
        assert len(player.record) == (1 if game == "four-in-a-row" else 2)
    player.open("#/orbit-four/puzzle?date=2027-03-01").sees("to win in")


@pytest.fixture
def restart(playwright, visit, tmp_path):
    """Starts the browser anew, always with the same profile."""

    def restart():
        options = chromium_options() | PHONE | {"args": [NO_OPTIMISING], "reduced_motion": "reduce"}
        context = playwright.chromium.launch_persistent_context(tmp_path, **options)
        return visit(script=HURRY, context=context)

    return restart


def test_after_one_visit_it_works_with_the_server_stopped(restart, host):
    player = restart().open().sees("Ready to play offline")
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    player.page.context.close()
    host.stop()

    player = restart().open()
    for _ in range(3):
        player.reload()
    plays_the_strongest_bots(player)
    assert player.page.workers


def starts_with_the_server_stopped(player, host, restart):
    player.page.context.close()
    host.stop()
    plays_the_strongest_bots(restart().open())


def test_lost_caches_are_admitted_and_filled_again(restart, host):
    host.cache_control = "no-store"  # Or the browser's own cache would supply the files.
    player = restart().open().sees("Ready to play offline")
    player.page.evaluate(EMPTY_THE_CACHES)
    host.refuses = lambda path: "book" in path
    player.reload().open("#/settings").sees("Not ready to play offline")
    host.refuses = lambda path: False
    player.page.evaluate("document.querySelector('[data-action=keep_offline]')?.click()")
    starts_with_the_server_stopped(player.sees("Ready to play offline"), host, restart)


def test_a_first_visit_that_lost_a_file_finishes_by_itself(restart, host):
    host.refuses = lambda path: "puzzles" in path
    player = restart().open("#/settings").sees("Not ready to play offline").sees("Try again")
    host.refuses = lambda path: False
    starts_with_the_server_stopped(player.sees("Ready to play offline"), host, restart)


def test_a_host_with_no_folder_index_that_serves_only_the_usual_extensions(restart, host):
    usual = (".html", ".js", ".css", ".json", ".wasm", ".png", ".svg", ".txt", ".bin")
    host.refuses = lambda path: not path.endswith(usual)
    player = restart()
    player.site += "index.html"
    starts_with_the_server_stopped(player.open().sees("Ready to play offline"), host, restart)


def test_a_clone_from_windows_or_a_mac_builds_the_same_site(tmp_path, dist):
    copy_project(tmp_path)
    for path in list(tmp_path.rglob("*")):
        if path.is_dir():
            for litter in (".DS_Store", "._a.png", "._a.py"):
                (path / litter).write_bytes(b"\0\xff")
        elif path.suffix not in (".png", ".bin"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    subprocess.run([sys.executable, tmp_path / "build.py"], check=True)
    for name in ("service-worker.js", "index.html", "licences.txt"):  # The first hashes the rest.
        assert (tmp_path / "dist" / name).read_bytes() == (dist / name).read_bytes()


@pytest.fixture
def next_release(tmp_path):
    """A real build of a copy of the project, with one phrase changed."""
    copy_project(tmp_path)
    settings = tmp_path / "src/pocketgames/ui/screens/settings/__init__.py"
    settings.write_bytes(settings.read_bytes().replace(b'"Your data"', b'"Your new data"'))
    subprocess.run([sys.executable, tmp_path / "build.py"], check=True)
    return tmp_path / "dist"


def test_an_update(visit, host, next_release):
    player = visit(service_workers="allow").open().sees("Ready to play offline")
    page = player.page
    page.evaluate("caches.open('somebody else')")
    other_tab = visit(context=page.context).open().sees("Ready to play offline")
    host.folder = next_release

    host.refuses = lambda path: "/app." in path
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    player.reload().open("#/settings").sees("Your data")

    player.start("four-in-a-row", "friend").play("44")
    host.refuses, host.requests = lambda path: False, []
    page.evaluate(CHECK_FOR_UPDATE)
    other_tab.sees("A new version is ready")
    fetched = {path.split("/")[-1].split(".")[0] for path in host.requests}
    assert fetched - {"service-worker"} == {"index", "app"}  # The browser may have asked already.
    expect(page.get_by_text("A new version")).to_have_count(0)
    assert player.play("3").reload().record == "443"

    player.open("#/settings").sees("Your data").press("Update")
    player.await_update().sees("Your new data")
    host.refuses = lambda path: "service-worker" not in path
    plays_the_strongest_bots(other_tab)  # The old release, whole, in the tab that stayed open.
    other_tab.open("#/settings").sees("Your data").page.close()
    assert player.reload().open("#/four-in-a-row/play").record == "443"
    for _ in range(20):  # The closed tab's lock may take a moment to go.
        if len(page.evaluate(OUR_CACHES)) == 1:
            break
        player.reload().open().sees("Ready to play offline")
    assert len(page.evaluate(OUR_CACHES)) == 1
    assert page.evaluate("caches.has('somebody else')")


@pytest.mark.parametrize("already_fetched", [True, False])
def test_a_link_opens_in_the_newest_release(visit, host, next_release, already_fetched):
    other_tab = visit(service_workers="allow").open().sees("Ready to play offline")
    host.folder = next_release
    if already_fetched:
        other_tab.page.evaluate(CHECK_FOR_UPDATE)
        other_tab.sees("A new version is ready")
    player = visit(script=COUNT_FETCHES, context=other_tab.page.context)
    player.page.goto(player.site + "#/settings")
    if not already_fetched:  # A browser looks for one by itself, in its own time.
        player.ready().sees("Your data")
        other_tab.page.evaluate(CHECK_FOR_UPDATE)
    player.await_update().sees("Your new data")
    assert (player.page.evaluate("sessionStorage.fetches") == "0") == already_fetched


def test_the_install_is_offered_or_explained(visit):
    player = visit().open()
    player.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt() { window.prompted = true; }
    }))""")
    assert player.press("Install").page.evaluate("prompted")
    visit(user_agent="Mozilla/5.0 (iPhone) Safari/604.1").open().press("Install").sees("Tap Share")


def test_one_file_plays_with_no_server(visit, dist, tmp_path):
    page = visit().open("#/settings").page
    with page.expect_download() as download:
        page.get_by_text("Download as one file").click()
    download.value.save_as(tmp_path / "alone.html")
    player = visit(offline=True, script="navigator.share = async data => { window.sent = data; }")
    player.site = (tmp_path / "alone.html").as_uri()
    plays_the_strongest_bots(player)
    assert player.page.workers
    assert player.start("four-in-a-row", "friend").play("4").reload().record == "4"
    sent = str(player.press("Share").page.evaluate("sent"))
    assert "#/four-in-a-row/play?moves=4" in sent
    assert "file:" not in sent
    assert "alone" not in sent
    assert "pocketgames.html" not in (dist / "service-worker.js").read_text()


def test_a_download_that_hangs_can_be_started_again_and_outlasts_settings(visit):
    player, held = visit().open("#/settings"), []
    player.page.route("**/pocketgames.html", lambda route: held.append(route))
    for _ in range(2):
        player.page.wait_for_timeout(1100)  # Longer than a double tap.
        with player.page.expect_request("**/pocketgames.html"):
            player.page.get_by_text("Download as one file").click()
    with player.open().sees("Pocket Games").page.expect_download() as download:
        held[1].continue_()
    assert download.value.suggested_filename == "pocketgames.html"
