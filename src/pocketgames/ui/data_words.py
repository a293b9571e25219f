"""What has gone wrong with a player's data, in words."""

from collections.abc import Mapping
from typing import Any

from pocketgames.base.text import N_, _, sentences
from pocketgames.core.game import Game
from pocketgames.storage.fields import BadData, Fault
from pocketgames.storage.store import Trouble

CAUSES: dict[Fault, str] = {
    "empty": N_("It is empty."),
    "too_large": N_("It is larger than 1 MB, and no backup is."),
    "not_ours": N_("It is not Pocket Games data."),
    "cut_off": N_("The data is cut off."),
    "too_deep": N_("The data is nested more than 16 levels deep."),
    "long_number": N_("It holds a number that is too long."),
    "bad_line": N_("Line {where} is damaged."),
    # Translators: {where} is the name of a field in the stored data.
    "bad_field": N_("“{where}” is missing or has an impossible value."),
    "bad_move": N_("Move {where} is not possible."),
    "newer": N_("It comes from a newer version of Pocket Games."),
}
UNREADABLE = {
    "settings": N_("Your settings could not be read."),
    "choices": N_("Your choice of opponent in {game} could not be read."),
    "save": N_("Your saved {game} game could not be read."),
    "statistics": N_("Some of your {game} statistics could not be read."),
    "history": N_("Some of your past {game} games could not be read."),
    "links": N_("Some of your {game} games by link could not be read."),
    "lessons": N_("Your progress in the {game} lessons could not be read."),
    "puzzles": N_("Some of your {game} puzzle results could not be read."),
}


def fault_words(games: Mapping[str, Game[Any]], fault: BadData) -> str:
    *key, kind = fault.document.split(":")
    what = kind and _(UNREADABLE[kind], game=_(games[key[0]].name) if key else "")
    return sentences(what, _(CAUSES[fault.fault], where=fault.where))


def trouble_words(games: Mapping[str, Game[Any]], trouble: Trouble) -> str:
    if trouble.kind == "newer":
        return _(
            "Some of your data comes from a newer Pocket Games. It is kept as it is, "
            "and this version cannot save over it."
        )
    if trouble.fault is None:
        return _("This browser is not letting Pocket Games save. You can still play.")
    if trouble.kind == "set_aside":
        return sentences(fault_words(games, trouble.fault), _("A copy is kept."))
    left = _("It is left as it is, and nothing is saved over it until there is room to copy it.")
    return sentences(fault_words(games, trouble.fault), left)
