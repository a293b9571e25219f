"""What stands round a game by link. Each action is one step of its series."""

from collections.abc import Callable
from functools import partial

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.core.pictures import in_emoji
from pocketgames.play.by_link import FriendLink
from pocketgames.play.runner import Runner
from pocketgames.play.seats import LONGEST_NAME, clean_name
from pocketgames.play.series import DOUBTFUL, Arrival, Received, Series
from pocketgames.profile.kept_series import has_room_for, keep_series, kept_series, remove_series
from pocketgames.ui.addresses import friend_link, match_link, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, picture, tool
from pocketgames.ui.questions import Answer
from pocketgames.ui.screens.by_link import words
from pocketgames.ui.screens.play.parts import running_score
from pocketgames.ui.screens.play.screen import PageParts, Tools
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import send_words


class ByLink(Tools):
    """The words and buttons of a game by link."""

    def __init__(self, shell: Shell, link: FriendLink, received: Received) -> None:
        self.shell, self.profile, self.link = shell, shell.profile, link
        self.game, (self.opened, self.arrival) = link.match.game, received
        self.replay = self.arrival in ("news", "overtaking")
        self.naming = False
        keep_series(self.profile, self.opened)
        keep, kept = partial(keep_series, self.profile), partial(kept_series, self.profile)
        self.runner: Runner[Series] = Runner(self.opened, shell.task(), shell.rng, keep, kept)

    @property
    def series(self) -> Series:
        return self.runner.value

    def address(self) -> str:
        begun = self.series.begun
        return friend_link(self.series, own=True) if begun else page_of(self.game, "invite")

    def enter(self) -> None:
        if self.arrival == "whose":
            self.on_change_sides()
        elif self.arrival in DOUBTFUL:
            self.on_doubt()
        elif note := words.note_on(self._arrival()):
            self.shell.feedback.announce(note, self.shell.feedback.announcement[1])

    def words(self, plain: Words) -> Words:
        return words.status_words(self.series, plain, self.shell.sharing.links_travel)

    def page_parts(self, over: bool, aids: Content, retry: Content) -> PageParts:
        series, match = self.series, self.series.match
        listed = kept_series(self.profile, series) is not None
        # Translators: a button, to give the friend in this game a name.
        name = tool("pencil", _("Name"), "naming", enabled=listed)
        undo = tool("undo", _("Take back"), "take_back") if series.can_take_back else None
        if over and series.side_known:
            label = _("Back to the game") if series.behind and series.latest.begun else _("Rematch")
            style = "button" if series.can_take_back else "button.primary"
            review = el("a.button", _("Review"), href=match_link(self.game, "review", match))
            first = [button(style, label, "rematch"), review, undo or name]
        else:
            first = [it for it in (undo, name) if it]
        send = _("Send again") if series.sent else send_words(series.latest)
        sending = (
            button("button" if series.sent else "button.primary", (icon("share"), send), "send"),
            button("button", _("Copy link"), "send", "copy"),
        )
        remove = tool("bin", _("Remove"), "remove", enabled=listed)
        buttons = (
            el("div.sending", sending if series.to_send else None),
            el("div.tools.ending" if over else "div.tools", first, remove, data_key=over),
        )
        return PageParts(
            _("With a friend, by link"), buttons, self._notice(), running_score(match, over)
        )

    def on_send(self, copy: str = "") -> None:
        offered, listed = self.series, kept_series(self.profile, self.series)

        def sent() -> None:
            if kept_series(self.profile, offered) or not listed:  # Or it has been removed since.
                self.runner.change(lambda series: series.after_sending(offered.latest))

        match, to_paste = offered.latest, not self.shell.sharing.links_travel
        board = in_emoji(self.game.view, match.position.board, match.first_colour)
        message = self.shell.sharing.message(
            words.message(match), board, friend_link(offered), to_paste
        )
        self.shell.sharing.send(message, bool(copy), sent)

    def on_take_back(self) -> None:
        self.shell.feedback.announce(_("Move taken back."))
        self.runner.change(lambda series: series.taken_back() if series.can_take_back else series)

    def on_rematch(self) -> None:
        self.runner.change(Series.rematch)

    def on_naming(self) -> None:
        self.naming = not self.naming

    def on_name(self, text: str) -> None:
        self.naming = False
        self.runner.change(lambda series: series.named(clean_name(text)))

    def on_remove(self) -> None:
        def remove() -> None:
            remove_series(self.profile, self.series)
            self.shell.router.home(forget=True)

        what = _("It leaves your list. Your friend is not told. Their latest link brings it back.")
        self.shell.questions.ask(
            _("Remove this game?"), what, Answer(_("Remove"), remove, destructive=True)
        )

    def on_change_sides(self) -> None:
        title, body = words.whose_move(latest := self.series.latest)
        drawn = picture(self.game, latest.position, latest.first_colour)
        answers = (
            self._answer(label, partial(Series.last_move_by, player=player))
            for label, player in ((_("Me"), True), (_("My friend"), False))
        )
        self.shell.questions.ask(title, el("div", drawn, el("p", body)), *answers)

    def on_doubt(self) -> None:
        link, asked_of, others = self.link, self.series, self.profile.series(self.game)
        answers = [self._answer(_("Use the link"), lambda series: series.using(link))]
        if self.arrival == "contradicts":
            answers += [self._answer(_("Keep both games"), lambda it: it.copied(link, others))]
        self.shell.questions.ask(
            _("This link does not fit your game"),
            _(words.DOUBTS[self.arrival]),
            *answers,
            stands=lambda: self.series.progress == asked_of.progress,
        )

    def _answer(self, label: str, step: Callable[[Series], Series]) -> Answer:
        def apply() -> None:
            self.arrival = "news"
            self.runner.change(step, replay=True)

        return Answer(label, apply)

    def _arrival(self) -> Arrival | None:
        """What the link amounted to, for as long as the game stands as it was opened."""
        quiet = self.arrival in ("known", "own") and (
            self.link.own or not self.link.match.position.ply
        )
        return None if quiet or self.series.progress != self.opened.progress else self.arrival

    def _notice(self) -> Content:
        series, label = self.series, _("Your friend’s name")
        if self.naming:
            field = el(
                "input.field",
                value=series.latest.name,
                maxlength=LONGEST_NAME,
                aria_label=label,
                placeholder=label,
                data_focus=True,
            )
            save = el("button.button.small", _("Save"), type="submit", data_submit="name")
            return el("form.naming", field, save)
        if self._arrival() in DOUBTFUL:
            return el("div.offer", button("link", _("That link was not used. Look again"), "doubt"))
        room = has_room_for(self.profile, series)
        note = words.notes(series, self._arrival(), room, self.shell.sharing.links_travel)
        offer = _("Wrong colour? Change sides")
        if not series.side_known:
            offer = words.whose_move(series.latest)[0]
        settled = series.sure_of_side or series.behind
        sides = None if settled else button("link", offer, "change_sides")
        return el("p.note", note) if note else None, sides
