"""Moves a player from a tab on iOS to the home-screen app, with their data.

iOS clears a tab's storage after a week without a visit. The app's is safe, but starts empty, so
the tab copies a backup and the app pastes it. WebKit opens the clipboard only during a tap: each
request for it must be the first thing that its task awaits.
"""

from functools import partial

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import N_, _
from pocketgames.play.match import Match
from pocketgames.play.seats import BY_LINK
from pocketgames.profile.data_words import fault_words
from pocketgames.profile.profile import Profile
from pocketgames.storage import backup
from pocketgames.storage.fields import BadData
from pocketgames.ui import importing
from pocketgames.ui.host import Paste, Share
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button
from pocketgames.ui.questions import Answer
from pocketgames.ui.shell import Shell

FIRST_OFFER_AFTER_GAMES = 3

RISK = N_(
    "In the browser, your games can be deleted after a week without a visit. "
    "On the Home Screen they are kept."
)
BRING = N_("Bring my games from the browser")


def is_offer_due(profile: Profile, match: Match) -> bool:
    """Whether to offer the home screen after this match, which has just been stored.

    It is due after the third game, and from then on after the first of each month. A game by link
    takes days, so the first of those is reason enough.
    """
    history = [past for game in profile.documents for past in profile.past_matches(game)]
    if len(history) < FIRST_OFFER_AFTER_GAMES:
        by_link = [
            past.match.id for past in history if past.is_readable and past.match.opponent == BY_LINK
        ]
        return by_link == [match.id]
    month = f"{profile.today():%Y-%m}"
    this_month = [past.id for past in history if past.date.startswith(month)]
    return len(history) == FIRST_OFFER_AFTER_GAMES or this_month == [match.id]


def offer_after(shell: Shell, match: Match) -> Content:
    """The line to put under a match that has just ended, if any. A stale copy is told of once."""
    if not shell.platform.ios_tab:
        return None
    is_stored = any(past.id == match.id for past in shell.profile.past_matches(match.game))
    if not is_stored:
        return None
    if shell.copied_for_app:
        shell.copied_for_app = False
        words = _("This game is not in your copy for the Home Screen. Copy again")
    elif is_offer_due(shell.profile, match):
        words = _("Your games can get lost here. Keep them on your Home Screen")
    else:
        return None
    return el("div.offer", button("link", (icon("add"), words), "install"), data_key="home")


def begin_move(shell: Shell) -> None:
    """In the tab: give the reason, copy the data if there is any, and show the steps."""

    async def copy() -> None:
        delivery = await Share(backup.write_backup(shell.profile.store), copy=True)
        shell.copied_for_app = delivery == "copied"
        if shell.copied_for_app:
            opening = _("Your games are copied. Copy nothing else until they have arrived.")
            last = _("Open the new app. Tap “{button}”, then Paste.", button=_(BRING))
        else:
            opening = _("Your games could not be copied. First export a backup in Settings.")
            last = _("Open the new app, and import the backup in Settings.")
        _show_steps(shell, opening, last)

    if not shell.profile.has_something_to_lose():
        _show_steps(shell, _(RISK), _("Open the new app, and play there."))
        return
    body = el("div.moving", el("p", _(RISK)), el("p", _("Copy them first, to take them along.")))
    go_ahead = Answer(_("Copy my games"), lambda: shell.clipboard.start(copy()))
    shell.questions.ask(_("Add to your Home Screen"), body, go_ahead)


def finish_move(shell: Shell) -> None:
    """In the app: import what the tab copied. It asks first only if that would replace a game."""

    def try_again(cause: str) -> None:
        again = Answer(_("Try again"), partial(finish_move, shell))
        shell.questions.ask(_("Not imported"), cause, again)

    async def paste() -> None:
        text = await Paste()
        if text is None:
            try_again(_("Nothing was pasted. Try again, and tap Paste when it appears."))
            return
        if backup.FORMAT not in text:
            try_again(
                _(
                    "Your games have not been copied, or something else was copied since. Open "
                    "Pocket Games in the browser. In Settings, tap “{install}”, then “{copy}”.",
                    install=_("Install"),
                    copy=_("Copy my games"),
                )
            )
            return
        try:
            contents = backup.read_backup(shell.profile.store, text.encode(errors="replace"))
        except BadData as fault:
            importing.refuse(shell, fault_words(shell.profile, fault))
            return
        success = N_("Your games are here. Play in this app from now on.")
        if shell.profile.has_something_to_lose():
            importing.ask_to_restore(shell, contents, success)
        else:
            importing.restore(shell, contents, success)

    shell.clipboard.start(paste())


def _show_steps(shell: Shell, opening: str, last_step: str) -> None:
    steps = el(
        "ol",
        _step(_("Tap Share in the browser. It may be behind the three dots."), "more", "share"),
        _step(_("Scroll down, and tap Add to Home Screen."), "add"),
        _step(last_step, "app"),
    )
    notes = [_("No such choice? Open this page in Safari.")]
    if any(shell.profile.series(game) for game in shell.profile.documents):
        notes.append(_("A friend’s link opens in the browser. Copy it, and paste it in the app."))
    body = el("div.moving", el("p", opening), steps, (el("small", note) for note in notes))
    shell.questions.ask(_("Add to your Home Screen"), body)


def _step(words: str, *icons: str) -> Element:
    return el("li", el("i", map(icon, icons)), el("span", words))
