"""What a game by link says: how it stands, and what a link that has arrived amounts to."""

from pocketgames.base.text import N_, _, sentences
from pocketgames.play.by_link import Arrival, LinkGame, awaits_friend
from pocketgames.play.match import Match
from pocketgames.ui.parts import Words
from pocketgames.ui.screens.play.parts import state_words

NOTES = {
    "known": N_("You have opened this link before. Here is the game as it stands."),
    "own": N_("That is your own link. Here is the game as it stands."),
    "older": N_("That link is an older one. Here is the game as it stands."),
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
        "Its moves or score differ from the game here. Using it replaces the game here."
    ),
}


def note_on(arrival: Arrival | None) -> str:
    if arrival in DOUBTS:
        return _("That link was not used. You and your friend may have different games.")
    return _(NOTES[arrival]) if arrival in NOTES else ""


def status_words(game: LinkGame, links_travel: bool) -> Words:
    match = game.match
    words, friend = state_words(match), match.seats[1 - match.side].name
    if match.position.outcome:
        unsent = awaits_friend(match) and not game.sent
        more = _("Send your move, so that you both see the ending.") if unsent else ""
        return words._replace(detail=sentences(words.detail, more))
    if awaits_friend(match) and game.sent:
        return Words(words.headline, _("Open the link that {name} sends back.", name=friend))
    if awaits_friend(match):
        how = _("Your friend gets a link, plays, and sends one back.") if links_travel else ""
        return Words(_("Now send it"), how)
    if game.moved_here:
        return Words(words.headline, _("A move is final once it is made."))
    colour = _(
        "Your colour: {colour}.", colour=_(match.game.view.pieces[match.seats[match.side].colour])
    )
    how = _("Tap the board to move, then send your move to your friend.")
    return Words(words.headline, sentences(_(match.game.tagline), colour, how))


def message(match: Match) -> str:
    """The line that goes with a link. It does not give an ending away."""
    game = _(match.game.name)
    if match.position.ply > 1:
        return _("{game}: I have moved. Open the link to see.", game=game)
    if any(match.score):
        return _("{game}: a rematch! It is your turn.", game=game)
    return _("Play {game} with me! It is your turn.", game=game)
