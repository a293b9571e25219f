"""What has gone wrong with a player's data, in words."""

from pocketgames.base.text import N_, _, sentences
from pocketgames.profile.profile import Profile
from pocketgames.storage.fields import BadData, Fault
from pocketgames.storage.store import Trouble

CAUSES: dict[Fault, str] = {
    "empty": N_("It is empty."),
    "too_large": N_("It is too large to be a backup."),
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


def fault_words(profile: Profile, fault: BadData) -> str:
    """Which document could not be read, and why."""
    document = profile.store.documents.get(fault.document)
    game_name = ""
    for game, documents in profile.documents.items():
        if document in documents.all():
            game_name = _(game.name)
    what = _(document.unreadable, game=game_name) if document else ""
    return sentences(what, _(CAUSES[fault.fault], where=fault.where))


def trouble_words(profile: Profile, trouble: Trouble) -> str:
    if trouble.kind == "newer":
        return _(
            "Some of your data comes from a newer Pocket Games. It is kept as it is, "
            "and this version cannot save over it."
        )
    if trouble.fault is None:
        return _("This browser is not letting Pocket Games save. You can still play.")
    if trouble.kind == "set_aside":
        return sentences(fault_words(profile, trouble.fault), _("A copy is kept."))
    left = _("It is left as it is, and nothing is saved over it until there is room to copy it.")
    return sentences(fault_words(profile, trouble.fault), left)
