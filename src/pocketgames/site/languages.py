"""Compiles the catalogues, and the few words that the page needs before Python is ready."""

import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from pocketgames.base.markup import Element, el
from pocketgames.base.text import ENGLISH, N_, _, use_language
from pocketgames.games import GAMES
from pocketgames.site import tools
from pocketgames.ui.parts import picture
from pocketgames.ui.screens.start import first_screen

LOCALES = Path(__file__).parents[1] / "locales"
Translated = TypeVar("Translated")
# The title and text of each notice that the loader can show.
TROUBLES = {
    "old": (
        N_("This browser is too old"),
        N_(
            "Pocket Games needs at least Chrome 112, Firefox 113 or Safari 16.4, with WebAssembly "
            "on."
        ),
    ),
    "download": (
        N_("The games could not be downloaded"),
        N_("Check your connection, and try again."),
    ),
    "start": (N_("The games could not start"), N_("Closing other tabs may help.")),
    "slow": (
        N_("This is taking too long"),
        N_("The connection may be stuck. You can wait, or try again."),
    ),
    "crash": (N_("Something went wrong"), N_("Whatever was saved is safe.")),
}


class Language(NamedTuple):
    """A language's name and its compiled catalogue."""

    name: str  # In the language itself.
    compiled: bytes


@functools.cache
def languages() -> dict[str, Language]:
    """The translations by code, such as pt-BR for pt_BR.po."""
    found = {}
    for file in sorted(LOCALES.glob("[!.]*.po")):
        try:
            catalogue = tools.polib().pofile(tools.source(file).decode("utf-8-sig"))
            name = catalogue.metadata["X-Language-Name"]
        except (OSError, UnicodeDecodeError, KeyError) as error:
            raise tools.BuildError(
                f"{file} is damaged, or lacks its X-Language-Name: {error}"
            ) from None
        found[file.stem.replace("_", "-")] = Language(name, catalogue.to_binary())
    return found


def in_every_language(words: Callable[[], Translated]) -> dict[str, Translated]:
    """What `words` returns in each language, by code."""
    found = {ENGLISH: words()}
    try:
        for code, language in languages().items():
            use_language(code, language.compiled)
            found[code] = words()
    finally:
        use_language(ENGLISH, None)
    return found


def description() -> str:
    """The sentence that search engines and link previews show."""
    *others, last = (_(game.name) for game in GAMES.values() if not game.variant)
    return _(
        "{first} and {second}. Play a friend or a bot, offline too, with no account.",
        first=", ".join(others),
        second=last,
    )


def without_scripts() -> Element:
    """The notice that scripts are needed, in every language: only a script could choose one."""
    lines = in_every_language(lambda: _("Pocket Games needs JavaScript."))
    paragraphs = [el("p", line, lang=code) for code, line in lines.items()]
    return el("noscript", el("div.notice", paragraphs))


def body() -> list[Element]:
    """The first screen, and what the loader shows in its place."""
    return [first_screen(GAMES.values()), _loading_screen(), _trouble_screen()]


def _loading_screen() -> Element:
    """The progress bar, below a hidden picture of each game for the loader to choose from."""
    pictures = [
        el(
            "div",
            el("h1", _(game.name)),
            picture(game, game.start),
            data_game=game.key,
            hidden=True,
        )
        for game in GAMES.values()
        if not game.variant
    ]
    return el(
        "aside",
        pictures,
        el("h2", _("Your friend’s game is on its way"), id="invited", hidden=True),
        el("div", id="progress", role="progressbar", aria_label=_("Loading"), aria_valuenow=0),
        el("p", _("Setting up the board…"), aria_hidden="true"),
        id="loading",
        aria_label=_("Loading"),
    )


def _trouble_screen() -> Element:
    """The hidden notice in which the loader says what went wrong."""
    title, text = TROUBLES["download"]
    return el(
        "main.notice",
        el("h1", _(title), id="trouble-title"),
        el("p", _(text), id="trouble-text", role="alert"),
        el("button.button.primary", _("Try again"), id="retry", type="button"),
        id="trouble",
        aria_labelledby="trouble-title",
        aria_describedby="trouble-text",
        hidden=True,
    )


def early_words() -> dict[str, object]:
    """The English texts of the body and the loader, and the same list in each other language."""

    def texts() -> list[str]:
        return [
            *_texts(el("body", body())),
            *(_(text) for pair in TROUBLES.values() for text in pair),
        ]

    texts_by_language = in_every_language(texts)
    words: dict[str, list[str]] = {code: [] for code in texts_by_language}
    # Each tuple holds one text in every language, such as ("Loading", "Lädt", ...).
    distinct_texts = dict.fromkeys(zip(*texts_by_language.values(), strict=True))
    for translations in distinct_texts:
        needs_translating = len(set(translations)) > 1
        if needs_translating:
            for code, translation in zip(texts_by_language, translations, strict=True):
                words[code].append(translation)
    names = {code: language.name for code, language in languages().items()}
    return {
        "names": {ENGLISH: "English"} | names,
        "words": words,
        "troubles": TROUBLES,
    }


def _texts(node: Element | str) -> Iterator[str]:
    """Every text and ARIA label in the node, in order."""
    if isinstance(node, str):
        yield node
        return
    yield node.attributes.get("aria-label", "")
    for child in node.children:
        yield from _texts(child)
