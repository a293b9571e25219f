"""Playing a distant friend, by links sent through any chat."""

from typing import Any

from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.notation.friend_links import BadToken
from pocketgames.play.by_link import read_friend_link, series_of
from pocketgames.play.series import Received, invitation, receive
from pocketgames.ui.addresses import Address, BadLink
from pocketgames.ui.screens.by_link.tools import ByLink
from pocketgames.ui.screens.play.screen import PlayScreen
from pocketgames.ui.shell import Shell


def invite_screen(shell: Shell, game: Game[Any], _address: Address) -> PlayScreen:
    """The screen for a new game by link."""
    series = invitation(game, shell.rng)
    tools = ByLink(shell, series.link(own=True), Received(series, "known"))
    return PlayScreen(shell, tools.runner, tools, aided=False)


def arrival_screen(shell: Shell, game: Game[Any], address: Address) -> PlayScreen:
    """The screen for a link that has arrived. Raises BadLink."""
    try:
        link = read_friend_link(game, address.query, address.side())
    except BadToken as fault:
        cut = _("It is cut off or damaged. Ask your friend to send their move again.")
        newer = _("It comes from a newer version of Pocket Games.")
        raise BadLink(newer if fault.newer else cut) from None
    finished = (
        past.match
        for past in shell.profile.past_matches(game)
        if past.id.startswith(series_of(link.match)) and past.is_readable
    )
    received = receive(link, shell.profile.series(game), finished, shell.host.history.renamed_here)
    tools = ByLink(shell, link, received)
    return PlayScreen(shell, tools.runner, tools, aided=False)
