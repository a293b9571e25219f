"""Fixtures for the browser tests: the built site, its host and a visiting player."""

import pytest
from playwright.sync_api import sync_playwright

from e2e.browsers import DESKTOP, SEEDED, launch_for_tests, serving
from e2e.player import Player
from pocketgames.games import GAMES
from pocketgames.site.builder import build_site


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    build_site(folder)
    return folder


@pytest.fixture
def host(dist):
    with serving(dist) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_for_tests(playwright)
    yield browser
    browser.close()


@pytest.fixture
def visit(chromium, host):
    """Makes players. Any console error that a test has not claimed fails it, as does a request
    to another host."""
    players, strays = [], []

    def visit(device=DESKTOP, script=None, context=None, **options):
        context = context or chromium.new_context(**{"service_workers": "block"} | device | options)
        ours = (host.address, "blob:", "data:", "file:")
        context.on("request", lambda r: r.url.startswith(ours) or strays.append(r.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.add_init_script(SEEDED.replace("TAB", str(len(players))))
        players.append(Player(page, host.address))
        return players[-1]

    yield visit
    for context in {player.page.context for player in players}:
        context.close()
    assert [error for player in players for error in player.errors] == []
    assert strays == []


@pytest.fixture(params=GAMES.values(), ids=lambda game: game.key)
def game(request):
    return request.param
