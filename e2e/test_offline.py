"""With no server: the service worker, updates, installing, and the one-file edition."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.browsers import DESKTOP, chromium_options

ROOT = Path(__file__).parent.parent
OUR_CACHES = "async () => (await caches.keys()).filter(name => name.startsWith('pocketgames:'))"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    while (installing?.state === "installing") await new Promise(go => setTimeout(go, 50));
    return installing?.state;
}"""


def plays_the_strongest_bots(player):
    for game, level in (
        ("four-in-a-row", "grandmaster"),
        ("four-in-a-row", "perfect"),
        ("orbit-four", "perfect"),
    ):
        player.open(f"#/{game}/play?moves=&side=second&opponent={level}")
        assert player.await_turn() and player.record
    player.open("#/orbit-four/puzzle").sees("to win in")


@pytest.fixture
def restart(playwright, visit, tmp_path):
    """Starts the browser anew, always with the same profile."""

    def restart():
        options = chromium_options() | DESKTOP
        return visit(context=playwright.chromium.launch_persistent_context(tmp_path, **options))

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


@pytest.fixture
def next_release(tmp_path):
    """A real build of a copy of the project, with one phrase changed."""
    for part in ("src", "web"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "build.py", tmp_path)
    settings = tmp_path / "src/pocketgames/ui/screens/settings.py"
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
    assert {path.split("/")[-1].split(".")[0] for path in host.requests} <= {
        "",
        "app",
        "service-worker",
    }
    expect(page.get_by_text("A new version")).to_have_count(0)
    assert player.play("3").reload().record == "443"

    player.open("#/settings").sees("Your data").press("Update").sees("Your new data")
    host.refuses = lambda path: "service-worker" not in path
    plays_the_strongest_bots(other_tab)  # The old release, whole, in the tab that stayed open.
    other_tab.open("#/settings").sees("Your data").page.close()
    assert player.reload().open("#/four-in-a-row/play").record == "443"
    for _ in range(20):  # The closed tab's lock may take a moment to go.
        if len(page.evaluate(OUR_CACHES)) == 1:
            break
        player.reload().open().sees("Ready to play offline")
    assert len(page.evaluate(OUR_CACHES)) == 1 and page.evaluate("caches.has('somebody else')")


def test_the_install_is_offered_or_explained(visit):
    player = visit().open()
    player.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt() { window.prompted = true; }
    }))""")
    assert player.press("Install").page.evaluate("prompted")
    visit(user_agent="Mozilla/5.0 (iPhone) Safari/604.1").open().press("Install").sees("Tap Share")


def test_one_file_plays_with_no_server(visit, dist, tmp_path):
    player = visit(offline=True)
    player.site = shutil.copy(dist / "pocketgames.html", tmp_path / "alone.html").as_uri()
    plays_the_strongest_bots(player)
    assert player.page.workers
    assert player.start("four-in-a-row", "friend").play("4").reload().record == "4"
    assert "pocketgames.html" not in (dist / "service-worker.js").read_text()
