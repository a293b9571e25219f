"""A walk through every screen that reads no words, so that it works in any language."""

import json
from random import Random

from playwright.sync_api import expect

from pocketgames.play import series
from pocketgames.ui.addresses import friend_link
from tests.support.examples import (
    DRAW_AFTER_FIVE,
    FIXTURES,
    FOUR,
    ORBIT,
    SLIDES,
    STORED,
    saved_game,
)

LOSSES = {FOUR: "47127411721272&side=first", ORBIT: "b3b1d2d4b1b1b2b1&side=second"}
QUIET = "6442343433644332777667667117111122&side=first"
LET_GO = "44446555455676664512111116222223333&side=second"
# A review's question about a line that is two turns off.
THREAT = (
    f"#/{ORBIT.key}/review?moves=b4b2b1c2d3c2a2b2a3d2b1d3a1"
    "&opponent=medium&side=second&colours=swapped&page=2"
)
NEARLY_FULL = f"#/{ORBIT.key}/play?opponent=friend&moves={''.join(DRAW_AFTER_FIVE.split()[:13])}"
# Newest first: a missed win is now the commonest slip, and an unblocked three used to be.
PAST = [
    {"id": str(n), "moves": moves, "opponent": "master", "side": "first", "date": "2025-12-25"}
    for n, moves in enumerate(["12121272"] * 8 + ["1212121"] * 20 + ["14142474"] * 12)
]
STORAGE = STORED | saved_game(FOUR, "121212", "matched").texts
STORAGE |= saved_game(SLIDES, "c2 a3 b1 a4 a1 d3 b2", "friend").texts
STORAGE[f"pocketgames:{FOUR.key}:history"] = json.dumps({"version": 3, "games": PAST})
RETURNING_PLAYER = f"localStorage.length || Object.assign(localStorage, {json.dumps(STORAGE)});"


def about_to_win(player, opponent, name="won"):
    """Opens a counted game that column 1 wins. A game of one name counts only once."""
    key = f"pocketgames:{FOUR.key}:save"
    save = json.loads(saved_game(FOUR, "121212", opponent).texts[key])
    save["match"]["id"] = name.replace(" ", "-")
    player.open().page.evaluate(
        """([key, text]) => {
            localStorage[key] = text;
            dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
        }""",
        [key, json.dumps(save)],
    )
    player.open(f"#/{FOUR.key}/play").await_turn()
    return player


def every_screen(player):
    """Yields a name with each screen that is showing. The player must be a RETURNING_PLAYER."""
    page = player.page

    def tap(action, value=None, then=None):
        which = f'[data-action="{action}"]' + (f'[data-value="{value}"]' if value else "")
        page.locator(f"{which}:not([aria-disabled])").first.click()
        if then:
            page.wait_for_selector(then, state="attached")

    player.open()
    yield "start"
    tap("opponents", FOUR.key, then="dialog")
    yield "opponents"
    tap("answer", "no")
    tap("two_players", ORBIT.key, then="dialog")
    yield "two players"
    tap("answer", "no")
    player.open(f"#/{FOUR.key}/play")
    for action in ("new", "hint"):
        tap(action, then="dialog")
        yield f"question about {action}"
        tap("answer", "no")
    assert not player.play("1").await_turn()
    yield "win against Matched"
    tap("new", then="[data-your-turn]")
    yield "new game"
    tap("opponents", then="dialog .ladder")
    yield "opponents, with the player's place"
    tap("answer", "no")
    for name in "first win", "routine win":
        assert not about_to_win(player, "amateur", name).play("1").await_turn()
        yield name
    about_to_win(player, "master", "helped")
    tap("hint", then="dialog")
    tap("answer", "yes", then="[data-mark]")
    assert not player.play("1").await_turn()
    yield "win with help"
    player.open(f"#/{FOUR.key}/play?moves=41414&opponent=grandmaster").play("7")
    page.wait_for_selector(".ending a.primary")
    yield "loss by a slip"
    for game in FOUR, ORBIT:
        player.open(
            f"#/{game.key}/play?moves={game.notation.example}&opponent={game.levels[3].key}"
        )
        tap("hint", then="[data-mark]")
        yield f"{game.key} hint"
        review = f"#/{game.key}/review?moves={LOSSES[game]}&opponent={game.levels[2].key}"
        player.open(review)
        yield f"{game.key} ending"
        for number in "23":
            player.open(f"{review}&page={number}").page.wait_for_selector(
                ".status:not([data-mood])"
            )
            yield f"{game.key} page {number}"
        player.open(f"{review}&at=4").page.wait_for_selector(".badge[data-best]")
        yield f"{game.key} all moves"
        page.get_by_role("slider").click(position={"x": 20, "y": 5})
        page.wait_for_selector("[role=slider]:not([aria-valuenow='4'])")
        page.wait_for_selector(".badge[data-best]")
        yield f"{game.key} tap on the graph"
        player.open(f"#/{game.key}/learn?lesson={game.teacher.lessons[-1].key}")
        yield f"{game.key} lesson"
        player.open(f"#/{game.key}/road?step=3").await_turn()
        yield f"{game.key} road"
        player.open(f"#/{game.key}/road?step=3&climb=1")
        tap("hint", then="[data-mark]")
        yield f"{game.key} another defence"
        player.open(f"#/{game.key}/help")
        yield f"{game.key} help"
        player.open(f"#/{game.key}/path")
        yield f"{game.key} path"
    player.open(THREAT).await_turn()
    yield "strip with small boards"
    player.open(f"#/{ORBIT.key}/play?moves=b2+a3&opponent=friend")
    tap("ahead", "2", then='[data-turns-ahead="2"]')
    yield "board turned ahead"
    player.control("d2").click()
    page.wait_for_selector("[data-bright]")
    yield "square brought back"
    player.open(NEARLY_FULL)
    tap("ahead", "8", then='[data-turns-ahead="8"]')
    yield "strip through the final spins"
    tap("ahead", "0", then="[data-your-turn]")
    page.keyboard.press("ArrowUp")
    page.wait_for_selector(".strip[data-crowded][data-pictured]")
    yield "crowded strip with small boards"
    player.open(f"#/{ORBIT.key}/help").stop(1).click()
    yield "picture turned ahead"
    player.open(f"#/{ORBIT.key}/learn?lesson=where").await_turn()
    yield "drill"
    player.play(["a1"]).page.wait_for_selector("[data-action=retry]")
    yield "drill, wrong"
    tap("retry")
    player.play(["d1"]).page.wait_for_selector("[data-action=next]")
    yield "drill, right"
    player.open(f"#/{ORBIT.key}/road?step=1").play(["a4"])
    page.wait_for_selector("[data-action=step]")
    yield "step done"
    player.open(f"#/{SLIDES.key}/play?moves=b2&opponent=hard").play(["c2"])
    yield "half a slide"
    player.open(f"#/{SLIDES.key}/play")
    tap("choose_help", then="dialog")
    yield "help a player"
    tap("answer", "1", then="[data-action=choose_help][aria-pressed=true]")
    player.play(["a1"]).page.wait_for_selector("[data-action=play_anyway]")
    yield "a move held back"
    player.open(f"#/{FOUR.key}/games").page.wait_for_selector(".habit [data-mark^=outline]")
    yield "progress"
    player.open(f"#/{FOUR.key}/setup?board={'0' * 27}o{'0' * 10}x000").page.wait_for_selector(
        "[data-mark^=cross]"
    )
    yield "set up"
    player.open(f"#/{FOUR.key}/review?board={'0' * 31}o000000x000").play(
        "4"
    ).page.wait_for_selector(".badge")
    yield "explore a board"
    player.open(f"#/{FOUR.key}/learn?lesson=plan&page=1").page.wait_for_selector(
        "[data-mark^=bright]"
    )
    yield "lesson's position"
    player.open(f"#/{FOUR.key}/review?moves={QUIET}&page=2&opponent=grandmaster")
    page.wait_for_selector("[data-action=play_plan]")
    yield "plan"
    tap("play_plan", "winner", then="[data-your-turn]")
    yield "win it yourself"
    player.open(f"#/{FOUR.key}/review?moves={LET_GO}&page=2")
    page.wait_for_selector(".tools [data-action=page][data-value='3']")
    yield "plan before another page"
    tap("page", "3", then="[data-action=ask]")
    yield "a win let go"
    tap("ask", then="[data-your-turn]")
    tap("hint")
    player.play_marked().page.wait_for_selector("[data-action=leave]")
    yield "second try"
    player.open(f"#/{ORBIT.key}/review?moves={LOSSES[ORBIT]}&page=3")
    page.wait_for_selector("[data-action=go_first]")
    yield "no chance"
    player.open(f"#/{FOUR.key}/review?moves={LOSSES[FOUR]}&page=2")
    player.play("3").page.wait_for_selector("[data-action=retry]")
    yield "wrong try"
    player.open(f"#/{FOUR.key}/puzzle?date=2027-03-01").await_turn()
    yield "puzzle"
    tap("more", then="dialog")
    yield "more puzzles"
    tap("answer", "no")
    tap("hint")
    tap("answer", "yes", then="[data-mark]")
    tap("hint")
    player.play_marked().page.wait_for_selector("[data-action=next]")
    yield "solved puzzle"
    invitation = series.invitation(ORBIT, Random(1)).play("b2")
    player.open(friend_link(invitation)).page.wait_for_selector("dialog")
    yield "whose move"
    tap("answer", "yes", then="[data-your-turn]")
    yield "a friend's link"
    player.play(["a1"])
    expect(page.locator("[data-action=take_back]")).to_be_visible()
    expect(page.locator(".headline")).not_to_be_empty()
    yield "send your move"
    for address in ("", "paste", f"{FOUR.key}/games", f"{FOUR.key}/play?moves=448", "settings"):
        player.open(f"#/{address}")
        yield address or "start with a game by link"
    with page.expect_file_chooser() as chooser:
        tap("import")
    chooser.value.set_files(FIXTURES / "backup_v1.json")
    page.wait_for_selector("dialog")
    yield "import"
    tap("answer", "no")
