"""A host with a manual clock, and a tab that plays the real controller on it."""

import functools
import heapq
from datetime import date
from itertools import count
from random import Random

from pocketgames.base.markup import Element
from pocketgames.base.tasks import Unavailable
from pocketgames.base.text import catalogue_file, use_language
from pocketgames.base.waiting import Pause
from pocketgames.games import GAMES
from pocketgames.kernel import Call
from pocketgames.kernel.engines import Compiled, read_data
from pocketgames.site.contents import licences
from pocketgames.site.languages import languages
from pocketgames.storage.store import StorageError
from pocketgames.ui.app import App
from pocketgames.ui.host import Paste, PickFile, SaveFile, Share
from tests.support.fake_voice import FakeVoice

ENGINE = Compiled()
ACTION_ATTRIBUTES = {"data-action", "data-submit", "data-input"}


class FakeStorage:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.blocked = False
        self.refuses = lambda key: False

    def get(self, key):
        if self.blocked:
            raise StorageError
        return self.texts.get(key)

    def keys(self):
        return [key for key in self.texts if self.get(key) is not None]

    def set(self, key, text):
        if self.blocked or (text is not None and self.refuses(key)):
            raise StorageError
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text


class FakeHistory:
    def __init__(self, address):
        self.entries, self.ahead, self.moved, self.replaced = [address], [], lambda: None, 0
        self.renamed = set()

    @property
    def address(self):
        return self.entries[-1]

    @property
    def depth(self):
        return len(self.entries) - 1

    def push(self, address):
        self.entries.append(address)
        self.ahead = []

    @property
    def renamed_here(self):
        return (self.depth, self.address) in self.renamed

    def replace(self, address, renaming=False):
        self.entries[-1] = address
        if renaming:
            self.renamed.add((self.depth, address))
        self.replaced += 1

    def back(self, steps):
        self.ahead[:0] = self.entries[-steps:]
        del self.entries[-steps:]
        self.moved()

    def forward(self):
        self.entries.append(self.ahead.pop(0))
        self.moved()


class FakeHost:
    browser_language = "en"
    site = "https://example.org/games/"
    delivery, sheet_ms = "copied", 0
    clipboard, clipboard_refused = "", False

    def __init__(self, storage, history, today):
        self.storage, self.history, self.focused = storage, history, True
        self.time, self.call_ms, self.date, self.online = 0, 1, today, True
        self.pending, self.tickets, self.cancelled = [], count(), set()
        self.page = self.shared = self.downloaded = self.file = self.updated = None
        self.saved_files, self.voice = [], FakeVoice()
        self.animations, self.sounds, self.vibrations, self.persist_requests = [], [], [], 0

    def draw(self, page, title, unasked):
        self.page = page
        vars(self).pop("elements", None)

    @functools.cached_property
    def elements(self):
        """All that is on the page. A control whose action has no handler fails the test here."""
        elements = [*walk(self.page)]
        for element in elements:
            for name in element.attributes.keys() & ACTION_ATTRIBUTES:
                self.find_handler(element.attributes[name])
        return elements

    def take_focus(self):
        pass

    def keep_lit(self, wanted):
        pass

    def animate(self, animations):
        self.animations += animations

    def stop_motion(self):
        pass

    def sound(self, sounds):
        self.sounds += sounds

    def vibrate(self, at):
        self.vibrations.append(at)

    def submit(self, request, answer):
        ticket = next(self.tickets)
        delay = request.ms if isinstance(request, Pause) else self.call_ms
        if isinstance(request, Share | Paste | SaveFile | PickFile):
            delay = self.sheet_ms
        heapq.heappush(self.pending, (self.time + delay, ticket, request, answer))
        return lambda: self.cancelled.add(ticket)

    def now(self):
        return self.time

    def today(self):
        return self.date

    @property
    def languages(self):
        return {"en": "English"} | {code: each.name for code, each in languages().items()}

    def language_for(self, chosen):
        return chosen if chosen in self.languages else self.browser_language

    def use_language(self, code, catalogue):
        use_language(code, catalogue)

    def use_theme(self, theme):
        self.theme = theme

    def date_words(self, day, style):
        return f"{day:%u}" if style == "weekday" else f"{day:%d.%m.%Y}"

    def has_focus(self):
        return self.focused

    def keep_offline(self):
        pass

    def ask_to_persist(self):
        self.persist_requests += 1

    def apply_update(self):
        self.updated = True

    def advance(self, ms):
        end = self.time + ms
        while self.pending and self.pending[0][0] <= end:
            self.time, ticket, request, answer = heapq.heappop(self.pending)
            if ticket not in self.cancelled:
                answer(self._result(request))
        self.time = end

    def _result(self, request):
        if isinstance(request, Pause):
            return None
        if isinstance(request, Call):
            return ENGINE.call(request)
        if isinstance(request, Share):
            return self._share(request)
        if isinstance(request, Paste):
            return None if self.clipboard_refused else self.clipboard
        if isinstance(request, SaveFile):
            self.saved_files.append(request.name)
            self.downloaded = request.content.decode()
            return "downloaded"
        if isinstance(request, PickFile):
            return self.file[: request.most_bytes]
        if not self.online:
            return Unavailable()
        for code, language in languages().items():
            if request.name == catalogue_file(code).name:
                return language.compiled
        return licences() if request.package == "pocketgames" else read_data(request)

    def _share(self, request):
        self.message = request.text
        if "#/" in request.text:
            self.shared = request.text[request.text.rindex("#/") :]
        if not request.copy:
            return self.delivery
        if self.clipboard_refused:
            return "failed"
        self.clipboard = request.text
        return "copied"


class Tab:
    """It acts only through what is drawn, as a player must."""

    def __init__(self, address="#/", storage=None, seed=None, games=GAMES, today=date(2027, 3, 14)):
        self.storage, self.games = storage or FakeStorage(), games
        self.rng = Random(len(self.storage.texts) + 1000 if seed is None else seed)
        self.history = FakeHistory(address)
        self.history.moved = lambda: self.host.submit(Pause(0), lambda _: self.app.router.arrived())
        self._load(today)

    def _load(self, today):
        self.host = FakeHost(self.storage, self.history, today)
        self.app = App(self.host, self.games, Random(self.rng.random()))
        self.shell, self.profile = self.app.shell, self.app.profile
        self.host.find_handler = self.app.handler
        self.app.start()

    def reload(self):
        self._load(self.host.date)
        return self

    def go(self, address):
        self.history.push(address)
        self.app.router.arrived()
        return self.wait(0) if self.app.router.under_way else self

    def follow(self, text):
        """Tap the link that holds these words, or has them as its label."""
        links = self.find(href=True)
        link = next(it for it in links if text in text_of(it) + it.attributes.get("aria-label", ""))
        return self.go(link.attributes["href"])

    def wait(self, ms=60_000):
        self.host.advance(ms)
        return self

    def find(self, **attributes):
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
        found = [*self.host.elements]
        for name, value in wanted.items():
            found = [node for node in found if name in node.attributes]
            found = [node for node in found if value is True or value == node.attributes[name]]
        return found

    def click(self, action, value=None):
        (button, *_) = self.find(data_action=action, **({"data_value": value} if value else {}))
        assert "aria-disabled" not in button.attributes, f"{action} is disabled"
        self.app.act(action, button.attributes.get("data-value"))
        return self.wait(0)

    def confirm(self):
        return self.click("answer", "yes")

    def play(self, moves):
        for move in moves:
            assert self.your_turn
            for control in self.app.screen.board.game.view.taps(move):
                self.app.press(control)
            self.wait()
        return self

    def pick(self, game, opponent):
        self.click("opponents", game.card.key)
        if (shown := self.profile.on_card(self.games[game.card.key])).key != game.key:
            self.click("answer", (game if game.variant else shown).key)
        return self.click("answer", opponent)

    def start_game(self, game, opponent):
        self.go("#/")
        self.pick(game, opponent)
        if self.address == "#/" and not self.shell.questions.open:
            self.click("play", game.card.key)
        if self.shell.questions.open:
            self.confirm()
        return self.wait()

    def open_moves(self):
        return [node.attributes["data-move"] for node in self.find(data_open=True)]

    def finish(self):
        assert self.board["data-status"] == "playing"
        while self.wait().board["data-status"] == "playing":
            self.app.press(self.rng.choice(self.open_moves()))
        return self

    def games_counted(self, game):
        return self.app.profile.statistics(game).games

    def label(self, action):
        return text_of(self.find(data_action=action)[0])

    @property
    def address(self):
        return self.history.address

    @property
    def board(self):
        return self.find(data_board=True)[0].attributes

    @property
    def record(self):
        return self.board["data-record"]

    @property
    def your_turn(self):
        return "data-your-turn" in self.board

    @property
    def text(self):
        return text_of(self.host.page)

    @property
    def status(self):
        return " / ".join(text_of(p) for p in self.find(class_="status")[0].children if p != " ")

    @property
    def announced(self):
        return text_of(self.find(data_announcer=True)[0])


def walk(node):
    waiting = [node]
    while waiting:
        if isinstance(node := waiting.pop(), Element):
            yield node
            waiting += node.children[::-1]


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children))
