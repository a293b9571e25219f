"""What a game by link says: how it stands, and what a link that has arrived amounts to."""

from pocketgames.base.text import N_, _, sentences
from pocketgames.play.match import Match
from pocketgames.play.series import Arrival, Series
from pocketgames.profile.kept_series import MOST_SERIES
from pocketgames.ui.parts import Words

NOTES = {
    "known": N_("You have opened this link before. Here is the game as it stands."),
    "own": N_("That is your own link. Here is the game as it stands."),
    "older": N_("That link is an older one. Here is the game as it stands."),
    "overtaking": N_(
        "This is a rematch. Your friend’s earlier link shows how the last game ended."
    ),
}
DOUBTS = {
    "for_you": N_(
        "It has a move for your side that this browser has not stored. Use it only if you made "
        "that move yourself."
    ),
    "skips": N_(
        "It is from a later game between you, and does not follow from the one here. A link may "
        "have been missed. Using it replaces the game here."
    ),
    "contradicts": N_(
        "Its moves differ from the game here. If it comes from a second friend, keep both games. "
        "Using it replaces the game here."
    ),
}


def note_on(arrival: Arrival | None) -> str:
    if arrival is None or arrival not in NOTES:
        return ""
    return _(NOTES[arrival])


def notes(series: Series, arrival: Arrival | None, has_room: bool, links_travel: bool) -> str:
    """The note under the status: about the link, a full list, or text to paste."""
    if series.behind and series.unsent:
        return _("That is how this game ended. Your friend still needs your link for the rematch.")
    if series.behind:
        return _("That is how this game ended. The rematch is already under way.")
    full = _(
        "Your list is full at {limit} games, so this one is not kept. Carry it on from your "
        "friend’s links.",
        limit=MOST_SERIES,
    )
    private = _(
        "A link to this copy would not work for your friend, so you send text for them to paste."
    )
    return sentences(
        note_on(arrival),
        "" if has_room else full,
        private if series.to_send and not links_travel else "",
    )


def status_words(series: Series, plain: Words, links_travel: bool) -> Words:
    """The status of a game by link, given the `plain` one that any match would have."""
    match = series.match
    if match.position.outcome:
        more = _("Send your move, so that you both see the ending.") if series.can_take_back else ""
        return plain._replace(detail=sentences(plain.detail, more))
    if series.to_send and series.sent:
        friend = match.seats[1 - match.side].name
        return Words(plain.headline, _("Open the link that {name} sends back.", name=friend))
    if series.to_send:
        how = _("Your friend gets a link, plays, and sends one back.") if links_travel else ""
        return Words(_("Now send it"), how)
    is_under_way = series.sure_of_side and series.begun
    if not match.you or is_under_way:
        return plain
    colour = _("Your colour: {colour}.", colour=_(match.game.view.pieces[match.you.colour]))
    how = _("Tap the board to move, then send your move to your friend.")
    return Words(plain.headline, sentences(_(match.game.tagline), colour, how))


def whose_move(match: Match) -> Words:
    """The question that finds out which side the player has."""
    colours = match.game.view.colours
    if not match.position.ply:
        starter = _(colours[match.first_colour])
        return Words(_("Who asked for this rematch?"), _("{name} starts.", name=starter))
    # Translators: {name} is a colour. The answers are "Me" and "My friend".
    text = _(
        "{name} moved last. Was that you or your friend?", name=_(colours[match.moved_last.colour])
    )
    return Words(_("Who made the last move?"), text)


def message(match: Match) -> str:
    """The line that goes with a link."""
    game = _(match.game.name)
    if match.position.ply > 1:
        return _("{game}: I have moved. Open the link to see.", game=game)
    if any(match.score):
        return _("{game}: a rematch! It is your move.", game=game)
    return _("Play {game} with me! It is your move.", game=game)
