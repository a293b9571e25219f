"""The buttons at the foot of a review, in each mode."""

from pocketgames.base.markup import Content
from pocketgames.base.text import _
from pocketgames.coach.review import Review
from pocketgames.coach.summary import Summary
from pocketgames.core.state import GameState
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, icon_button, tool
from pocketgames.ui.screens.review.modes import Browsing, Drilling, Exploring, Showing
from pocketgames.ui.screens.trainer import Refuted, Solved


def for_summary(summary: Summary | None) -> Content:
    decided = summary and (summary.deciding_slip or summary.story)
    why = button("button.primary", (icon("play"), _("Show why")), "decision") if decided else None
    return why, button("button", (icon("list"), _("All moves")), "browse", data_focus=True)


def for_stepping(review: Review, mode: Browsing | Exploring, position: GameState) -> Content:
    number, more = mode.step + 1, mode.step < len(review.moves)
    faulty = more and (review.slip(number) or review.verdict(number) == "mistake")
    if isinstance(mode, Exploring):
        middle = tool("undo", _("Back to the game") if review.moves else _("Start over"), "browse")
    else:
        middle = tool("hint", _("Show why"), "why", value=number, enabled=bool(faulty))
    return (
        icon_button("back", _("Previous move"), "back", enabled=position.ply > 0),
        tool("review", _("Summary"), "summary") if review.moves else None,
        middle if review.moves or position.ply else None,
        tool("play", _("Play from here"), "play_on", enabled=not position.outcome),
        icon_button("next", _("Next move"), "forward", enabled=more, data_focus=True)
        if review.moves
        else None,
    )


def for_drill(mode: Drilling) -> Content:
    done = isinstance(mode.trainer.mode, Solved)
    summary = button("button.primary" if done else "button", _("Summary"), "summary")
    why = button("button", _("Show why"), "why", mode.step + 1)
    if isinstance(mode.trainer.mode, Refuted):
        return summary, why, button("button.primary", _("Try again"), "retry")
    return (
        summary,
        why,
        None if done else button("button", _("Show me"), "reveal", enabled=mode.trainer.asking),
    )


def for_showing(review: Review, mode: Showing) -> Content:
    number = mode.step + 1
    improvable = not mode.whole_story and review.verdict(number) != "best"
    return (
        button("button", _("Summary"), "summary", data_focus=True),
        button("button", _("Replay"), *(("decision",) if mode.whole_story else ("why", number))),
        button("button.primary", _("Find a better move"), "drill", number) if improvable else None,
    )
