"""One game on the start screen: who to play, one button, and the ways to get better."""

import functools
from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _, numeral, sentences
from pocketgames.core.game import MATCHED, Game
from pocketgames.core.records import read_record
from pocketgames.core.tactics import PERFECT
from pocketgames.play.match import Choices
from pocketgames.play.profile import Profile
from pocketgames.play.seats import TWO_PLAYERS, opponent_name
from pocketgames.play.statistics import Statistics, Tally
from pocketgames.play.strength import standing_words
from pocketgames.ui.addresses import page_of
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, picture, tally_words
from pocketgames.ui.standing import gauge


def card(game: Game[Any], profile: Profile, early: bool) -> Element:
    """Early, it holds both Play and Continue, and the loader shows the one that applies."""
    choices, saved = profile.choices(game), profile.resumable(game)
    statistics = profile.statistics(game)

    def choice(style: str, key: str, *content: Content) -> Element:
        chosen = flag(key == choices.opponent)
        return button(style, content, "opponent", f"{game.key} {key}", aria_pressed=chosen)

    def big_button(style: str, words: str, opponent: str, action: str) -> Element:
        whom = el("small", opponent_name(game, opponent))
        return button(style, (el("b", words), " ", whom), action, game.key)

    rungs = (
        choice("rung", level.key, *_rung(number, _(level.name), statistics.tally(level.key)))
        for number, level in enumerate(game.levels, start=1)
    )
    resume = big_button("button.primary", _("Continue"), (saved or choices).opponent, "continue")
    style, words = ("button", _("New game")) if saved else ("button.primary", _("Play"))
    return el(
        "section.card",
        picture(game, saved.position, saved.first_colour) if saved else _sample(game),
        el(
            "div.lead",
            el("h2", _(game.name), id=f"{game.key}-name"),
            el(
                "div.opponents",
                choice("chip", MATCHED, icon("scales"), opponent_name(game, MATCHED))
                if game.matched
                else None,
                choice("chip", TWO_PLAYERS, icon("people"), _("With a friend")),
            ),
        ),
        el("div.ladder", rungs, role="group", aria_label=_("Levels, from the easiest")),
        el(
            "div.level",
            gauge(game, statistics.strength) if any(statistics.tally(MATCHED)) else None,
        ),
        el("div.blurb", _blurb(game, choices, statistics)),
        el(
            "div.buttons",
            resume if saved or early else None,
            big_button(style, words, choices.opponent, "play"),
        ),
        el("div.links", _links(game, profile, early)),
        aria_labelledby=f"{game.key}-name",
        data_game=game.key,
    )


@functools.cache
def _sample(game: Game[Any]) -> Element:
    return picture(game, read_record(game, game.view.sample))


def _rung(number: int, name: str, tally: Tally) -> Iterator[Content]:
    """A step that is as high as the level is strong, with a tick once it has been beaten."""
    yield el("span.step", icon("check") if tally.wins else [el("i")] * number, data_height=number)
    yield el("b", name)
    counts = (
        (icon(sign), numeral(n)) for sign, n in zip(("check", "equal", "close"), tally, strict=True)
    )
    yield el("small", counts if any(tally) else None, aria_hidden="true")
    if any(tally):
        yield el("span.unseen", f" {tally_words(tally)}")


def _blurb(game: Game[Any], choices: Choices, statistics: Statistics) -> Content:
    if choices.opponent == TWO_PLAYERS:
        by_link = el(
            "a.button.small", icon("link"), _("Play by link"), href=page_of(game, "invite")
        )
        # Translators: the button "Play by link" follows it.
        return el("p", _("Take turns on this device, or:")), by_link
    tally, about = statistics.tally(choices.opponent), _(game.level(choices.opponent).blurb)
    if choices.opponent == MATCHED:
        about = (
            standing_words(game, statistics.strength)
            if any(tally)
            else sentences(_(game.tagline), about)
        )
    text = el("p", about, (" ", el("b", tally_words(tally))) if any(tally) else None)
    if choices.opponent != PERFECT:
        return text
    starts = flag(choices.starts_against_perfect)
    return text, button(
        "switch", _("I start"), "starter", game.key, role="switch", aria_checked=starts
    )


def _links(game: Game[Any], profile: Profile, early: bool) -> Iterator[Content]:
    def link(name: str, words: str, page: str, done: bool = False) -> Element:
        said = el("span.unseen", _("{title}, done", title=words)) if done else None
        shown = el("span", words, aria_hidden=flag(done))
        return el(
            "a",
            icon("check" if done else name),
            shown,
            said,
            href=page_of(game, page),
            data_done=done,
        )

    if lessons := game.teacher.lessons:
        learnt = {lesson.key for lesson in lessons} <= set(profile.lessons(game).done)
        yield link("learn", _("Lessons"), "learn", learnt)
    if game.puzzles:
        done = not early and profile.puzzles(game).is_done(str(profile.today()))
        yield link("puzzle", _("Daily puzzle"), "puzzle", done)
    yield link("review", _("Past games"), "games")
    yield link("help", _("How to play"), "help")
