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
    title, subtitle = titles
    sound = shell.profile.settings.sound
    buttons = (
        bar_button,
        icon_button("share", _("Share"), "share") if share else None,
        icon_button("sound" if sound else "muted", _("Sound"), "sound", aria_pressed=flag(sound)),
    )
    return el(
        f"main.board-page.{kind}",
        top_bar(title, subtitle, buttons),
        el("div.content", content),
        tabindex=-1,
        data_game=game.key,
        data_key=f"{game.key}-{kind}",
    )


def read_aloud_tool(shell: Shell) -> Content:
    """The switch for reading aloud, where the device has a voice.

    It stays once it is on, so that nothing shifts and a second tap undoes the first.
    """
    if not shell.host.voice.available:
        return None
    settings = shell.profile.settings
    pressed = flag(settings.read_aloud)
    return tool(
        "sound", _("Read aloud"), "read_aloud", enabled=settings.sound, aria_pressed=pressed
    )


def status(
    words: Words,
    board: Board | None = None,
    seat: Seat | None = None,
    story: bool = False,
    titled: bool = False,
) -> Element:
    """The words under a board. A seat's piece stands before them, and its colour round a win.

    Where the detail sets the player a task, the piece stands before that, since the headline may
    be about the other side. `titled` keeps it before the headline.
    """
    words = board.words_over(words) if board else words
    detail = words.detail
    dots = el("span.dots", [el("i")] * 3, aria_hidden="true") if words.mood == "busy" else None
    piece = piece_icon(board.game, seat.colour) if board and seat else None
    sets_task = bool(board and board.accepting and detail and not titled)
    before_headline = None if sets_task else piece
    before_detail = piece if sets_task else None
    if words.mood == "crown":
        before_headline = CROWN
    refusal = None
    if board and board.refusal and board.refusal not in detail:
        refusal = el("p.refusal", board.refusal)
    return el(
        "div.status",
        el("p.headline", before_headline, words.headline, dots),
        " ",
        el("p.detail", before_detail, detail),
        refusal,
        data_status_words=True,
        data_story=story,
        data_mood=words.mood or None,
        data_colour=seat.colour if seat else None,
    )
