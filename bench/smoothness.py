"""Over a whole game in Chromium: the longest main-thread task, and from a tap to its motion."""

import json
from random import Random
from statistics import median

from playwright.sync_api import Page

from bench.common import FOUR, ORBIT, in_chromium

# From the pointer's lifting to the first frame in which the piece's animation runs.
WATCH_TAPS = """() => {
    window.delays = [];
    addEventListener("pointerup", ({ target, timeStamp }) => {
        if (!target.closest("[data-move]")) return;
        requestAnimationFrame(() => {
            const moving = document.getAnimations().some(({ id }) => id === "planned");
            delays.push(moving ? performance.now() - timeStamp : Infinity);
        });
    });
}"""
LOCATE = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"


def task_lengths(trace: bytes) -> list[tuple[float, float]]:
    """For each main-thread task, the milliseconds on the clock and on the processor."""
    events = json.loads(trace)["traceEvents"]
    threads = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"].endswith("RunTask") and (e["pid"], e["tid"]) in threads)
    return [(task.get("dur", 0) / 1000, task.get("tdur", 0) / 1000) for task in tasks]


def main() -> None:
    for game, level in (FOUR, "grandmaster"), (FOUR, "perfect"), (ORBIT, "hard"):
        with in_chromium() as player:
            page, rng = player.page, Random(1)
            page.evaluate(WATCH_TAPS)
            page.wait_for_timeout(2000)  # For the offline copy to be written.
            page.context.browser.start_tracing(page=page, categories=["toplevel"])

            def tap(selector: str, page: Page = page) -> None:
                page.wait_for_timeout(700)  # A player looks before they tap.
                box = page.evaluate(LOCATE, selector)  # Playwright's own checks would be timed too.
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

            tap(f'[data-value="{game.key} {level}"]')
            tap(f'[data-action=play][data-value="{game.key}"]')
            while player.await_turn():
                tap(f'[data-move="{rng.choice(player.open_moves())}"]')
            page.wait_for_timeout(1500)
            tasks = task_lengths(page.context.browser.stop_tracing())
            (clock, processor), delays = max(tasks), page.evaluate("delays")
            print(
                f"{game.name}, {level}: the longest of {len(tasks):,} tasks takes {clock:.0f} ms "
                f"({processor:.0f} on the processor); {len(delays)} taps start their motion in "
                f"{median(delays):.0f} ms, {max(delays):.0f} at most"
            )


if __name__ == "__main__":
    main()
