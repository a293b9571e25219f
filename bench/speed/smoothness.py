"""In Chromium: the longest main-thread task on each screen and in whole games, and the frames
that are dropped while Orbit Four's board is turned ahead on a processor slowed four times.
"""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page

from bench.common import FOUR, ORBIT, SLIDES, in_chromium
from e2e.player import Player
from e2e.screens import NEARLY_FULL, RETURNING_PLAYER, THREAT, every_screen
from pocketgames.core.game import Game
from pocketgames.notation.records import read_record

# From the pointer's lifting to the first frame in which the piece's animation runs.
WATCH_TAPS = """() => {
    window.delays = [];
    addEventListener("pointerup", ({ target, timeStamp }) => {
        if (!target.closest("[data-move]")) return;
        requestAnimationFrame(() => {
            const moving = document.getAnimations().some(
                ({ id, effect }) => id === "planned" || effect.target.dataset.part?.match(/^piece/),
            );
            delays.push(moving ? performance.now() - timeStamp : Infinity);
        });
    });
}"""
LOCATE = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
MARK_READY = """new MutationObserver(() => setTimeout(() => performance.mark("ready")))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""
# The milliseconds between frames, for as long as a scene is playing.
WATCH_FRAMES = """() => {
    window.gaps = [];
    let last = null;
    requestAnimationFrame(function look(time) {
        const moving = document.getAnimations().some(({ id }) => id === "planned");
        if (moving && last !== null) gaps.push(time - last);
        last = moving ? time : null;
        requestAnimationFrame(look);
    });
}"""
FRAME_CATEGORIES = ["disabled-by-default-devtools.timeline.frame"]
SLOWDOWN = 4
CATEGORIES = ["toplevel", "blink.user_timing"]


def longest_tasks(trace: bytes) -> dict[str, float]:
    """After "ready": the most milliseconds on the processor that a task took before each mark."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    ready = next(event for event in events if event["name"] == "ready")
    main_thread, longest, most = (ready["pid"], ready["tid"]), {}, 0.0
    for event in events:
        if event["ts"] > ready["ts"] and (event["pid"], event["tid"]) == main_thread:
            if event["name"].endswith("RunTask"):
                most = max(most, event.get("tdur", 0) / 1000)
            elif event["name"].startswith("seen "):
                longest[event["name"].removeprefix("seen ")], most = most, 0
    return longest


def mark(page: Page, name: str) -> None:
    page.wait_for_timeout(300)
    page.evaluate("name => { performance.mark(name); }", name)


def screens() -> None:
    with in_chromium(script=RETURNING_PLAYER + MARK_READY) as player:
        browser = player.page.context.browser
        browser.start_tracing(page=player.page, categories=CATEGORIES)
        player.page.reload()
        player.page.wait_for_timeout(3500)
        mark(player.page, "seen warming up")
        player.page.locator("main").first.hover()  # Playwright's own script loads now, untimed.
        mark(player.page, "seen nothing")
        for name in every_screen(player):
            mark(player.page, f"seen {name}")
        longest = longest_tasks(browser.stop_tracing())
    del longest["nothing"]
    worst = sorted(longest, key=lambda name: -longest[name])[:5]
    print(f"{len(longest)} screens: median {median(longest.values()):.0f} ms;", end=" ")
    print(", ".join(f"{name} {longest[name]:.0f}" for name in worst), flush=True)


def whole_game(player: Player, game: Game[Any], level: str) -> None:
    page, rng = player.page, Random(1)

    def tap(selector: str) -> None:
        page.wait_for_timeout(700)  # A player looks before they tap.
        box = page.evaluate(LOCATE, selector)  # Playwright's own checks would be timed too.
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    page.evaluate(WATCH_TAPS)
    page.context.browser.start_tracing(page=page, categories=CATEGORIES)
    mark(page, "ready")
    tap(f'[data-action=opponents][data-value="{game.card.key}"]')
    if game.variant:
        tap(f'dialog [data-value="{game.key}"]')
    tap(f'dialog [data-value="{level}"]')
    tap(f'[data-action=play][data-value="{game.card.key}"]')
    moves_a_piece: list[bool] = []
    while player.await_turn():
        taps = game.view.taps(rng.choice(read_record(game, player.record).legal_moves()))
        for control in taps:
            tap(f'[data-move="{control}"]')
        moves_a_piece += [len(taps) == 1, *[True] * (len(taps) - 1)]  # A slide starts by choosing.
    page.wait_for_timeout(1500)
    mark(page, "seen game")
    longest = longest_tasks(page.context.browser.stop_tracing())["game"]
    delays = compress(page.evaluate("delays"), moves_a_piece)
    print(f"{game.key}, {level}: {longest:.0f} ms; taps start moving within {max(delays):.0f} ms")


@contextmanager
def counting_frames(page: Page, name: str) -> Iterator[None]:
    """Print the frames that the compositor dropped, and the main thread's longest pause.

    The compositor moves the pieces, so a pause of the main thread only delays the next tap.
    """
    browser = page.context.browser
    browser.start_tracing(page=page, categories=FRAME_CATEGORIES)
    yield
    states = Counter(
        frame["state"]
        for event in json.loads(browser.stop_tracing())["traceEvents"]
        if (frame := event.get("args", {}).get("frame_reporter"))
        and frame.get("has_compositor_animation")
    )
    shown = states["STATE_PRESENTED_ALL"] + states["STATE_PRESENTED_PARTIAL"]
    dropped, pause = states["STATE_DROPPED"], max(page.evaluate("gaps.splice(0)"))
    print(f"{name}: {dropped} of {shown + dropped} frames dropped;", end=" ")
    print(f"the main thread paused for at most {pause:.0f} ms", flush=True)


def strip(player: Player) -> None:
    page = player.page
    devtools = page.context.new_cdp_session(page)

    def touch(kind: str, *stops: int) -> None:
        boxes = (page.evaluate(LOCATE, f'[data-ahead="{turns}"]') for turns in stops)
        points = [{"x": it["x"] + it["width"] / 2, "y": it["y"] + it["height"] / 2} for it in boxes]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    page.wait_for_timeout(3500)  # The other screens are still being imported.
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH_FRAMES)
    with counting_frames(page, "the coach turns the board"):
        player.open(THREAT)
        page.wait_for_timeout(8000)  # Playwright's own waiting would look at every frame.
    for name, address in ("small boards", THREAT), ("13 pieces", NEARLY_FULL):
        player.open(address).await_turn()
        with counting_frames(page, f"taps on the strip, {name}"):
            for turns in (3, 0, 1, 2, 0) * 2:
                touch("touchStart", turns)
                touch("touchEnd")
                page.wait_for_timeout(1000)
        with counting_frames(page, f"a finger along the strip, {name}"):
            touch("touchStart", 0)
            for turns in (1, 2, 3, 2, 1, 0) * 2:
                touch("touchMove", turns)
                page.wait_for_timeout(150)
            touch("touchEnd")
            page.wait_for_timeout(1000)


def main() -> None:
    screens()
    with in_chromium() as player:
        strip(player)
    for game, level in (
        (FOUR, "grandmaster"),
        (FOUR, "perfect"),
        (ORBIT, "hard"),
        (SLIDES, "perfect"),
    ):
        with in_chromium() as player:
            whole_game(player, game, level)


if __name__ == "__main__":
    main()
