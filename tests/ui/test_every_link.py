"""A seeded crawl through every kind of screen. No link that the app draws or shares is a bad one.

It starts from every route, and comes back to a screen until it has used each kind of control there.
So it finds new screens and buttons by itself.
"""

import re
from collections import Counter, namedtuple
from functools import cache, partial
from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from pocketgames.games import GAMES
from pocketgames.games.four_in_a_row.engine import budget
from pocketgames.notation.links import read_link
from pocketgames.notation.records import read_record
from pocketgames.ui import routes
from pocketgames.ui.addresses import board_link
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.bad_link import BadLinkScreen
from pocketgames.ui.screens.exercise.assignment import Assignment
from tests.support.examples import FOUR
from tests.support.fake_host import ENGINE, FakeStorage, Tab

PATIENCE = 2  # A walk ends after this many steps in a row that try nothing new.
# Parameters that make no new kind of screen.
DETAILS = {"side", "colours", "opponent", "at", "tried", "page", "date"}

Control = namedtuple("Control", "kind use")


def kind_of_link(address):
    link = read_link(address)
    return *link.path, *sorted(link.query.keys() - DETAILS)


def is_refused(tab):
    return bool(tab.wait().find(data_key="bad-link"))


class Crawl:
    """One player's wanderings through one game."""

    def __init__(self, game):
        self.game, self.rng = game, Random(game.key)
        self.elsewhere = [[key] for key in GAMES if key != game.key]  # Other crawls go there.
        self.classes = set()
        self.used = Counter()
        self.opened = set()
        self.unfinished = {}  # By kind of screen, an address and data that lead back to it.
        self.faults = []
        tab = Tab(seed=0)
        for _ in range(3):  # So that there are past games and slips.
            tab.start_game(game, game.levels[1].key).finish()
        self.stored = tab.storage.texts

    def starts(self):
        game, bot = self.game, self.game.levels[2].key
        yield from (f"#/{page}" for page in routes.PAGES)
        routed = (f"#/{game.key}/{page}" for page in routes.GAME_PAGES)
        # A route may need parameters, or a part that this game lacks.
        yield from (address for address in routed if not is_refused(Tab(address)))
        yield f"#/{game.key}/play?moves={game.view.sample}&opponent={bot}"
        if game.retrace:
            board = read_record(game, game.view.sample).board
            yield board_link(game, "play", board) + f"&opponent={bot}"
            yield board_link(game, "review", board)
        if game is FOUR:  # Few games have a plan in their review.
            plan = f"#/{game.key}/review?moves={game.teacher.course.games[0]}&page=2"
            yield from (plan, f"{plan}&role=winner")

    def run(self):
        for address in self.starts():
            self.walk(address, self.stored)
        while self.unfinished:
            self.walk(*self.unfinished.popitem()[1])

    def walk(self, address, stored):
        tab, idle = Tab(address, FakeStorage(stored), seed=self.rng.random()), 0
        tab.host.file = b""
        while not is_refused(tab):
            if read_link(tab.address).path[:1] in self.elsewhere:
                return
            screen, controls = self.look_at(tab), self.controls(tab)
            if idle == PATIENCE:
                return
            self.rng.shuffle(controls)
            kind, use = min(controls, key=lambda control: self.used[screen, control.kind])
            idle = idle + 1 if self.used[screen, kind] else 0
            self.used[screen, kind] += 1
            if any(not self.used[screen, control.kind] for control in controls):
                self.unfinished[screen] = tab.address, dict(tab.storage.texts)
            use()
        self.faults.append(tab.address)

    def look_at(self, tab):
        """Open the screen's links, its own address and what it has shared. Returns its kind."""
        screen = tab.app.screen
        classes = tuple(type(each) for each in (screen, *screen.parts))
        self.classes.update(classes)
        kind = classes, kind_of_link(tab.address)
        for address in tab.address, *self.links(tab):
            self.open(kind, address, tab.storage.texts)
        if tab.host.shared:  # Whoever gets it has none of this player's data.
            self.open(kind, tab.host.shared, {})
            tab.host.shared = None
        return kind

    def open(self, source, address, stored):
        """In a new tab, once for each kind of link on each kind of screen."""
        kind = source, kind_of_link(address), bool(stored)
        if kind in self.opened:
            return
        self.opened.add(kind)
        if is_refused(Tab(address, FakeStorage(stored))):
            self.faults.append(address)

    def links(self, tab):
        addresses = (node.attributes["href"] for node in tab.find(href=True) if node.tag == "a")
        return [address for address in addresses if address.startswith("#/")]

    def controls(self, tab):
        in_dialog, controls = tab.find(data_action="answer"), []
        for node in in_dialog or tab.find(data_action=True):
            action, value = node.attributes["data-action"], node.attributes.get("data-value")
            if node.tag in ("a", "button") and "aria-disabled" not in node.attributes:
                kind = action, "number" if re.search(r"\d", value or "") else value
                controls.append(Control(kind, partial(tab.app.act, action, value)))
        if in_dialog:
            return controls
        controls += [Control(kind_of_link(it), partial(tab.go, it)) for it in self.links(tab)]
        if tab.find(data_your_turn=True):
            controls.append(Control("a move", partial(self.move, tab)))
            controls.append(Control("moves to the end", partial(self.play_out, tab)))
        return controls

    def move(self, tab):
        tab.play([self.rng.choice(tab.app.screen.board.position.legal_moves())])

    def play_out(self, tab):
        """An exercise is solved, and anything else is played at random."""
        while tab.find(data_your_turn=True) and not tab.shell.questions.open:
            screen = tab.app.screen
            before = screen.board.position
            if before.outcome:
                return
            if hasattr(screen, "attempt"):
                tab.play([ENGINE.run(screen.attempt.solution())])
            else:
                self.move(tab)
            if screen.board.position == before:
                return


@cache
def crawled(game):
    # On a clock that races, the grandmaster is quick and always plays the same moves.
    with patch.object(budget, "clock", partial(next, count(step=1000))):
        crawl = Crawl(game)
        crawl.run()
    return crawl


def descendants(base):
    for child in base.__subclasses__():
        if child.__module__.startswith("pocketgames."):
            yield child
            yield from descendants(child)


def test_every_link_opens(game):
    assert crawled(game).faults == []


@pytest.mark.parametrize("base", [Screen, Assignment])
def test_the_crawl_meets_every_kind_of_screen(base):
    met = {each for game in GAMES.values() for each in crawled(game).classes}
    assert {*descendants(base)} - met <= {BadLinkScreen}
