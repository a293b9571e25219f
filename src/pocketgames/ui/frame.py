"""What stands round every screen: banners, the screen reader's line, a toast and a question."""

from collections.abc import Iterable
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game, cards
from pocketgames.profile.data_words import trouble_words
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.questions import Answer, Dialog
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.toasts import Toast


def framed(shell: Shell, screen: Screen) -> Element:
    """Draw the whole page: the screen, and what the shell has to put round it."""
    page = screen.render()  # First, since it may be the one to read damaged data.
    announcement = shell.feedback.announcement
    spoken = None
    if announcement.words:
        spoken = el("span", announcement.words, data_key=announcement.number)
    return frame(
        shell.games.values(),
        page,
        banners=(_stalled_banner(shell), _troubles_banner(shell), _update_banner(shell, screen)),
        spoken=spoken,
        overlays=(_toast(shell.toasts.shown), _question(shell.questions.open)),
    )


def frame(
    games: Iterable[Game[Any]],
    page: Element,
    banners: Content = None,
    spoken: Content = None,
    overlays: Content = None,
) -> Element:
    """Lay out a page in its frame. It needs no shell, so the build can draw the start screen."""
    return el(
        "div",
        el(
            "svg.definitions",
            (game.view.definitions() for game in cards(games)),
            aria_hidden="true",
        ),
        el("aside.banners", banners, aria_label=_("Messages")),
        page,
        el("div.unseen", spoken, aria_live="polite", data_announcer=True),
        el("aside", overlays, aria_label=_("Questions and notes")),
        id="app",
    )


def _stalled_banner(shell: Shell) -> Element | None:
    if not shell.stalled:
        return None
    words = _("Part of the games could not be downloaded. Check your connection.")
    again = button("button.small", _("Try again"), "fetch_again")
    return el("div.banner.warning", el("p", words, role="alert"), again, data_key="stalled")


def _troubles_banner(shell: Shell) -> Element | None:
    """The warnings about stored data that the player has not dismissed."""
    warnings = [
        el("p", trouble_words(shell.profile, trouble))
        for trouble in shell.profile.store.troubles()
        if trouble not in shell.dismissed
    ]
    if not warnings:
        return None
    alert = el("div", warnings, role="alert")
    texts = el("div.texts", alert, tabindex=0, role="group", aria_label=_("Messages"))
    return el("div.banner.warning", texts, icon_button("close", _("Dismiss"), "dismiss"))


def _update_banner(shell: Shell, screen: Screen) -> Element | None:
    """The offer of a new version, once it would interrupt nothing."""
    idle = screen.at_rest() or shell.platform.fresh_link
    would_interrupt = not idle or shell.stalled
    if not shell.platform.update_ready or would_interrupt:
        return None
    offer = el("p", _("A new version is ready."), role="status")
    return el("div.banner", offer, button("button.small", _("Update"), "update"))


def _toast(toast: Toast) -> Element | None:
    if toast.to_copy:
        return button("toast", _("Copy link"), "copy_shared")
    if toast.message:
        return el("p.toast", _(toast.message))
    return None


def _question(question: Dialog | None) -> Element | None:
    if question is None:
        return None
    return _menu(question) if question.is_menu else _dialog(question)


def _menu(question: Dialog) -> Element:
    close = icon_button("close", _("Close"), "answer", value="no")
    head = el("header", el("h2", question.title, id="question"), close)
    content = el("div", head, question.body)
    return el("dialog.menu", content, aria_labelledby="question", data_key=question.title)


def _answer_button(value: str, answer: Answer) -> Element:
    if answer.destructive:
        style = "button.danger"
    elif value == "yes":
        style = "button.primary"
    else:
        style = "button"
    return button(style, answer.label, "answer", value)


def _dialog(question: Dialog) -> Element:
    answers = (_answer_button(value, answer) for value, answer in question.answers.items())
    no = button("button", _("Cancel") if question.answers else _("Close"), "answer", "no")
    return el(
        "dialog",
        el("h2", question.title, id="question"),
        el("div", question.body, id="question-body"),
        el("div.buttons", no, answers),
        aria_labelledby="question",
        aria_describedby="question-body",
        data_key=question.title,
    )
