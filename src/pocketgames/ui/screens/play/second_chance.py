"""After a loss by a slip, the offer to play on from just before it."""

from pocketgames.base.markup import Content, el
from pocketgames.base.tasks import Task
from pocketgames.base.text import _
from pocketgames.coach.review import Review
from pocketgames.coach.story import final_slip
from pocketgames.core.records import write_record
from pocketgames.play.match import Match
from pocketgames.ui.addresses import link_to


class SecondChance:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._moves: tuple[str, ...] = ()
        self._address = ""

    def follow(self, match: Match) -> None:
        """The search starts with the last move's motion, and is over before it."""
        moves = match.position.moves if match.result == "loss" else ()
        if moves != self._moves:
            self._moves, self._address = moves, ""
            self._task.stop()
            if moves:
                self._task.start(self._find(match))

    def offer(self) -> Content:
        label = _("Try that move again")
        return el("a.button.primary", label, href=self._address) if self._address else None

    async def _find(self, match: Match) -> None:
        game, review = match.game, Review(match.game, match.position)
        if number := await final_slip(review, match.side):
            before, after = review.line[number - 1 : number + 1]
            query = {"opponent": match.opponent, "tried": write_record(game, after)}
            self._address = link_to(game, "play", before, match.side, match.first_colour, **query)
