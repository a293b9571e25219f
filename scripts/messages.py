"""Bring every catalogue into line with the code's English, or start one: `… it Italiano`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from pocketgames.site.languages import LOCALES, languages

PACKAGE = LOCALES.parent
DROPPED_HEADERS = (
    "Project-Id",
    "Report-",
    "POT-",
    "PO-Revision",
    "Last-",
    "Language-Team",
    "Generated",
)


class Catalogue(Catalog):
    """One whose header has the language's own name, and nothing that changes with every run."""

    own_name = ""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        usual = super().mime_headers
        return [
            *(h for h in usual if not h[0].startswith(DROPPED_HEADERS)),
            ("X-Language-Name", self.own_name),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: list[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def extract() -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(PACKAGE, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, notes, context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=notes, context=context)
    return catalogue


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def write(file: Path, own_name: str, translated: Catalog, english: Catalog) -> None:
    """A message whose English has changed is left empty, for a translator to fill."""
    catalogue = Catalogue(file.stem, header_comment=translated.header_comment, fuzzy=False)
    catalogue.own_name = own_name
    for message in filter(lambda each: each.id, english):
        known = translated.get(message.id, message.context)
        fresh = message.clone()
        fresh.string, fresh.flags = known.string if known else message.string, set()
        catalogue[message.id] = fresh
    with file.open("wb") as target:
        write_po(target, catalogue, width=100, no_location=True)


def main() -> None:
    english = extract()
    if sys.argv[1:]:
        code, own_name = sys.argv[1:]
        if not (file := LOCALES / f"{code}.po").exists():
            write(file, own_name, Catalog(header_comment="# Glossary"), english)
    for code, language in languages().items():
        file = LOCALES / f"{code.replace('-', '_')}.po"
        write(file, language.name, read(file), english)


if __name__ == "__main__":
    main()
