"""The page round a board."""

from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.core.seat import Seat
from pocketgames.ui.board import Board
from pocketgames.ui.faces import CROWN
from pocketgames.ui.parts import Words, flag, icon_button, piece_icon, tool, top_bar
from pocketgames.ui.shell import Shell


def board_page(
    shell: Shell,
    game: Game[Any],
    kind: str,
    titles: tuple[str, str],
    *content: Content,
    share: bool = True,
    bar_button: Content = None,
) -> Element:
    """A screen with a board: the top bar, and then the content in a column or beside the board."""
    sound = shell.profile.settings.sound
    buttons = (
        bar_button,
        icon_button("share", _("Share"), "share") if share else None,
        icon_button("sound" if sound else "muted", _("Sound"), "sound", aria_pressed=flag(sound)),
    )
    return el(
        f"main.board-page.{kind}",
        top_bar(*titles, buttons),
        el("div.content", content),
        tabindex=-1,
        data_game=game.key,
        data_key=f"{game.key}-{kind}",
    )


def read_aloud_tool(shell: Shell) -> Content:
    """It stays once it is on, so that nothing shifts and a second tap undoes the first."""
    if not shell.host.voice.available:
        return None
    sound, on = shell.profile.settings.sound, flag(shell.profile.settings.read_aloud)
    return tool("sound", _("Read aloud"), "read_aloud", enabled=sound, aria_pressed=on)


def status(
    words: Words,
    board: Board | None = None,
    seat: Seat | None = None,
    story: bool = False,
    titled: bool = False,
) -> Element:
    """The words under a board. A seat's piece stands before them, and its colour round a win.

    The piece goes with a task, since its title may be about the other side, unless `titled` is set.
    """
    words = board.words_over(words) if board else words
    detail = words.detail
    dots = el("span.dots", [el("i")] * 3, aria_hidden="true") if words.mood == "busy" else None
    piece = piece_icon(board.game, seat.colour) if board and seat else None
    task = bool(board and board.accepting and detail and not titled)
    return el(
        "div.status",
        el(
            "p.headline",
            CROWN if words.mood == "crown" else None if task else piece,
            words.headline,
            dots,
        ),
        " ",
        el("p.detail", piece if task else None, detail),
        el("p.refusal", board.refusal) if board and board.refusal not in detail else None,
        data_status_words=True,
        data_story=story,
        data_mood=words.mood or None,
        data_colour=seat.colour if seat else None,
    )
