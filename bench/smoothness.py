"""Over a whole game in Chromium: the longest main-thread task, and from a tap to its motion."""

import json
from random import Random
from statistics import median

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


def longest_task(trace: bytes) -> float:
    events = json.loads(trace)["traceEvents"]
    threads = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"].endswith("RunTask") and (e["pid"], e["tid"]) in threads)
    return max(task.get("dur", 0) for task in tasks) / 1000


def main() -> None:
    for game, level in (FOUR, "grandmaster"), (FOUR, "perfect"), (ORBIT, "hard"):
        with in_chromium() as player:
            page, chance = player.page, Random(1)
            page.evaluate(WATCH_TAPS)
            page.wait_for_timeout(1000)  # A player looks before they tap.
            page.context.browser.start_tracing(page=page, categories=["toplevel"])
            player.start(game.key, level)
            while player.await_turn():
                page.touchscreen.tap(*player.centre(chance.choice(player.open_moves())))
            page.wait_for_timeout(1500)
            longest = longest_task(page.context.browser.stop_tracing())
            delays = page.evaluate("delays")
            print(
                f"{game.name}, {level}: longest task {longest:.0f} ms; {len(delays)} taps start "
                f"their motion in {median(delays):.0f} ms, {max(delays):.0f} at most"
            )


if __name__ == "__main__":
    main()
