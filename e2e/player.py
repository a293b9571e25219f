"""Drives a page as a player would, through the attributes that outside programs rely on."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from pocketgames.games import GAMES

PATIENCE = 60_000  # Only an upper bound: these machines can be very slow.
ARROW_TO_PLAY = r"""[...document.querySelectorAll("[data-mark]")]
    .map(mark => mark.dataset.mark).find(name => /^arrow \w+$/.test(name))"""
RELEASE_WAITS = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"
expect.set_options(timeout=PATIENCE)


def card_of(game):
    """A variant is reached by a switch on another game's card."""
    return GAMES[game].card.key if game in GAMES else game


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.board = page.locator("[data-board]")
        self.status = page.locator(".status")
        self.errors = []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, address="#/"):
        loaded = self.page.url.startswith(self.site)
        if loaded:  # Wait until the app has seen the change.
            self.page.evaluate(
                """address => address === location.hash || new Promise(done => {
                    addEventListener("hashchange", () => done(), {once: true});
                    location.hash = address;
                })""",
                address.replace(" ", "+"),
            )
        else:
            self.page.goto(self.site + address)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def start(self, game, opponent):
        self.open().open_opponents(game).page.click(f'dialog [data-value="{opponent}"]')
        self.page.click(f'[data-action=play][data-value="{card_of(game)}"]')
        return self

    def open_opponents(self, game):
        self.page.click(f'[data-action=opponents][data-value="{card_of(game)}"]')
        if game != card_of(game):
            self.page.check(f'dialog [role=switch][data-value="{game}"]')
        return self

    def press(self, name, exact=True):
        self.page.get_by_role("button", name=name, exact=exact).last.click()
        return self

    def control(self, move):
        return self.page.locator(f'[data-move="{move}"]')

    def stop(self, turns):
        """On the page's first strip."""
        return self.page.locator(f'[data-ahead="{turns}"]').first

    def centre(self, move):
        box = self.control(move).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def await_turn(self):
        """Whether there is a move to make, once there is one or the game is over."""
        self.page.wait_for_selector("[data-your-turn], .tools.ending")
        return self.board.get_attribute("data-status") == "playing"

    def play(self, moves, how="click"):
        for move in moves:
            for control in re.split("[-/]", move):  # A move with a slide takes three taps.
                assert self.await_turn()
                getattr(self.control(control), how)()
        return self

    def play_marked(self):
        """Not by the cursor, which follows a mouse that a closing question leaves on the board."""
        square = self.until(ARROW_TO_PLAY).page.evaluate(ARROW_TO_PLAY).split()[1]
        column = str("abcdefg".index(square[0]) + 1)
        return self.play([square if self.control(square).count() else column])

    def open_moves(self):
        return self.page.eval_on_selector_all("[data-open]", "all => all.map(c => c.dataset.move)")

    def play_any(self, how="click"):
        """A whole move, though the first tap may only pick up a piece to slide."""
        before, tapped = self.record, set()
        while self.record == before:
            # A second tap on a piece would let go of it, and the move would never be made.
            control = next(each for each in self.open_moves() if each not in tapped)
            tapped.add(control)
            self.play([control], how)
        return self

    def finish(self, how="click"):
        while self.await_turn():
            self.play_any(how)
        return self

    def await_update(self):
        """Wait until a release that has been told to take over does so.

        Chromium first stops the old worker. A request at that instant starts it again, and under a
        debugger it then stays up. So every five seconds it is stopped, as idleness would stop it.
        """
        for poll in range(1, PATIENCE // 250):
            with suppress(Error):  # The page reloads under the question.
                if not self.page.evaluate(RELEASE_WAITS):
                    return self
                if poll % 20 == 0:
                    devtools = self.page.context.new_cdp_session(self.page)
                    devtools.send("ServiceWorker.enable")
                    devtools.send("ServiceWorker.stopAllWorkers")
            self.page.wait_for_timeout(250)
        raise AssertionError("The new release never took over.")

    def until(self, condition):
        """Wait until a JavaScript expression is true.

        Playwright would `eval` a bare one again at every poll, which the page's policy forbids.
        """
        self.page.wait_for_function(f"() => {condition}")
        return self

    def sees(self, text):
        # As a plain string it would match in any case: "Play" in "played".
        found = self.page.get_by_text(re.compile(re.escape(text)))
        expect(found.locator("visible=true").first).to_be_visible()
        return self

    def python(self, source):
        return self.page.evaluate("source => _python.runPython(source)", source)

    @property
    def record(self):
        return self.board.get_attribute("data-record")


def held_back(player):
    """Open the page with Python's download held. Calling the result lets it through."""
    held = []
    player.page.route("**/pyodide.*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/pyodide.*.wasm"):
        player.page.goto(player.site)
    player.until("progress.getAttribute('aria-valuenow') > 0")
    return lambda: held[0].continue_()
