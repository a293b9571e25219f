"""Playing a distant friend, by links sent through any chat."""

from dataclasses import replace
from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.play import by_link
from pocketgames.ui.addresses import Address, BadLink
from pocketgames.ui.screen import Screen
from pocketgames.ui.screens.by_link.screen import LinkGameScreen
from pocketgames.ui.shell import Shell


def invite_screen(shell: Shell, game: Game[Any], _address: Address) -> Screen:
    return LinkGameScreen(shell, by_link.invitation(game, shell.rng), arrival=None)


def arrival_screen(shell: Shell, game: Game[Any], address: Address) -> Screen:
    try:
        linked = by_link.read_token(game, address.query.get("game", ""))
    except by_link.BadToken as fault:
        if fault.newer:
            raise BadLink(_("It comes from a newer version of Pocket Games.")) from None
        raise BadLink(
            _("It is cut off or damaged. Ask your friend to send their move again.")
        ) from None
    own_side, stored = address.side(), shell.profile.link_game(linked)
    if own_side is not None:
        linked = replace(linked, side=own_side)
    arrival = by_link.arrival(stored.match if stored else None, linked)
    if stored and own_side is None and arrival == "own" and not stored.moved_here:
        arrival = "for_you"  # The side came from the friend's address bar.
    reopened = own_side is not None and arrival in ("known", "own", "older")
    both_asked_for_a_rematch = arrival == "known" and not linked.position.ply
    return LinkGameScreen(shell, linked, None if reopened or both_asked_for_a_rematch else arrival)
