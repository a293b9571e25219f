"""A match with a distant friend. The player moves only their own side, and has no help."""

from dataclasses import replace

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, sentences
from pocketgames.play import by_link
from pocketgames.play.by_link import Arrival, LinkGame, awaits_friend
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper
from pocketgames.ui.addresses import friend_link, match_link, page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, tool
from pocketgames.ui.screens.by_link import words
from pocketgames.ui.screens.play.match_screen import MatchScreen
from pocketgames.ui.shell import Question, Shell
from pocketgames.ui.words import send_words


class LinkGameScreen(MatchScreen):
    def __init__(self, shell: Shell, linked: Match, arrival: Arrival | None) -> None:
        self.profile, self.linked, self.arrival = shell.profile, linked, arrival
        self.kept = shell.profile.link_game(linked) or LinkGame(linked)
        self.naming = False
        match = by_link.adopted(self.kept.match, linked) if arrival == "news" else self.kept.match
        super().__init__(shell, match, Keeper(self._keep, self._latest))

    def enter(self) -> None:
        fresh = self.arrival in ("new", "news")
        if fresh:
            self._keep(self.match)
        if self.arrival == "older" and self.linked.position.outcome:  # The rematch overtook it.
            self.profile.list_as_past(by_link.adopted(self.match, self.linked))
        self.shell.announce(words.note_on(self.arrival), self.words().spoken)
        self.runner.start(show_last_move=fresh)
        if self.arrival in by_link.DOUBTFUL:
            self._ask_about_link()

    def subtitle(self) -> str:
        return _("With a friend, by link")

    def words(self) -> Words:
        return words.status_words(self.kept._replace(match=self.match), self.shell.links_travel)

    def notice(self) -> Content:
        if self.naming:
            field = el(
                "input.field",
                value=self.match.name,
                maxlength=by_link.LONGEST_NAME,
                aria_label=_("Your friend’s name"),
                placeholder=_("Your friend’s name"),
                data_focus=True,
            )
            return el(
                "form.naming",
                field,
                el("button.button.small", _("Save"), type="submit", data_submit="name"),
            )
        moved_elsewhere = (
            self.match.begun and awaits_friend(self.match) and not self.kept.moved_here
        )
        if moved_elsewhere and not words.note_on(self.arrival):
            # The friend may have sent their address bar, which names their own side.
            offer = _("Was that your friend’s move? Change sides")
            return el("div.offer", button("link", (icon("people"), offer), "change_sides"))
        full = _(
            "Your list is full at {limit} games, so this one is not kept. Carry it on from your "
            "friend’s links.",
            limit=by_link.MOST_GAMES,
        )
        private = _(
            "A link to this copy would not work for your friend, so you send text for them to "
            "paste."
        )
        notes = sentences(
            words.note_on(self.arrival),
            "" if self.profile.has_room_for(self.match) else full,
            private if awaits_friend(self.match) and not self.shell.links_travel else "",
        )
        return el("p.note", notes) if notes else None

    def tools(self) -> Content:
        send = button("button.primary.send", (icon("share"), send_words(self.match)), "send")
        listed = self.profile.link_game(self.match) is not None
        if self.over:
            style = "button" if awaits_friend(self.match) else "button.primary"
            review = el("a.button", _("Review"), href=match_link(self.game, "review", self.match))
            first = [button(style, _("Rematch"), "rematch"), review]
        else:
            rules = page_of(self.game, "help")
            first = [el("a.tool", icon("help"), el("span", _("How to play")), href=rules)]
        return (
            el("div.sending", send if awaits_friend(self.match) else None),
            el(
                "div.tools.ending" if self.over else "div.tools",
                first,
                # Translators: a button, to give the friend in this game a name.
                tool("pencil", _("Name"), "naming", enabled=listed),
                tool("bin", _("Remove"), "remove", enabled=listed),
            ),
        )

    def moved(self, move: str) -> None:
        self.arrival = None
        super().moved(move)

    def on_send(self) -> None:
        def sent() -> None:
            # The share sheet may outlast this screen, and the game may have moved on or gone.
            stored = self._latest()
            self.kept = self.kept._replace(sent=self.kept.match == offered)
            if stored == offered:
                self.profile.keep_link_game(self.kept)

        offered = self.match

        if not self.runner.follow():
            address, line = friend_link(self.match), words.message(self.match)
            self.shell.share(
                self.title, address, line, as_text=not self.shell.links_travel, then=sent
            )

    def on_change_sides(self) -> None:
        if not self.runner.follow():
            self.arrival = None
            self._keep(match := replace(self.match, side=1 - self.match.side))
            self.runner.take_over(match)

    def on_rematch(self) -> None:
        def begin() -> None:
            if not self.runner.follow():
                self.arrival, self.kept = None, self.kept._replace(moved_here=True)
                self._keep(match := by_link.rematch(self.match))
                self.runner.go_on_to(match)

        if awaits_friend(self.match) and not self.kept.sent:
            body = el(
                "p", _("You have not sent your last move, so your friend will not see the ending.")
            )
            self.shell.ask(Question(_("Start the rematch now?"), body, _("Rematch"), begin))
        else:
            begin()

    def on_naming(self) -> None:
        self.naming = not self.naming

    def on_name(self, text: str) -> None:
        self.naming = False
        self.runner.follow()
        self._keep(replace(self.match, name=by_link.clean_name(text)))
        self.runner.follow()

    def on_remove(self) -> None:
        def remove() -> None:
            self.profile.remove_link_game(self.match)
            self.shell.router.home()

        what = _("It leaves your list. Your friend is not told. Their latest link brings it back.")
        body = el("p", what)
        self.shell.ask(
            Question(_("Remove this game?"), body, _("Remove"), remove, destructive=True)
        )

    def _ask_about_link(self) -> None:
        def use() -> None:
            self.arrival = None
            self._keep(match)
            self.runner.follow()
            self.runner.start(show_last_move=True)

        stored, match = self.match, by_link.adopted(self.match, self.linked)
        why, yes = _(words.DOUBTS[str(self.arrival)]), _("Use the link")
        if awaits_friend(match) and not self.kept.moved_here:
            # Someone who opens their own invitation in another browser is taken for the friend.
            match = replace(self.linked, name=stored.name)
            why = _(
                "It has a move for the side that this browser took to be yours. If it is your "
                "friend’s reply, change sides."
            )
            yes = _("Change sides")
        title = _("This link does not fit your game")
        self.shell.ask(
            Question(title, el("p", why), yes, use, True, lambda: self._latest() == stored)
        )

    def _latest(self) -> Match | None:
        stored = self.profile.link_game(self.linked)
        self.kept = stored or self.kept
        return stored.match if stored else None

    def _keep(self, match: Match) -> None:
        before = self.kept.match
        same = (match.id, match.position) == (before.id, before.position)
        own_move = (
            match.begun
            and match.position.moves[:-1] == before.position.moves
            and awaits_friend(match)
        )
        self.kept = LinkGame(match, self.kept.sent and same, self.kept.moved_here or own_move)
        self.profile.keep_link_game(self.kept)
        self.shell.router.rename(friend_link(match, own=True))
