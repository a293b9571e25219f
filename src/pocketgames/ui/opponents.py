"""The sheets in which a game is chosen: against which opponent, or for two players."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.choosing.tactics import PERFECT
from pocketgames.core.game import MATCHED, Game, Level, variants_of
from pocketgames.play.seats import TWO_PLAYERS, opponents
from pocketgames.profile.ladder import ladder_of
from pocketgames.profile.profile import Profile
from pocketgames.profile.strength import standing_words
from pocketgames.ui.addresses import page_of
from pocketgames.ui.faces import CROWN
from pocketgames.ui.icons import icon
from pocketgames.ui.ladder import small_ladder, ticked_face
from pocketgames.ui.parts import button, flag, tally_table
from pocketgames.ui.shell import Shell

Begin = Callable[[str], None]  # It starts a game against that opponent.


def offer_opponents(shell: Shell, card: Game[Any], begin: Begin, starts: bool = False) -> None:
    """Open the sheet of opponents.

    A tap picks one. With `starts`, or with a game under way, it starts a game too.
    """
    profile = shell.profile
    game = profile.on_card(card)
    starting = starts or profile.resumable(game) is not None
    reopen = partial(offer_opponents, shell, card, begin, starts)

    def pick(opponent: str) -> None:
        if starting:
            begin(opponent)
        else:
            profile.choose(game, opponent=opponent)

    def swap_starter() -> None:
        profile.choose(
            game, starts_against_perfect=not profile.choices(game).starts_against_perfect
        )
        reopen()

    actions: dict[str, Callable[[], None]] = {key: partial(pick, key) for key in opponents(game)}
    actions |= _variant_actions(shell, card, reopen)
    actions["starter"] = swap_starter
    following = ladder_of(profile, game).next_level
    if following:
        actions["next"] = partial(begin, following.key)
    title = _("Start another game with…") if starting else _("Who do you play?")
    shell.questions.offer(title, _opponents_sheet(profile, game, starting), actions)


def offer_two_players(shell: Shell, card: Game[Any], begin: Begin) -> None:
    """Open the sheet that offers a game on this device, or by link."""
    game = shell.profile.on_card(card)
    here = _row_words(_("On this device"), _("Take turns, side by side"))
    far = _row_words(_("A friend, by link"), _("Send each move through any chat"))
    body = el(
        "div",
        _variant_switches(shell.profile, game),
        button("row", (icon("people"), here), "answer", TWO_PLAYERS),
        el("a.row", icon("link"), far, href=page_of(game, "invite")),
        _other_ways(game),
        data_game=game.key,
    )
    actions = _variant_actions(shell, card, partial(offer_two_players, shell, card, begin))
    actions[TWO_PLAYERS] = partial(begin, TWO_PLAYERS)
    shell.questions.offer(_("Two players"), body, actions)


def _variant_actions(
    shell: Shell, card: Game[Any], reopen: Callable[[], None]
) -> dict[str, Callable[[], None]]:
    """For each game's key, the action that switches the card to that variant, or back."""

    def switch(variant: str) -> None:
        is_on = variant == shell.profile.on_card(card).key
        shell.profile.choose(card, variant="" if is_on else variant)
        reopen()

    return {key: partial(switch, key) for key in shell.games}


def _variant_switches(profile: Profile, game: Game[Any]) -> Content:
    return (
        button(
            "row.switch",
            _row_words(_(variant.label), _(variant.blurb)),
            "answer",
            variant_game.key,
            role="switch",
            aria_checked=flag(variant_game is game),
        )
        for variant_game, variant in variants_of(game.card, profile.documents).items()
    )


def _opponents_sheet(profile: Profile, game: Game[Any], starting: bool) -> Element:
    choices = profile.choices(game)
    ladder = ladder_of(profile, game)
    statistics = ladder.statistics

    def choice(style: str, key: str, *content: Content) -> Element:
        picked = None if starting else flag(key == choices.opponent)
        return button(style, content, "answer", key, aria_pressed=picked)

    def row(level: Level[Any]) -> Element:
        name: Content = _(level.name)
        note = _(level.blurb)
        below = None
        if level.key == PERFECT and PERFECT in ladder.beaten:
            name = name, CROWN, el("span.unseen", " ", _("You beat Perfect!"))
        if level.key == MATCHED and ladder.has_place:
            note = standing_words(game, statistics.standing, statistics.has_standing)
            below = el("span", small_ladder(ladder), aria_hidden="true")
        tally = statistics.tally(level.key)
        results = tally_table(tally) if any(tally) else None
        return choice(
            "row", level.key, ticked_face(ladder, level), _row_words(name, (note, below)), results
        )

    following = None
    if ladder.beaten and ladder.next_level:
        words = _("Next: {name}", name=_(ladder.next_level.name))
        following = el("div.buttons", button("button.primary", words, "answer", "next"))
    starter = None
    if choices.opponent == PERFECT or not choices.starts_against_perfect:
        starter = button(
            "switch",
            _("I start against Perfect"),
            "answer",
            "starter",
            role="switch",
            aria_checked=flag(choices.starts_against_perfect),
        )
    matched_first = sorted(game.bots(), key=lambda level: level.key != MATCHED)
    return el(
        "div",
        _variant_switches(profile, game),
        el("div.rivals", map(row, matched_first)),
        starter,
        following,
        el(
            "div.buttons",
            choice("button", TWO_PLAYERS, icon("people"), _("Two players here")),
            el("a.button", icon("link"), _("A friend, by link"), href=page_of(game, "invite")),
        ),
        _other_ways(game),
        data_game=game.key,
    )


def _other_ways(game: Game[Any]) -> Element:
    set_up = el("a.plain", _("Set up a board"), href=page_of(game, "setup"))
    paste = el("a.plain", _("Paste a link"), href=page_of(game, "paste"))
    return el("div.other-ways", set_up if game.retrace else None, paste)


def _row_words(title: Content, note: Content) -> Element:
    return el("span", el("b", title), " ", el("small", note))
