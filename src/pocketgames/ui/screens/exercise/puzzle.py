"""A puzzle: the day's, one of a chosen kind, or an own slip. It may be part of today's practice."""

from datetime import date
from typing import Any

from pocketgames.base.markup import Content, el
from pocketgames.base.text import _, ngettext, sentences
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.own_slips import collect_slips, games_through, moves_played
from pocketgames.coach.practice import with_days_practice, with_result
from pocketgames.coach.puzzles import KINDS, load_puzzles, pattern_name, pose
from pocketgames.coach.sentences import SAFE_MOVE, SAVING_MOVE
from pocketgames.core.game import Game
from pocketgames.core.scores import DECIDED, own_moves
from pocketgames.core.seat import Seats
from pocketgames.core.state import GameState, Outcome
from pocketgames.core.teaching import Remark
from pocketgames.drawing.pictures import in_emoji
from pocketgames.notation.records import write_record
from pocketgames.play.seats import seats_for
from pocketgames.profile.progress import Puzzles
from pocketgames.ui.addresses import Address, BadLink, day_link, link_to
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, icon_button, progress_bar, tool
from pocketgames.ui.screens.exercise.assignment import Assignment
from pocketgames.ui.screens.exercise.puzzle_menu import PuzzleMenu
from pocketgames.ui.screens.exercise.screen import ExerciseScreen
from pocketgames.ui.shell import Shell
from pocketgames.ui.words import date_words, position_words

HARD_FOR_A_START = 3  # Moves to win.
DAILY_PLACE = 0  # The day's own puzzle comes first in the day's practice.


def puzzle_screen(shell: Shell, game: Game[Any], address: Address) -> ExerciseScreen:
    return ExerciseScreen(PosedPuzzle(shell, game, address))


class PosedPuzzle(Assignment):
    """The puzzle at an address. It counts as solved only if no help was taken."""

    shareable = True

    def __init__(self, shell: Shell, game: Game[Any], address: Address) -> None:
        super().__init__(shell, game)
        self.title = _("{game} puzzle", game=_(game.name))
        wanted = address.position(game) if "moves" in address.query else None
        self.which = wanted or address.day() or shell.host.today()  # A position, or a day.
        self.day = self.which if isinstance(self.which, date) else None
        self.follows_today = not (wanted or address.day())
        record = write_record(game, wanted) if wanted else None
        self.menu = PuzzleMenu(shell, game, self.day, record)
        self.kind: int | None = None  # None for one of the player's own slips.
        self.source = ""  # For an own slip, words that say where it was made.
        self.first_colour = 0
        self.today = shell.host.today()  # As of the last time that practice was planned.
        self.as_planned = Puzzles()  # The progress, with that day's practice planned.

    async def load(self) -> Attempt:
        self.shell.task().start(collect_slips(self.profile, self.game))
        game = self.game
        which = self.which
        played = () if isinstance(which, date) else moves_played(self.profile, game, which)
        posed = await pose(game, self.profile.puzzles(game), which, played)
        if not posed:
            raise BadLink(_("Its moves do not lead to one of the puzzles."))
        attempt, self.kind = posed
        self.puzzles = await load_puzzles(game)
        self._plan_practice()
        if self.kind is None:
            self._find_source(attempt.exercise.start)
        return attempt

    def keep(self, before: Attempt) -> None:
        kept = self.attempt.kept(str(self.day or ""))
        own_slip = self.kind is None

        def change(old: Puzzles) -> Puzzles:
            new = old.with_attempt(kept, own_slip)
            newly_done = kept.done and not old.attempt(kept.record, kept.date).done
            if newly_done and self.kind is not None:
                return with_result(new, self.kind, self.attempt)
            return new

        self.profile.change_puzzles(self.game, change)
        self._plan_practice()
        if kept.done and self._place is not None:  # The start screen's tick goes by the plan.
            self.profile.change_puzzles(self.game, self._with_practice)

    @property
    def seats(self) -> Seats:
        return seats_for(self.game, self.first_colour)

    @property
    def cost_of_help(self) -> str:
        return _("The puzzle will then count as solved with help.")

    async def prompt(self) -> Remark:
        position = self.attempt.position
        goal = self.attempt.exercise.goal
        name = self.seats[position.mover].name
        text = ""
        if goal < 0:
            title = _("{name} to defend", name=name)
            text = _(SAFE_MOVE)
        elif goal == 0:
            title = _("{name} to defend", name=name)
            text = _(SAVING_MOVE)
        elif goal == DECIDED:
            title = _("{name} to keep the win", name=name)
        else:
            title = ngettext(
                "{name} to win in {count} move",
                "{name} to win in {count} moves",
                own_moves(goal, position),
                name=name,
            )
        if self.attempt.line:
            text = _("Right so far. Keep going.")
        return Remark(position, title, text)

    async def praise(self, reason: Remark) -> Remark:
        attempt = self.attempt
        text = reason.text
        if attempt.position.outcome == Outcome(attempt.exercise.start.mover):
            text = _("The pattern: {pattern}", pattern=pattern_name(attempt))
        title = _("Solved, with help") if attempt.helped else _("Solved!")
        return reason._replace(title=title, text=text)

    def titles(self) -> tuple[str, str]:
        host = self.shell.host
        solved = len(self.profile.puzzles(self.game).solved)
        if self.day:
            heading = _("Today’s puzzle") if self.day == host.today() else _("Daily puzzle")
            return heading, host.date_words(self.day, "day")
        if self.source:
            return _("My mistakes"), self.source
        return _("Puzzles"), ngettext("{count} solved", "{count} solved", solved)

    def progress(self) -> Content:
        if self._place is None:
            return None
        return progress_bar(self.as_planned.practice_done(self.today), self._place, "few")

    def aside(self) -> Content:
        if self._ends_the_day:
            return el("p.note", _("That’s all for today"))
        progress = self.profile.puzzles(self.game)
        is_hard = (self.kind or 0) >= HARD_FOR_A_START
        is_hard_daily = is_hard and self.day
        has_tried_any = progress.tackled() or self.attempt.line
        if is_hard_daily and not has_tried_any:
            offer = icon("learn"), _("This one is hard. Try an easy one first")
            return el("div.offer", button("link", offer, "easy"))
        return None

    def bar_button(self) -> Content:
        return icon_button("list", _("More puzzles"), "more", aria_haspopup="dialog")

    def tools(self) -> Content:
        return tool("undo", _("Start over"), "restart", enabled=bool(self.attempt.line))

    def onward(self) -> Content:
        more = button("button", _("More puzzles"), "more", aria_haspopup="dialog")
        return (
            icon_button("undo", _("Replay"), "replay"),
            button("button", _("Share result"), "share") if self.day else None,
            more if self._ends_the_day else button("button.primary", _("Next puzzle"), "next"),
        )

    def address(self) -> str | None:
        """For today's puzzle, the address. It names the day while the puzzle is half solved.

        Otherwise a reload after midnight would not find it.
        """
        day = self.day if self.attempt.half_done else None
        return day_link(self.game, day) if self.follows_today else None

    def shown_again(self) -> None:
        """After midnight, move on to the new day's puzzle, unless this one is half solved."""
        today = self.shell.host.today()
        is_out_of_date = self.follows_today and self.day != today
        if is_out_of_date and not self.attempt.half_done:
            self.menu.open_day(today)

    def on_more(self) -> None:
        """Open the sheet of more puzzles."""
        self.menu.offer()

    def on_next(self) -> None:
        """Open the next puzzle of today's practice, or else another of this kind."""
        if self._place is None:
            self.menu.open_kind(self.kind)
            return
        self._plan_practice()
        self.profile.change_puzzles(self.game, self._with_practice)
        progress = self.profile.puzzles(self.game)
        undone = (
            place for place, done in enumerate(progress.practice_done(self.today)) if not done
        )
        place = next(undone, DAILY_PLACE)
        if place != DAILY_PLACE:
            self.menu.open(progress.practice[place - 1])
        else:
            self.menu.open_day(self.today)

    def on_easy(self) -> None:
        """Open a puzzle of the easiest kind."""
        self.menu.open_kind(KINDS[0])

    def on_share(self) -> None:
        board = in_emoji(self.game.view, self.attempt.exercise.start.board, self.first_colour)
        self.shell.sharing.share(self._words_to_share(), board, self._address_to_share())

    def _plan_practice(self) -> None:
        self.today = self.shell.host.today()
        self.as_planned = self._with_practice(self.profile.puzzles(self.game))

    def _with_practice(self, stored: Puzzles) -> Puzzles:
        """The player's progress, as it is or would be with today's practice planned."""
        return with_days_practice(self.game, stored, self.puzzles, self.today)

    @property
    def _place(self) -> int | None:
        """Where it comes in today's practice, if it does."""
        records = self.as_planned.practice_on(self.today)
        record = self.menu.record
        if self.profile.puzzles(self.game).is_planned(self.today) and record in records:
            return records.index(record) + 1
        return DAILY_PLACE if self.day == self.today else None

    @property
    def _ends_the_day(self) -> bool:
        """Whether it is part of today's practice, and all of that is done."""
        return self._place is not None and self.as_planned.has_practised(self.today)

    def _find_source(self, start: GameState) -> None:
        """Find where an own slip was made, and show it in the colours of that game.

        If the game is gone, the player has the first colour, as is usual against a bot.
        """
        past = next(iter(games_through(self.profile, self.game, start)), None)
        self.first_colour = past.match.first_colour if past else start.mover
        if write_record(self.game, start) in self.profile.puzzles(self.game).course_slips:
            self.source = _("Beat Perfect")
        elif past:
            name = past.match.seats[1 - start.mover].name
            day = date_words(self.shell.host, past.date)
            self.source = _("Against {name}, {date}", name=name, date=day)

    def _address_to_share(self) -> str:
        start = self.attempt.exercise.start
        if self.kind is None:  # Nobody else has it as a puzzle.
            return link_to(self.game, "review", start, at=start.ply)
        if self.day:
            return day_link(self.game, self.day)
        return link_to(self.game, "puzzle", start)

    def _words_to_share(self) -> str:
        """A line to go with the address, which gives nothing away."""
        game = self.game
        attempt = self.attempt
        if self.kind is None:
            return position_words(game)
        if self.day is None or not attempt.solved:
            return _("{game}: can you solve this puzzle?", game=_(game.name))
        if attempt.helped:
            result = _("I solved it with help.")
        elif attempt.misses:
            result = ngettext(
                "I solved it after {count} wrong move.",
                "I solved it after {count} wrong moves.",
                attempt.misses,
            )
        else:
            result = _("I solved it at the first try!")
        day = self.shell.host.date_words(self.day, "date")
        which = _("The {game} puzzle for {date}.", game=_(game.name), date=day)
        return sentences(which, result)
