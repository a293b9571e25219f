"""Two tabs, used at random, on a storage that comes and goes."""

import json

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from pocketgames.core.view import Look
from pocketgames.drawing.pictures import board_svg
from pocketgames.games import GAMES
from pocketgames.notation.links import read_link
from pocketgames.notation.records import read_record
from pocketgames.ui import routes
from pocketgames.ui.screens.play.saved_match import SavedMatchTools
from tests.support.fake_host import FakeStorage, Tab, walk

TABS = st.sampled_from([0, 0, 0, 1])
GAME = st.sampled_from(list(GAMES.values()))
INDEX = st.integers(0, 99)
INDEXES = st.lists(INDEX, min_size=1, max_size=4)
PAGES = [
    *routes.PAGES,
    *(f"{{game}}/{page}" for page in (*routes.GAME_PAGES, "play", "play")),
    "{game}/play?moves=&opponent=friend",
    "{game}/review?moves={sample}",
]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Enter", "4", "Home"]
# These have tests of their own. They replace the data, or would make a strong bot think.
LEFT_OUT = {"import", "reset", "languages", "opponents"}


def own_game(tab):
    tools = getattr(tab.app.screen, "tools", None)
    return tools if isinstance(tools, SavedMatchTools) else None


def screen_of(address):
    return "".join(read_link(address).path[-1:])


class WatchedStorage(FakeStorage):
    """Checks every write: a saved game only ever grows, unless it is practice or a new game."""

    has_failed = False

    def set(self, key, text):
        before = self.texts.get(key)
        super().set(key, text)
        if key.endswith(":save"):
            old, new = (json.loads(t)["match"] if t else None for t in (before, text))
            if old and old["id"] == new["id"] and not (new["practice"] or self.has_failed):
                assert new["moves"].startswith(old["moves"])


class RoughUse(RuleBasedStateMachine):
    def __init__(self, first_page, acted_on):
        super().__init__()
        self.first_page, self.acted_on = first_page, acted_on

    @initialize(luck=INDEX, game=GAME, may_fill=st.booleans(), indexes=INDEXES)
    def open_tabs(self, luck, game, may_fill, indexes):
        self.storage, self.may_fill = WatchedStorage(), may_fill
        first = Tab("#/", self.storage, luck).start_game(game, game.levels[0].key)
        self.tabs = [first, Tab(f"#/{game.key}/play", self.storage, luck + 100)]
        self.finished = {key: set() for key in GAMES}
        self.navigate(1, game, self.first_page, indexes)

    @rule(tab=TABS, index=INDEX, moves=st.integers(1, 12), pause=st.sampled_from([0, 500, 9000]))
    def tap(self, tab, index, moves, pause):
        tab = self.tabs[tab]
        for number in range(moves):
            if controls := tab.find(data_open=True) or tab.find(data_move=True):
                tab.app.act("answer", "no")
                self.acted_on.add(screen_of(tab.address))
                tab.app.press(controls[(index * number) % len(controls)].attributes["data-move"])
                self.note_results()
                self.pass_time(tab, pause)

    @rule(tab=TABS, key=st.sampled_from(KEYS))
    def key(self, tab, key):
        self.tabs[tab].app.key(key, True)

    @rule(tab=TABS, index=INDEX)
    def click(self, tab, index):
        tab = self.tabs[tab]
        self.acted_on.add(screen_of(tab.address))
        nodes = tab.find(data_action="answer") or [
            *tab.find(data_action=True),
            *tab.find(href=True),
        ]
        controls = [
            node.attributes
            for node in nodes
            if node.tag in ("a", "button")
            and node.attributes.get("data-action") not in LEFT_OUT
            and "aria-disabled" not in node.attributes
        ]
        control = controls[index % len(controls)]
        if "data-action" in control:
            tab.app.act(control["data-action"], control.get("data-value"))
        else:
            tab.go(control["href"])
        self.pass_time(tab, 0)

    @rule(tab=TABS)
    def open_the_other_tabs_link(self, tab):
        if link := self.tabs[1 - tab].host.shared:
            self.tabs[tab].go(link)

    @rule(
        tab=TABS,
        index=INDEX,
        action=st.sampled_from(["new", "take_back", "hint"]),
        yes=st.booleans(),
    )
    def answer_slowly(self, tab, index, action, yes):
        """Move, ask at once, and read the question for a minute."""
        tab = self.tabs[tab]
        if not (screen := own_game(tab)) or tab.shell.questions.open:
            return
        if action == "hint" or not (moves := tab.open_moves()):
            tab.app.storage_changed()  # A move would have found out what the other tab did.
        else:
            tab.app.press(moves[index % len(moves)])
        tab.app.act(action)
        if tab.shell.questions.open:
            asked, counted = screen.runner.match, tab.games_counted(screen.game)
            assert tab.wait().profile.saved(screen.game) == screen.runner.match == asked
            tab.click("answer", "yes" if yes else "no")
            if yes:
                assert tab.wait().games_counted(screen.game) == counted
                assert (
                    screen.runner.match.id != asked.id
                    if action == "new"
                    else screen.runner.match.practice
                )
                assert (
                    action != "take_back" or screen.runner.match.position.ply < asked.position.ply
                )

    @rule(tab=TABS, game=GAME, page=st.sampled_from(PAGES), indexes=INDEXES)
    def navigate(self, tab, game, page, indexes):
        self.tabs[tab].go("#/" + page.format(game=game.key, sample=game.view.sample))
        for index in indexes:
            self.pass_time(self.tabs[tab], 500)
            self.click(tab, index)

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].reload()

    @rule(tab=TABS, ms=st.integers(0, 3000), lateness=st.sampled_from([1, 400]))
    def wait(self, tab, ms, lateness):
        self.tabs[tab].host.call_ms = lateness
        self.pass_time(self.tabs[tab], ms)

    @rule(tab=TABS)
    def hear_from_the_other_tab(self, tab):
        self.tabs[tab].app.storage_changed()

    @rule(full=st.sampled_from([False, False, True]))
    def fill_or_free_the_storage(self, full):
        full &= self.may_fill  # Once it has, some checks no longer apply.
        self.storage.refuses = lambda key: full
        self.storage.has_failed |= full

    def pass_time(self, tab, ms):
        tab.wait(ms)
        self.note_results()

    @invariant()
    def note_results(self):
        for tab in self.tabs:
            if screen := own_game(tab):
                match = screen.runner.match
                if match.result and not match.practice:
                    self.finished[screen.game.key].add(match.id)

    @invariant()
    def the_picture_equals_the_position(self):
        for tab in self.tabs:
            if tab.find(data_board=True) and not (table := tab.app.screen.board).shows_earlier:
                position = read_record(table.game, tab.record)
                look = Look(table.seats[0].colour, entry=table.entry)
                expected = board_svg(table.game.view, position, look)
                chosen_stops = tab.find(data_action="ahead", aria_pressed="true")
                if not chosen_stops or tab.find(data_ahead="0", aria_pressed="true"):
                    assert pieces(tab.find(data_board=True)[0]) == pieces(expected)
                    assert len(pieces(expected)) == position.ply

    @invariant()
    def every_result_counts_once(self):
        self.note_results()
        for key, game in GAMES.items():
            stored = Tab(storage=FakeStorage(self.storage.texts)).app.profile.statistics(game)
            assert stored.games == len(set(stored.counted))
            assert set(stored.counted) <= self.finished[key]
            assert self.storage.has_failed or set(stored.counted) == self.finished[key]

    @invariant()
    def no_finished_move_is_lost(self):
        for tab in self.tabs:
            if screen := own_game(tab):
                saved = tab.profile.saved(screen.game)
                if saved.id == screen.runner.match.id and not (
                    saved.practice or self.storage.has_failed
                ):
                    shown = read_record(screen.game, tab.record).moves
                    assert saved.position.moves[: len(shown)] == shown


def pieces(drawing):
    return [
        (node.attributes["transform"], next(n for n in walk(node) if n.tag == "use"))
        for node in walk(drawing)
        if node.attributes.get("data-part", "").startswith("piece-")
    ]


@pytest.mark.parametrize("page", dict.fromkeys(PAGES))
def test_rough_use_from_every_screen(page):
    acted_on = set()
    # Shrinking a failure would take many minutes.
    length = settings(max_examples=4, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(seed(page)(lambda: RoughUse(page, acted_on)), settings=length)
    assert screen_of(f"#/{page}") in acted_on
