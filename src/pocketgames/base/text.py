"""Translated text, through gettext. The English stands in the code, and Babel extracts it.

A message is a whole sentence or label with named fields, so that a translator can reorder it.
"""

import functools
import gettext
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar, cast

from pocketgames.base.waiting import DataFile

CHINESE_STOPS = "。！？"  # noqa: RUF001 (each is drawn with its own space)
ENGLISH = "en"
F = TypeVar("F", bound=Callable[..., object])


class _Language(NamedTuple):
    """The language in use, with its translations and its way of writing numbers."""

    code: str
    catalogue: gettext.NullTranslations
    numeral: Callable[[int], str]


_in_use = _Language(ENGLISH, gettext.NullTranslations(), str)
_cache_clearers: list[Callable[[], None]] = []


def use_language(code: str, compiled: bytes | None, numeral: Callable[[int], str] = str) -> None:
    """Switch to a language. `compiled` is its .mo file, or None for English."""
    global _in_use
    catalogue = gettext.NullTranslations()
    if compiled:
        catalogue = gettext.GNUTranslations(io.BytesIO(compiled))
    _in_use = _Language(code, catalogue, numeral)
    for clear_cache in _cache_clearers:
        clear_cache()


def cached_in_language(function: F) -> F:
    """A cache for a function whose result has translated words in it."""
    cached = functools.lru_cache(maxsize=128)(function)
    _cache_clearers.append(cached.cache_clear)
    return cast(F, cached)


def language() -> str:
    """The code of the language in use."""
    return _in_use.code


def catalogue_file(code: str) -> DataFile:
    """A language's .mo file, which the build compiles from locales/."""
    return DataFile("pocketgames", f"words-{code}.bin")


def _(message: str, /, **fields: object) -> str:
    """Translate a message, and fill in its fields."""
    if not message:  # gettext would answer with the catalogue's header.
        return ""
    return _filled(_in_use.catalogue.gettext(message), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return _filled(_in_use.catalogue.ngettext(singular, plural, count), {"count": count, **fields})


def pgettext(context: str, message: str, /) -> str:
    """Translate a word that English uses in two senses. `context` says which is meant."""
    return _in_use.catalogue.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int, /) -> str:
    return _in_use.catalogue.npgettext(context, singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for extraction. Whoever shows it passes it through `_`."""
    return message


def numeral(number: int) -> str:
    """A number as the language in use writes it."""
    return _in_use.numeral(number)


def sentences(*parts: str) -> str:
    """Whole sentences as one paragraph, leaving out any that are empty."""
    paragraph = " ".join(filter(None, parts))
    for stop in CHINESE_STOPS:
        paragraph = paragraph.replace(f"{stop} ", stop)
    return paragraph


def listed(items: Sequence[str]) -> str:
    """One or more items as a person would list them: "2, 5 and 7"."""
    *others, last = items
    if not others:
        return last
    comma = pgettext("between the items of a list", ", ")
    # Translators: the end of a list, such as "2, 5 and 7".
    return _("{others} and {last}", others=comma.join(others), last=last)


def _filled(message: str, fields: dict[str, object]) -> str:
    """The message with its fields filled in, and whole numbers written as numerals."""
    written = {
        name: numeral(value) if type(value) is int else value for name, value in fields.items()
    }
    return message.format_map(written)
