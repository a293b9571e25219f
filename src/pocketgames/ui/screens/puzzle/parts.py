"""What stands round a puzzle's board: the kinds, the week, the words and the tools."""

from datetime import date, timedelta
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, ngettext, sentences
from pocketgames.coach.exercise import Attempt
from pocketgames.coach.puzzles import DEFENCE, KINDS
from pocketgames.core.game import Game
from pocketgames.core.scores import DECIDED, own_moves
from pocketgames.core.teaching import Explanation
from pocketgames.play.progress import Puzzles
from pocketgames.ui.addresses import link_to, page_of
from pocketgames.ui.host import Host
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import Words, button, flag, icon_button, tool
from pocketgames.ui.screens.trainer import Asking, Refuted, Solved, Trainer
from pocketgames.ui.words import position_words

DAYS_SHOWN = 7


def day_link(game: Game[Any], day: date | None) -> str:
    return page_of(game, "puzzle") + (f"?date={day}" if day else "")


def last_days(host: Host) -> list[date]:
    return [host.today() - timedelta(ago) for ago in reversed(range(DAYS_SHOWN))]


def menu(host: Host, progress: Puzzles, shown: date | None) -> Content:
    def day_chip(day: date) -> Element:
        name, done = host.date_words(day, "day"), progress.is_done(str(day))
        short = icon("check") if done else None, host.date_words(day, "weekday")
        spoken = el("span.unseen", _("{title}, done", title=name) if done else name)
        content = el("span", short, aria_hidden="true"), spoken
        return button("chip", content, "answer", day, aria_pressed=flag(day == shown))

    def kind_chip(kind: int) -> Element:
        # Translators: kinds of puzzle. {count} is a number of moves, as in chess's "mate in 2".
        name = _("Defend") if kind == DEFENCE else _("Win in {count}", count=kind)
        return button("chip", name, "answer", kind)

    count = (" ", el("b.count", str(len(progress.slips)))) if progress.slips else None
    return (
        el("h3", _("The last seven days")),
        el("div.week", map(day_chip, last_days(host))),
        el("h3", _("Pick a kind")),
        el("div.kinds", map(kind_chip, KINDS)),
        el("div.buttons", button("button", (_("My slips"), count), "answer", "slips")),
    )


def words(trainer: Trainer, pattern: Explanation | None) -> Words:
    attempt, exercise, board = trainer.attempt, trainer.attempt.exercise, trainer.board
    teacher, name = exercise.game.teacher, board.seats[exercise.start.mover].name
    match trainer.mode:
        case Solved():
            done = _("Solved, with help") if attempt.helped else _("Solved!")
            if pattern is None or attempt.position.status == "draw":
                return Words(done, board.ending_words() if board.position.outcome else "", "win")
            if exercise.goal < 0:
                return Words(
                    done,
                    _("The danger you stopped: {pattern}", pattern=teacher.name(pattern)),
                    "win",
                )
            named = _("The pattern: {pattern}", pattern=teacher.name(pattern))
            return Words(done, f"{named}\n{teacher.words(pattern)}", "win")
        case Refuted(why):
            return Words(_("Not quite"), why)
        case Asking(shown):
            detail = _("Right so far. Keep going.") if attempt.line else ""
            if shown:
                detail = _("{move} is the move.", move=exercise.game.view.move_name(shown))
            if exercise.goal < 0:
                return Words(
                    _("{name} to defend", name=name),
                    detail or _("Find a move that avoids a quick loss."),
                )
            if exercise.goal == DECIDED:
                return Words(_("{name} to keep the win", name=name), detail)
            moves = own_moves(exercise.goal, attempt.position)
            goal = ngettext(
                "{name} to win in {count} move", "{name} to win in {count} moves", moves, name=name
            )
            return Words(goal, detail)
    return Words(board.caption)


def tools(trainer: Trainer, daily: bool) -> Content:
    attempt, ply = trainer.attempt, trainer.board.position.ply
    if isinstance(trainer.mode, Refuted):
        return button("button.primary", _("Try again"), "retry")
    if not isinstance(trainer.mode, Solved):
        return (
            tool("hint", _("Show me"), "reveal", enabled=trainer.asking),
            tool("undo", _("Start over"), "restart", enabled=trainer.asking and bool(attempt.line)),
        )
    earlier = icon_button(
        "back",
        _("Previous move"),
        "step",
        value=ply - 1,
        enabled=ply > attempt.exercise.start.ply,
        data_key="earlier",
    )
    later = icon_button(
        "next",
        _("Next move"),
        "step",
        value=ply + 1,
        enabled=ply < attempt.position.ply,
        data_key="later",
    )
    share = button("button", _("Share result"), "share") if daily else None
    return earlier, later, share, button("button.primary", _("Next puzzle"), "next")


def shared(host: Host, attempt: Attempt, day: date | None, own_slip: bool) -> tuple[str, str]:
    """An address, and a line to go with it that gives nothing away."""
    game, start = attempt.exercise[:2]
    invitation = _("{game}: can you solve this puzzle?", game=_(game.name))
    if own_slip:  # Nobody else has it as a puzzle.
        return link_to(game, "review", start, at=start.ply), position_words(game)
    if day is None or not attempt.solved:
        return day_link(game, day) if day else link_to(game, "puzzle", start), invitation
    which = _("The {game} puzzle for {date}.", game=_(game.name), date=host.date_words(day, "date"))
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
    return day_link(game, day), sentences(which, result)
