"""Shows a match as its runner carries it on."""

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.base.waiting import Pause
from pocketgames.core.state import Move
from pocketgames.core.view import Look
from pocketgames.play.match import Match
from pocketgames.play.runner import Keeper, Runner
from pocketgames.play.statistics import Tally
from pocketgames.ui.parts import Words, status
from pocketgames.ui.screens.board_screen import BoardScreen
from pocketgames.ui.screens.play import parts
from pocketgames.ui.shell import Shell

BOT_PAUSE = 450  # Thinking time counts towards it.
FEINT_CHANCE = 0.3
FEINT_PAUSE = 380
AIM_PAUSE = 220


class MatchScreen(BoardScreen):
    """Each kind of match supplies its subtitle, its score and its tools."""

    def __init__(self, shell: Shell, match: Match, keeper: Keeper) -> None:
        super().__init__(shell, match.game, match.position, match.seats)
        self.title = _(match.game.name)
        self.runner = Runner(match, keeper, self, shell.task(), shell.rng)
        self.score = self.read_score()  # Not read afresh, or it would give the ending away.
        self._bot_aim: Move | None = None
        self._turn_began = 0.0

    @property
    def match(self) -> Match:
        return self.runner.match

    @property
    def accepting(self) -> bool:
        return not self.board.moving and bool(self.match.to_move and self.match.to_move.plays_here)

    @property
    def over(self) -> bool:
        return self.match.position.outcome is not None and not self.board.moving

    def subtitle(self) -> str:
        return ""

    def read_score(self) -> Tally | None:
        """As the seat on the left sees it. Between two people, it is their running score."""
        match = self.match
        score = match.score_after if match.ending_seen else match.score
        if not any(score):
            return None
        return Tally(*(reversed(score) if match.you and match.you.colour else score))

    def notice(self) -> Content:
        """A line between the status and the tools."""
        return None

    def tools(self) -> Content:
        raise NotImplementedError

    def look(self) -> Look:
        return Look(aim=self._bot_aim)

    def words(self) -> Words:
        if self.runner.task.stalled and self.match.to_move:
            return Words(_("{name} cannot move yet", name=self.match.to_move.name))
        return parts.state_words(self.match)

    def render(self) -> Element:
        words = Words(self.board.caption) if self.board.moving else self.words()
        return self.page(
            "play",
            _(self.game.name),
            self.subtitle(),
            parts.seats(self.board, self.match, self.score),
            self.board.render(
                self.accepting, self.look()._replace(labels="moves"), depth=self.runner.depth
            ),
            status(words, self.board.refusal),
            el("div.aside", self.notice()),
            self.tools(),
        )

    def at_rest(self) -> bool:
        return self.over

    def enter(self) -> None:
        self.shell.announce(self.words().spoken)
        self.runner.start()

    def moved(self, move: Move) -> None:
        self.runner.play(move)

    def storage_changed(self) -> None:
        self.runner.follow()

    def position_changed(self) -> None:
        self._bot_aim = None

    # The runner's audience.

    def watching(self) -> bool:
        return self.shell.host.has_focus()

    def jump(self, match: Match) -> None:
        self.position_changed()
        self.board.seats, self.score = match.seats, self.read_score()
        self.board.set(match.position)

    async def show_move(self, match: Match) -> None:
        self.position_changed()
        await self.board.show(match.position)
        self.shell.announce(self.board.played_words(), self.words().spoken)

    async def show_new_match(self, match: Match) -> None:
        self.position_changed()
        self.score = self.read_score()
        await self.board.clear(match.position, match.seats)
        self.shell.announce(self.words().spoken)

    def show_turn(self, match: Match) -> None:
        bot_to_move = match.to_move and match.to_move.role == "bot"
        self._bot_aim = self.board.cursor if bot_to_move else None
        self._turn_began = self.shell.host.now()
        self.shell.draw()

    async def show_choice(self, match: Match, move: Move) -> None:
        rng = self.shell.rng
        await Pause(max(0, BOT_PAUSE - (self.shell.host.now() - self._turn_began)))
        others = [m for m in match.position.legal_moves() if m not in (move, self._bot_aim)]
        feint = [rng.choice(others)] if others and rng.random() < FEINT_CHANCE else []
        for aim in (*feint, move):
            self._bot_aim = aim
            self.shell.draw()
            await Pause(AIM_PAUSE if aim == move else FEINT_PAUSE)

    def show_ending(self, match: Match) -> None:
        self.score = self.read_score()
        self.board.mark_ending(parts.mood(match))
