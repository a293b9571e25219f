"""Two tabs, used at random, on a storage that comes and goes."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from pocketgames.core.records import read_record
from pocketgames.core.view import Look
from pocketgames.games import GAMES
from pocketgames.ui.screens.play.aided import LookingAhead
from pocketgames.ui.screens.play.saved import SavedGameScreen
from tests.fake_host import FakeStorage, Tab, walk

TABS = st.sampled_from([0, 0, 0, 1])
GAME = st.sampled_from(list(GAMES.values()))
INDEX = st.integers(0, 99)
PAGES = ["play", "play", "play", "help", "games", "puzzle", "play?moves=&opponent=friend"]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Enter", "4", "Home"]
# The harmless ones. The rest have tests of their own, or would make a strong bot think.
ACTIONS = {
    "new",
    "play",
    "continue",
    "up",
    "answer",
    "hint",
    "ahead",
    "take_back",
    "sound",
    "dismiss",
    "retry",
}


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
    @initialize(seed=INDEX, game=GAME)
    def open_tabs(self, seed, game):
        self.storage = WatchedStorage()
        first = Tab("#/", self.storage, seed).start_game(game, game.levels[0].key)
        self.tabs = [first, Tab(f"#/{game.key}/play", self.storage, seed + 100)]
        self.finished = {key: set() for key in GAMES}

    @rule(tab=TABS, index=INDEX, moves=st.integers(1, 12), pause=st.sampled_from([0, 500, 9000]))
    def tap(self, tab, index, moves, pause):
        tab = self.tabs[tab]
        for number in range(moves):
            if controls := tab.find(data_open=True) or tab.find(data_move=True):
                tab.app.act("answer", "no")
                tab.app.press(controls[(index * number) % len(controls)].attributes["data-move"])
                self.note_results()
                self.pass_time(tab, pause)

    @rule(tab=TABS, key=st.sampled_from(KEYS))
    def key(self, tab, key):
        self.tabs[tab].app.key(key, True)

    @rule(tab=TABS, index=INDEX)
    def click(self, tab, index):
        tab = self.tabs[tab]
        buttons = [
            node.attributes
            for node in tab.find(data_action="answer") or tab.find(data_action=True)
            if node.attributes["data-action"] in ACTIONS and "aria-disabled" not in node.attributes
        ]
        if buttons:
            button = buttons[index % len(buttons)]
            tab.app.act(button["data-action"], button.get("data-value"))

    @rule(
        tab=TABS,
        index=INDEX,
        action=st.sampled_from(["new", "take_back", "hint"]),
        yes=st.booleans(),
    )
    def answer_slowly(self, tab, index, action, yes):
        """Move, ask at once, and read the question for a minute."""
        tab = self.tabs[tab]
        if not isinstance(screen := tab.app.screen, SavedGameScreen) or tab.shell.question:
            return
        if action != "hint" and (moves := tab.open_moves()):
            tab.app.press(moves[index % len(moves)])
        tab.app.act(action)
        if tab.shell.question:
            asked, counted = screen.match, tab.games_counted(screen.game)
            assert tab.wait().profile.saved(screen.game) == screen.match == asked
            tab.click("answer", "yes" if yes else "no")
            if yes:
                assert tab.wait().games_counted(screen.game) == counted
                assert screen.match.id != asked.id if action == "new" else screen.match.practice
                assert action != "take_back" or screen.match.position.ply < asked.position.ply

    @rule(tab=TABS, game=GAME, page=st.sampled_from([None, *PAGES]))
    def navigate(self, tab, game, page):
        self.tabs[tab].go(f"#/{game.key}/{page}" if page else "#/")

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
        self.storage.refuses = lambda key: full
        self.storage.has_failed |= full

    def pass_time(self, tab, ms):
        tab.wait(ms)
        self.note_results()

    @invariant()
    def note_results(self):
        for tab in self.tabs:
            screen = tab.app.screen
            if isinstance(screen, SavedGameScreen):
                match = screen.match
                if match.result and not match.practice:
                    self.finished[screen.game.key].add(match.id)

    @invariant()
    def the_picture_equals_the_position(self):
        for tab in self.tabs:
            if tab.find(data_board=True) and not (table := tab.app.screen.board).clearing:
                position = read_record(table.game, tab.record)
                expected = table.game.view.svg(position, Look(table.seats[0].colour))
                if not isinstance(getattr(tab.app.screen, "mode", None), LookingAhead):
                    assert pieces(tab.find(data_board=True)[0]) == pieces(expected)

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
            screen = tab.app.screen
            if isinstance(screen, SavedGameScreen):
                saved = tab.profile.saved(screen.game)
                if saved.id == screen.match.id and not (saved.practice or self.storage.has_failed):
                    shown = read_record(screen.game, tab.record).moves
                    assert saved.position.moves[: len(shown)] == shown


def pieces(drawing):
    return [
        (node.attributes["transform"], next(n for n in walk(node) if n.tag == "use"))
        for node in walk(drawing)
        if node.attributes.get("data-part", "").startswith("piece-")
    ]


TestRoughUse = RoughUse.TestCase
TestRoughUse.settings = settings(max_examples=30, stateful_step_count=40)
