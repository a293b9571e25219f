"""What stands round every screen: banners, the screen reader's line, a toast and a question."""

from collections.abc import Iterable, Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game, cards
from pocketgames.profile.data_words import trouble_words
from pocketgames.ui.parts import button, icon_button
from pocketgames.ui.questions import Dialog
from pocketgames.ui.screen import Screen
from pocketgames.ui.shell import Shell
from pocketgames.ui.toasts import Toast


def framed(shell: Shell, screen: Screen) -> Element:
    page = screen.render()  # First, since it may be the one to read damaged data.
    (number, words), question = shell.feedback.announcement, shell.questions.open
    return frame(
        shell.games.values(),
        page,
        banners=_banners(shell, screen),
        spoken=el("span", words, data_key=number) if words else None,
        overlays=(
            _toast(shell.toasts.shown) if any(shell.toasts.shown) else None,
            question and (_menu if question.is_menu else _dialog)(question),
        ),
    )


def frame(
    games: Iterable[Game[Any]],
    page: Element,
    banners: Content = None,
    spoken: Content = None,
    overlays: Content = None,
) -> Element:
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


def _banners(shell: Shell, screen: Screen) -> Iterator[Content]:
    if shell.stalled:
        words = _("Part of the games could not be downloaded. Check your connection.")
        again = button("button.small", _("Try again"), "fetch_again")
        yield el("div.banner.warning", el("p", words, role="alert"), again, data_key="stalled")
    present = shell.profile.store.troubles()
    shell.dismissed = [trouble for trouble in shell.dismissed if trouble in present]
    if troubles := [trouble for trouble in present if trouble not in shell.dismissed]:
        texts = el(
            "div", (el("p", trouble_words(shell.profile, t)) for t in troubles), role="alert"
        )
        texts = el("div.texts", texts, tabindex=0, role="group", aria_label=_("Messages"))
        yield el("div.banner.warning", texts, icon_button("close", _("Dismiss"), "dismiss"))
    idle = screen.at_rest() or shell.platform.fresh_link
    if shell.platform.update_ready and idle and not shell.stalled:
        offer = el("p", _("A new version is ready."), role="status")
        yield el("div.banner", offer, button("button.small", _("Update"), "update"))


def _toast(toast: Toast) -> Element:
    if toast.to_copy:
        return button("toast", _("Copy link"), "copy_shared")
    return el("p.toast", _(toast.message))


def _menu(question: Dialog) -> Element:
    close = icon_button("close", _("Close"), "answer", value="no")
    head = el("header", el("h2", question.title, id="question"), close)
    content = el("div", head, question.body)
    return el("dialog.menu", content, aria_labelledby="question", data_key=question.title)


def _dialog(question: Dialog) -> Element:
    answers = (
        button(
            "button.danger"
            if each.destructive
            else "button.primary"
            if value == "yes"
            else "button",
            each.label,
            "answer",
            value,
        )
        for value, each in question.answers.items()
    )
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
