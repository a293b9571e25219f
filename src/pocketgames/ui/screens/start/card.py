"""One game on the start screen: its board, its opponent, one button, and four ways on."""

import functools
from collections.abc import Iterator
from typing import Any

from pocketgames.base.markup import Content, Element, el
from pocketgames.base.text import _
from pocketgames.core.game import Game
from pocketgames.notation.records import read_record
from pocketgames.play.seats import opponent_name
from pocketgames.profile.profile import Profile
from pocketgames.ui.addresses import page_of
from pocketgames.ui.faces import face
from pocketgames.ui.icons import icon
from pocketgames.ui.parts import button, flag, picture, tally_words


def card(main: Game[Any], profile: Profile, early: bool) -> Element:
    """A game's card.

    `early` is before Python is ready. Then it has both Play and Continue, for the loader.
    """
    game = profile.on_card(main)
    saved = profile.resumable(game)
    opponent = (saved or profile.choices(game)).opponent
    tally = profile.statistics(game).tally(opponent)
    name = opponent_name(game, opponent)
    chip = face(game, opponent), el("span", name), icon("down")
    drawn = picture(game, saved.position, saved.first_colour) if saved else _sample(game)

    def big_button(words: str, action: str) -> Element:
        # Otherwise it would take its name from the picture, which is its label.
        id_ = f"{main.key}-{action}"
        return button("button.primary", words, action, main.key, id=id_, aria_label=words)

    main_action = "continue" if saved else "play"
    return el(
        "section.card",
        el(
            "div.lead",
            el("h2", _(main.name), id=f"{main.key}-name"),
            button("opponent", chip, "opponents", main.key, aria_haspopup="dialog"),
            el("p", tally_words(tally) or _(game.tagline)),
            big_button(_("Continue"), "continue") if saved or early else None,
            None if saved else big_button(_("Play"), "play"),
        ),
        el("label", drawn, for_=f"{main.key}-{main_action}"),
        el("p.variant", _(game.variant.label)) if game.variant else None,
        el("div.links", _links(game, profile, early)),
        aria_labelledby=f"{main.key}-name",
        data_game=main.key,
    )


@functools.cache
def _sample(game: Game[Any]) -> Element:
    return picture(game, read_record(game, game.view.sample))


def _links(game: Game[Any], profile: Profile, early: bool) -> Iterator[Content]:
    """The row at the foot of a card."""

    def link(icon_name: str, words: str, page: str, done: bool = False) -> Element:
        said = el("span.unseen", _("{title}, done", title=words)) if done else None
        content = (
            icon("check" if done else icon_name),
            el("span", words, aria_hidden=flag(done)),
            said,
        )
        return el("a", content, href=page_of(game, page), data_done=done)

    two = icon("people"), el("span", _("Two players"))
    yield button("two", two, "two_players", game.card.key, aria_haspopup="dialog")
    yield link("learn", _("Learn"), "path")
    if game.puzzles:
        done = not early and profile.puzzles(game).has_practised(profile.today())
        yield link("puzzle", _("Puzzle"), "puzzle", done=done)
    yield link("review", _("My games"), "games")
