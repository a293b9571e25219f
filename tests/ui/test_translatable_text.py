"""Every word that a player sees or hears can be translated."""

import ast
import re
from random import Random

import pytest

from pocketgames.base import text
from pocketgames.base.markup import el
from pocketgames.site.languages import body
from scripts.messages import PACKAGE
from tests.support import pseudo_language
from tests.support.examples import FIXTURES, STORED
from tests.support.fake_host import FakeHost, FakeStorage, Tab

PAGES = [
    "play",
    "puzzle",
    "learn",
    "invite",
    "friend",
    "help",
    "games",
    "path",
    "setup",
    "road?step=3",
    "play?moves=z9",
    "play?moves=" + "4" * 2000,
]


@pytest.fixture
def english_seen(monkeypatch):
    """Switches to the pseudo-language, and collects the English in everything that is drawn."""
    seen, drawn, draw = set(), [], FakeHost.draw

    def checked_draw(host, page, title, unasked):
        seen.update(pseudo_language.untranslated(el("html", title, page)))
        drawn.append(title)
        draw(host, page, title, unasked)

    monkeypatch.setattr(FakeHost, "draw", checked_draw)
    text.use_language("pseudo", pseudo_language.compiled())
    monkeypatch.setattr(FakeHost, "language_for", lambda host, chosen: "pseudo")
    yield seen
    assert len(drawn) > 10


def wander(tab, rng, steps):
    """Press whatever there is to press, and stay on this screen."""
    address = tab.address
    for _ in range(steps):
        if tab.address.replace("friend?", "invite?").split("?")[0] != address.split("?")[0]:
            tab.go(address)
        controls = tab.find(data_action="answer") or [
            *(
                node
                for node in tab.find(data_action=True)
                if "aria-disabled" not in node.attributes
            ),
            *tab.find(data_move=True),
        ]
        control = rng.choice(controls).attributes
        if "data-move" in control:
            tab.app.press(control["data-move"], held_ms=rng.choice([0, 0, 0, 900]))
        elif control.get("role") == "slider":
            ends = int(control["aria-valuemin"]), int(control["aria-valuemax"])
            tab.app.act(control["data-action"], str(rng.randint(*ends)))
        else:
            tab.app.act(control["data-action"], control.get("data-value"))
        tab.wait(rng.choice([0, 20_000, 20_000]))


def test_the_check_finds_english():
    text.use_language("pseudo", pseudo_language.compiled())
    page = el("p", text._("Hint"), el("b", "Hint", title="a tip"))
    assert list(pseudo_language.untranslated(page)) == ["Hint", "a tip"]


@pytest.mark.parametrize("seed", range(3))
def test_no_screen_has_untranslated_text(english_seen, game, seed):
    rng, tab = Random(seed), Tab(seed=seed)
    tab.app.report(update_ready=True, offline=("ready", "failed", "")[seed], install="by hand")
    for opponent in ("matched", "friend"):
        review = tab.start_game(game, opponent).finish().click("share").host.shared
        wander(tab.go(review), rng, 40)
    for page in (*PAGES, f"learn?lesson={game.teacher.lessons[-1].key}"):
        wander(tab.go(f"#/{game.key}/{page}"), rng, 25)
    tab.host.file = (FIXTURES / "backup_v1.json").read_bytes()
    for address in ("#/settings", "#/licences", "#/paste", "#/"):
        wander(tab.go(address), rng, 30)
    assert english_seen == set()


def test_nor_has_any_message_about_a_fault(english_seen, game):
    storage = FakeStorage(dict.fromkeys(STORED, "{") | {"pocketgames:settings": '{"version":99}'})
    storage.refuses = lambda key: "orbit" in key
    tab = Tab("#/settings", storage)
    for file in (b"", b"x", b"[" * 99, b'{"a" 1}', b'{"format": "pocketgames-backup"}'):
        tab.host.file = file
        tab.click("import").click("answer", "no")
    tab.host.online = False
    tab.go(f"#/{game.key}/puzzle").wait().go("#/“x”").go(f"#/{game.key}/paste")
    for typed in ("", "z9", "https://example.org/"):
        tab.app.act("review", typed)
        assert tab.find(aria_invalid=True)
    english_seen.update(pseudo_language.untranslated(el("body", body())))
    assert english_seen == set()


def test_every_message_is_given_exactly_the_fields_that_it_names():
    checked = 0
    for file in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if getattr(getattr(call, "func", None), "id", "") in ("_", "ngettext", "pgettext"):
                assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), file
                given = {keyword.arg for keyword in call.keywords}
                texts = [a.value for a in call.args if isinstance(getattr(a, "value", 0), str)]
                if texts and None not in given:
                    named = set(re.findall(r"\{(\w+)\}", " ".join(texts)))
                    assert named - {"count"} == given - {"count"}, (file, texts)
                    checked += 1
    assert checked > 100
