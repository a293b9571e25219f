"""Help a player: in a game for two, one colour is shown wins and dangers before it moves."""

from functools import partial
from typing import NamedTuple

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.coach.helping import Lookout, look_out
from pocketgames.core.state import Move
from pocketgames.core.teaching import Remark
from pocketgames.play.match import Match
from pocketgames.play.runner import Runner
from pocketgames.play.seats import TWO_PLAYERS
from pocketgames.ui.commentary import Commentary
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, icon_button, piece_icon, tool
from pocketgames.ui.shell import Shell

LOSSES_FOR_AN_OFFER = 3
LONGEST_WAIT = 3000  # For a search whose table is slow to arrive. Then play goes on without it.


class HeldMove(NamedTuple):
    """A move that was held back, and what was said about it."""

    move: Move
    warning: Remark


class HelpOffer(NamedTuple):
    """An offer of help for one colour, made after a match."""

    match_id: str
    colour: int


class HelpingHand:
    """The choice of who has help, and what that player is shown."""

    def __init__(self, shell: Shell, runner: Runner[Match], commentary: Commentary) -> None:
        self.shell = shell
        self.runner = runner
        self.commentary = commentary
        self.game = runner.match.game
        self._search = shell.task()
        self._wait = shell.task()
        self._prepared_for: int | None = None  # The colour that had help at the last look.
        self._lookout: Lookout | None = None
        self._held: HeldMove | None = None
        self._offered: HelpOffer | None = None

    @property
    def colour(self) -> int | None:
        """The colour that has help, if any."""
        for_two = self.runner.match.opponent == TWO_PLAYERS
        return self.shell.profile.choices(self.game).helped if for_two else None

    @property
    def is_looking(self) -> bool:
        """Whether a helped player has yet to be told of any danger. The board waits for that."""
        return self._search.running and self._wait.running

    def prepare(self) -> None:
        """Begin to look at a new position. The search is usually over before the move's motion."""
        match = self.runner.match

        async def search() -> None:
            self._lookout = await look_out(self.game, match.position, match.moved_last.name)
            self._wait.stop()
            self.speak()

        async def wait() -> None:
            await Pause(LONGEST_WAIT)

        self._lookout = self._held = None
        self._prepared_for = self.colour
        self._search.stop()
        if match.to_move and match.to_move.colour == self.colour:
            self._wait.start(wait())
            self._search.start(search())

    def follow_choice(self) -> None:
        """Start or stop helping, if the choice has changed here or in another tab."""
        if self.colour == self._prepared_for:
            return
        shows_lookout = self._lookout and self.commentary.remark is self._lookout.remark
        if self._is_warning or shows_lookout:
            self.commentary.hush()
        self.prepare()

    def speak(self) -> None:
        """Tell the helped player of a win or a danger, once the board is at rest."""
        board = self.commentary.board
        remark = self._lookout.remark if self._lookout else None
        if not remark or not remark.title:
            return
        if remark.position == board.position and not board.moving:
            played = [board.played_words()] if board.position.has_last_move else []
            self.commentary.say(remark, *played)

    def holds_back(self, move: Move) -> bool:
        """Whether the move is held back because it loses. If so, the player is told why.

        Tapping again does not play it, since that is what a small child does.
        """
        if not self._lookout or move not in self._lookout.losing:
            return False
        self._held = HeldMove(move, self._lookout.warning(move, self.runner.match.moved_last.name))
        self.commentary.say(self._held.warning)
        return True

    @property
    def _is_warning(self) -> bool:
        """Whether the words on show are about a move that was held back."""
        return self._held is not None and self.commentary.remark is self._held.warning

    def play_anyway_tool(self) -> Content:
        """The button that plays a move that was held back.

        It goes once a hint is shown or another move is begun, since "it" would mean that one.
        """
        if not self._is_warning or self.commentary.board.entry:
            return None
        return tool("check", _("Play it anyway"), "play_anyway", data_long=True)

    def on_play_anyway(self) -> None:
        """Play the move that was held back, despite the warning."""
        if self._held:
            self.runner.play(self._held.move)

    def subtitle(self) -> str:
        if self.colour is None:
            return ""
        return _("{name} has help", name=_(self.game.view.colours[self.colour]))

    def tool(self) -> Content:
        if self.runner.match.opponent != TWO_PLAYERS:
            return None
        emblem = icon("people") if self.colour is None else piece_icon(self.game, self.colour)
        label = el("span", _("Help a player"))
        on = flag(self.colour is not None)
        return button("tool", (emblem, label), "choose_help", aria_pressed=on)

    def offer(self) -> Content:
        if not self._offered or self._offered.match_id != self.runner.match.id:
            return None
        colour = self._offered.colour
        words = _("Would {name} like a little help?", name=_(self.game.view.colours[colour]))
        accept = button("link", (piece_icon(self.game, colour), words), "help", colour)
        return el("div.offer", accept, icon_button("close", _("No thanks"), "help", value="off"))

    def ended(self) -> None:
        """Offer help, once, when one colour has lost three games in a row at one sitting."""
        profile = self.shell.profile
        match = self.runner.match
        last = profile.recent_matches(self.game)[:LOSSES_FOR_AN_OFFER]
        losers = {past.loser_colour if past.opponent == TWO_PLAYERS else None for past in last}
        choices = profile.choices(self.game)
        loser = match.loser_colour
        is_run = losers == {loser} and sum(match.score_after) >= LOSSES_FOR_AN_OFFER
        is_new_to_help = not choices.help_offered and choices.helped is None
        if is_run and loser is not None and is_new_to_help:
            self._offered = HelpOffer(match.id, loser)
            profile.choose(self.game, help_offered=True)

    def on_choose_help(self) -> None:
        """Ask which colour should be helped, if either."""
        values = {0: "0", 1: "1", None: "off"}  # The value of the button for each colour.

        def choice(colour: int | None) -> Content:
            words: Content = _("Nobody")
            if colour is not None:
                words = piece_icon(self.game, colour), _(self.game.view.colours[colour])
            picked = flag(colour == self.colour)
            return button("button", words, "answer", values[colour], aria_pressed=picked)

        what = _(
            "Choose who gets help. The board shows that player where to win, and which squares "
            "are safe when there is a danger. A move that would soon lose is held back."
        )
        body = el(
            "div",
            el("p", what),
            el("div.buttons.choices", map(choice, values)),
            data_game=self.game.key,
        )
        actions = {value: partial(self.on_help, value) for value in values.values()}
        self.shell.questions.offer(_("Help a player"), body, actions)

    def on_help(self, colour: str) -> None:
        """Help that colour from now on. `colour` is "0", "1" or "off"."""
        self._offered = None
        self.shell.profile.choose(self.game, helped=None if colour == "off" else int(colour))
        self.shell.feedback.announce(self.subtitle())
        self.follow_choice()
