"""Extract the English messages from the code, with Babel."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

PACKAGE = Path(__file__).parent.parent / "src" / "pocketgames"


def extract() -> Catalog:
    catalogue = Catalog(project="Pocket Games")
    found = extract_from_dir(PACKAGE, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, notes, context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=notes, context=context)
    return catalogue
