"""Translated text, through gettext. The English stands in the code, and Babel extracts it.

A message is a whole sentence or label with named fields, so that a translator can reorder it.
"""

import functools
import gettext
import io
from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

from pocketgames.base.waiting import DataFile

ENGLISH = "en"
F = TypeVar("F", bound=Callable[..., object])


class _Language(NamedTuple):
    """The language in use, with its translations and its way of writing numbers."""

    code: str
    catalogue: gettext.NullTranslations
    numeral: Callable[[int], str]


_in_use = _Language(ENGLISH, gettext.NullTranslations(), str)
_forgetters: list[Callable[[], None]] = []


def use_language(code: str, compiled: bytes | None, numeral: Callable[[int], str] = str) -> None:
    """`compiled` is the language's .mo file, or None for English."""
    global _in_use
    found = (
        gettext.GNUTranslations(io.BytesIO(compiled)) if compiled else gettext.NullTranslations()
    )
    _in_use = _Language(code, found, numeral)
    for forget in _forgetters:
        forget()


def cached_in_language(function: F) -> F:
    """A cache for a function whose result has translated words in it."""
    cached = functools.lru_cache(maxsize=128)(function)
    _forgetters.append(cached.cache_clear)
    return cast(F, cached)


def language() -> str:
    return _in_use.code


def catalogue_file(code: str) -> DataFile:
    """The build compiles it from locales/."""
    return DataFile("pocketgames", f"words-{code}.bin")


def _(message: str, /, **fields: object) -> str:
    return _filled(_in_use.catalogue.gettext(message) if message else "", fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return _filled(_in_use.catalogue.ngettext(singular, plural, count), {"count": count, **fields})


def pgettext(context: str, message: str, /) -> str:
    """For a word that English uses in two senses."""
    return _in_use.catalogue.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int, /) -> str:
    return _in_use.catalogue.npgettext(context, singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for extraction. Whoever shows it passes it through `_`."""
    return message


def numeral(number: int) -> str:
    return _in_use.numeral(number)


def sentences(*parts: str) -> str:
    """Whole sentences as one paragraph, leaving out any that are empty."""
    return " ".join(filter(None, parts)).replace("。 ", "。")  # That stop has its own space.


def _filled(message: str, fields: dict[str, object]) -> str:
    return message.format_map({k: numeral(v) if type(v) is int else v for k, v in fields.items()})
