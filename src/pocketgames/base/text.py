"""Translated text, through gettext. The English stands in the code, and Babel extracts it.

A message is a whole sentence or label with named fields, so that a translator can reorder it.
"""

import gettext
import io


class _InUse:
    language = "en"
    catalogue = gettext.NullTranslations()


def use_language(code: str, compiled: bytes | None) -> None:
    """`compiled` is the language's .mo file, or None for English."""
    _InUse.language = code
    _InUse.catalogue = (
        gettext.GNUTranslations(io.BytesIO(compiled)) if compiled else gettext.NullTranslations()
    )


def language() -> str:
    return _InUse.language


def _(message: str, /, **fields: object) -> str:
    return _InUse.catalogue.gettext(message).format_map(fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return _InUse.catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a word that English uses in two senses."""
    return _InUse.catalogue.pgettext(context, message).format_map(fields)


def N_(message: str) -> str:
    """Marks a constant for extraction. Whoever shows it passes it through `_`."""
    return message


def sentences(*parts: str) -> str:
    """Whole sentences as one paragraph, leaving out any that are empty."""
    return " ".join(filter(None, parts))
