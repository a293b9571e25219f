"""The sheet of opponents. With no saved game a tap picks one, and with one it starts another."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import MATCHED, Game, Level, variants_of
from pocketgames.core.tactics import PERFECT
from pocketgames.play.profile import Profile
from pocketgames.play.seats import TWO_PLAYERS, opponents
from pocketgames.ui.addresses import page_of
from pocketgames.ui.faces import CROWN, face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, tally_table
from pocketgames.ui.shell import Shell


def offer_opponents(shell: Shell, card: Game[Any], begin: Callable[[str], None]) -> None:
    profile = shell.profile
    game = profile.on_card(card)
    saved = profile.resumable(game)

    def pick(opponent: str) -> None:
        if saved:
            begin(opponent)
        else:
            profile.choose(game, opponent=opponent)

    def swap_starter() -> None:
        starts = profile.choices(game).starts_against_perfect
        profile.choose(game, starts_against_perfect=not starts)
        offer_opponents(shell, card, begin)

    def switch(variant: str) -> None:
        profile.choose(card, variant="" if variant == game.key else variant)
        offer_opponents(shell, card, begin)

    actions: dict[str, Callable[[], None]] = {key: partial(pick, key) for key in opponents(game)}
    actions |= {key: partial(switch, key) for key in shell.games}
    title = _("Start another game with…") if saved else _("Who do you play?")
    shell.questions.offer(
        title, _sheet(profile, game, bool(saved)), actions | {"starter": swap_starter}
    )


def _sheet(profile: Profile, game: Game[Any], starting: bool) -> Content:
    choices, statistics = profile.choices(game), profile.statistics(game)

    def choice(style: str, key: str, *content: Content) -> Element:
        picked = None if starting else flag(key == choices.opponent)
        return button(style, content, "answer", key, aria_pressed=picked)

    def row(level: Level[Any]) -> Element:
        beaten = level.key == PERFECT and profile.has_beaten_perfect(game)
        mark = (CROWN, el("span.unseen", " ", _("You beat Perfect!"))) if beaten else None
        about = el("span", el("b", _(level.name), mark), " ", el("small", _(level.blurb)))
        tally = statistics.tally(level.key)
        results = tally_table(tally) if any(tally) else None
        return choice("row", level.key, face(game, level.key), about, results)

    starts = flag(choices.starts_against_perfect)
    starter = button(
        "switch",
        _("I start against Perfect"),
        "answer",
        "starter",
        role="switch",
        aria_checked=starts,
    )
    return el(
        "div",
        (
            button(
                "row.switch",
                el("span", el("b", _(variant.label)), " ", el("small", _(variant.blurb))),
                "answer",
                it.key,
                role="switch",
                aria_checked=flag(it is game),
            )
            for it, variant in variants_of(game.card, profile.documents).items()
        ),
        el("div.rivals", map(row, sorted(game.bots(), key=lambda level: level.key != MATCHED))),
        starter if choices.opponent == PERFECT or not choices.starts_against_perfect else None,
        el(
            "div.buttons",
            choice("button", TWO_PLAYERS, icon("people"), _("Two players here")),
            el("a.button", icon("link"), _("A friend, by link"), href=page_of(game, "invite")),
        ),
        el("a.plain", _("Paste a link"), href=page_of(game, "paste")),
        data_game=game.key,
    )
