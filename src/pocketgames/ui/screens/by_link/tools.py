"""What stands round a game by link. Each action is one step of its series."""

from collections.abc import Callable
from functools import partial

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.drawing.pictures import in_emoji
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
from pocketgames.ui.screens.play.tools import PageParts, Tools
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import send_words


class ByLink(Tools):
    """The words and buttons of a game by link."""

    def __init__(self, shell: Shell, link: FriendLink, received: Received) -> None:
        self.shell = shell
        self.profile = shell.profile
        self.link = link
        self.game = link.match.game
        self.opened = received.series  # As it stood when the screen opened.
        self.arrival = received.arrival
        self.replay = self.arrival in ("news", "overtaking")
        self.naming = False  # Whether the field for the name is showing.
        keep_series(self.profile, self.opened)
        keep = partial(keep_series, self.profile)
        kept = partial(kept_series, self.profile)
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
            status = self.shell.feedback.announcement.words
            self.shell.feedback.announce(note, status)

    def words(self, plain: Words) -> Words:
        return words.status_words(self.series, plain, self.shell.sharing.links_travel)

    def page_parts(self, over: bool, aids: Content, retry: Content) -> PageParts:
        buttons = el("div.sending", self._send_buttons()), self._tools(over)
        score = running_score(self.series.match, over)
        return PageParts(_("With a friend, by link"), buttons, self._notice(), score)

    def on_send(self, copy: str = "") -> None:
        """Send the latest move to the friend. With any `copy`, it goes to the clipboard."""
        offered = self.series
        was_listed = kept_series(self.profile, self.series)

        def sent() -> None:
            removed_since = was_listed and not kept_series(self.profile, offered)
            if not removed_since:
                self.runner.change(lambda series: series.after_sending(offered.latest))

        match = offered.latest
        to_paste = not self.shell.sharing.links_travel
        board = in_emoji(self.game.view, match.position.board, match.first_colour)
        message = self.shell.sharing.message(
            words.message(match), board, friend_link(offered), to_paste
        )
        self.shell.sharing.send(message, copy=bool(copy), sent=sent)

    def on_take_back(self) -> None:
        self.shell.feedback.announce(_("Move taken back."))
        self.runner.change(lambda series: series.taken_back() if series.can_take_back else series)

    def on_rematch(self) -> None:
        self.runner.change(Series.rematch)

    def on_naming(self) -> None:
        """Show or hide the field for a name."""
        self.naming = not self.naming

    def on_name(self, text: str) -> None:
        self.naming = False
        self.runner.change(lambda series: series.named(clean_name(text)))

    def on_remove(self) -> None:
        """Take this game off the player's list, after asking."""

        def remove() -> None:
            remove_series(self.profile, self.series)
            self.shell.router.home(forget=True)

        what = _("It leaves your list. Your friend is not told. Their latest link brings it back.")
        self.shell.questions.ask(
            _("Remove this game?"), what, Answer(_("Remove"), remove, destructive=True)
        )

    def on_change_sides(self) -> None:
        """Ask who made the last move, which tells whose side is whose."""
        latest = self.series.latest
        question = words.whose_move(latest)
        drawn = picture(self.game, latest.position, latest.first_colour)
        self.shell.questions.ask(
            question.headline,
            el("div", drawn, el("p", question.detail)),
            self._answer(_("Me"), partial(Series.last_move_by, player=True)),
            self._answer(_("My friend"), partial(Series.last_move_by, player=False)),
        )

    def on_doubt(self) -> None:
        """Ask what to do with a link that does not fit the stored game."""
        link = self.link
        asked_of = self.series
        others = self.profile.series(self.game)
        answers = [self._answer(_("Use the link"), lambda series: series.using(link))]
        if self.arrival == "contradicts":
            answers.append(
                self._answer(_("Keep both games"), lambda series: series.copied(link, others))
            )
        self.shell.questions.ask(
            _("This link does not fit your game"),
            _(words.DOUBTS[self.arrival]),
            *answers,
            stands=lambda: self.series.progress == asked_of.progress,
        )

    def _answer(self, label: str, step: Callable[[Series], Series]) -> Answer:
        """A dialog's answer, which takes that step and then shows the last move."""

        def apply() -> None:
            self.arrival = "news"
            self.runner.change(step, replay=True)

        return Answer(label, apply)

    def _arrival(self) -> Arrival | None:
        """What the link amounted to, for as long as the game stands as it was opened."""
        if self.series.progress != self.opened.progress:
            return None
        is_friends_move = not self.link.own and self.link.match.position.ply > 0
        if self.arrival in ("known", "own") and not is_friends_move:
            return None
        return self.arrival

    def _send_buttons(self) -> Content:
        series = self.series
        if not series.to_send:
            return None
        if series.sent:
            send = button("button", (icon("share"), _("Send again")), "send")
        else:
            send = button("button.primary", (icon("share"), send_words(series.latest)), "send")
        return send, button("button", _("Copy link"), "send", "copy")

    def _tools(self, over: bool) -> Content:
        series = self.series
        listed = kept_series(self.profile, series) is not None
        # Translators: a button, to give the friend in this game a name.
        name = tool("pencil", _("Name"), "naming", enabled=listed)
        undo = tool("undo", _("Take back"), "take_back") if series.can_take_back else None
        remove = tool("bin", _("Remove"), "remove", enabled=listed)
        row = "div.tools.ending" if over else "div.tools"
        if not (over and series.side_known):
            return el(row, undo, name, remove, data_key=over)
        label = _("Back to the game") if series.behind and series.latest.begun else _("Rematch")
        rematch = button("button" if series.can_take_back else "button.primary", label, "rematch")
        review = el("a.button", _("Review"), href=match_link(self.game, "review", series.match))
        return el(row, rematch, review, undo or name, remove, data_key=over)

    def _notice(self) -> Content:
        """What stands between the status and the buttons."""
        if self.naming:
            return self._name_form()
        arrival = self._arrival()
        if arrival in DOUBTFUL:
            return el("div.offer", button("link", _("That link was not used. Look again"), "doubt"))
        has_room = has_room_for(self.profile, self.series)
        note = words.notes(self.series, arrival, has_room, self.shell.sharing.links_travel)
        return el("p.note", note) if note else None, self._change_sides_link()

    def _name_form(self) -> Content:
        label = _("Your friend’s name")
        field = el(
            "input.field",
            value=self.series.latest.name,
            maxlength=LONGEST_NAME,
            aria_label=label,
            placeholder=label,
            data_focus=True,
        )
        save = el("button.button.small", _("Save"), type="submit", data_submit="name")
        return el("form.naming", field, save)

    def _change_sides_link(self) -> Content:
        series = self.series
        if series.sure_of_side or series.behind:
            return None
        if series.side_known:
            return button("link", _("Wrong colour? Change sides"), "change_sides")
        return button("link", words.whose_move(series.latest).headline, "change_sides")
