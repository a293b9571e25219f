"""A language made from the extracted messages, in which no letter is ASCII."""

import functools
import io
import re
import string

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from scripts.messages import extract

CIRCLED = "".join(map(chr, range(ord("ⓐ"), ord("ⓐ") + 26)))
LETTERS = str.maketrans(string.ascii_letters, CIRCLED * 2)
SPOKEN_ATTRIBUTES = ("aria-label", "aria-description", "title", "placeholder")
# The product's name, squares and their files, and whatever is quoted from the player's own input.
NOT_WORDS = re.compile(r"Pocket Games|\b[a-g]\d?\b|“[^”]*”")


def disguised(message):
    pieces = re.split(r"(\{\w+\})", message)
    return "".join(piece if n % 2 else piece.translate(LETTERS) for n, piece in enumerate(pieces))


@functools.cache
def compiled():
    catalogue, file = Catalog(locale="en", fuzzy=False), io.BytesIO()
    for message in extract():
        if message.id:
            forms = tuple(map(disguised, message.id)) if message.pluralizable else None
            catalogue.add(message.id, forms or disguised(message.id), context=message.context)
    write_mo(file, catalogue)
    return file.getvalue()


@functools.cache
def is_english(text):
    return bool(re.search("[A-Za-z]", NOT_WORDS.sub("", text)))


def untranslated(node):
    """Every text on a page, seen or heard, that still has English in it."""
    waiting = [node]
    while waiting:
        if isinstance(node := waiting.pop(), str):
            if is_english(node):
                yield node
        elif node.attributes.get("translate") != "no":
            spoken = [node.attributes[n] for n in SPOKEN_ATTRIBUTES if n in node.attributes]
            waiting += (*node.children, *spoken)[::-1]
