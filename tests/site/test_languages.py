"""The catalogues, and the choice of language."""

import json
import re

import pytest
from babel.messages import Catalog

from pocketgames.base.text import language, listed, ngettext, sentences, use_language
from pocketgames.site.languages import LOCALES, languages
from scripts import messages
from tests.support.fake_host import Tab

FILES = sorted(LOCALES.glob("*.po"))


@pytest.fixture(scope="module")
def english():
    return messages.extract()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults(catalogue, english):
    wanted = {(m.context, *forms(m.id)) for m in english if m.id}
    found = {(m.context, *forms(m.id)): m for m in catalogue if m.id}
    yield from (f"missing: {key}" for key in wanted - found.keys())
    yield from (f"stale: {key}" for key in found.keys() - wanted)
    for key, message in found.items():
        texts, fields = forms(message.string), set(re.findall(r"\{[^}]*\}|[{}]", key[-1]))
        if message.fuzzy or not all(texts):
            yield f"untranslated: {key}"
        elif any(set(re.findall(r"\{[^}]*\}|[{}]", text)) != fields for text in texts):
            yield f"fields: {key}"


def test_the_promised_languages_are_there():
    assert languages().keys() >= {"de", "es", "fr", "pt-BR", "ru", "zh-Hans"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_catalogue_is_whole_and_current_and_has_a_glossary(file, english):
    catalogue = messages.read(file)
    assert list(faults(catalogue, english)) == []
    assert catalogue.header_comment.count(" = ") >= 20


def test_the_check_finds_each_kind_of_fault():
    english, catalogue = Catalog(), Catalog("de")
    for text in ("new", "empty", "{name} wins"):
        english.add(text)
    for text, translation in {"old": "alt", "empty": "", "{name} wins": "{Name} gewinnt"}.items():
        catalogue.add(text, translation)
    kinds = [fault.partition(":")[0] for fault in faults(catalogue, english)]
    assert kinds == ["missing", "stale", "untranslated", "fields"]


def test_russian_has_three_plural_forms():
    use_language("ru", languages()["ru"].compiled)
    said = [ngettext("{count} move", "{count} moves", count) for count in (1, 2, 5, 21)]
    assert said == ["1 ход", "2 хода", "5 ходов", "21 ход"]


def test_the_choice_is_stored_and_backed_up_and_addresses_do_not_change(game):
    address = f"#/{game.key}/play?moves={game.view.sample}&opponent=friend"
    in_english = Tab(address).click("share").host.shared
    tab = Tab("#/settings").click("languages").click("answer", "de").wait()
    assert language() == "de"
    assert "Einstellungen" in tab.text
    assert "Deutsch" in tab.text
    assert (
        json.loads(tab.click("export").host.downloaded)["documents"]["settings"]["language"] == "de"
    )
    assert tab.go(address).click("share").host.shared == in_english
    tab.go("#/settings").click("languages").app.act("answer", "")
    assert "Settings" in tab.wait().text


def test_a_language_that_cannot_be_fetched_is_said_and_retried():
    tab = Tab("#/settings")
    tab.host.online = False
    assert "could not be downloaded" in tab.click("languages").click("answer", "fr").wait().text
    tab.host.online = True
    assert "Réglages" in tab.wait(6000).text, "with no tap"
    assert language() == "fr"


@pytest.mark.parametrize(
    ("code", "words"), [("de", "2, 5 und 7"), ("ru", "2, 5 и 7"), ("zh-Hans", "2、5、7")]
)
def test_a_list_is_joined_as_its_language_does(code, words):
    use_language(code, languages()[code].compiled)
    assert listed("257") == words
    assert listed("2") == "2"


@pytest.mark.parametrize("stop", "。！？")
def test_no_space_follows_a_chinese_sentence(stop):
    assert sentences(f"好{stop}", "", f"好{stop}") == f"好{stop}好{stop}"
