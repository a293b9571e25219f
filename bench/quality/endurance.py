"""Hundreds of games in one tab, and then thousands of random taps and keys."""

from random import Random

from bench.common import FOUR, ORBIT, in_chromium
from e2e.player import Player

GAMES, REPORT_EVERY, RANDOM_INPUTS = 520, 40, 3000
PAGES = ("play", "play", "puzzle", "games", "learn", "invite", "review", "road", "setup", "path")
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Tab Escape Home End 1 4 7"

# Waits are cut short, and every Python object that JavaScript holds is counted by its proxy.
HURRY = """() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms, ...rest) => setTimeout(callback, ms / 100, ...rest);
    _python._module.enable_pyproxy_allocation_tracing();
}"""
PLAY_ONE = """async () => {
    while (!document.querySelector(".tools.ending")) {
        const open = document.querySelectorAll("[data-open]");
        open[Math.floor(Math.random() * open.length)]?.click();
        await new Promise(resume => setTimeout(resume, 400));
    }
    document.querySelector("[data-action=new]:not([data-value])").click();
}"""


def footprint(player: Player) -> str:
    page, devtools = player.open().page, player.page.context.new_cdp_session(player.page)
    page.wait_for_timeout(1000)
    objects = player.python("gc.collect(); len(gc.get_objects())")
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    memory = page.evaluate("_python._module.HEAP8.length") / 1e6
    proxies = page.evaluate("_python._module.pyproxy_alloc_map.size")
    held = page.evaluate("_python._module._hiwire_num_refs()")
    return (
        f"Python {memory:.1f} MB in {objects:,} objects, JavaScript {heap:.1f} MB, "
        f"{nodes:,} DOM nodes, {proxies} proxies of Python and {held} of JavaScript"
    )


def random_inputs(player: Player) -> None:
    rng, page = Random(8), player.page
    page.on("filechooser", lambda _: None)
    page.on("popup", lambda popup: popup.close())
    pages = [f"#/{g.key}/{p}" for g in (FOUR, ORBIT) for p in PAGES]
    for number in range(RANDOM_INPUTS):
        if number % 100 == 0:
            player.open(rng.choice(pages))
        if rng.random() < 0.6:
            page.touchscreen.tap(rng.uniform(0, 390), rng.uniform(0, 844))
        else:
            page.keyboard.press(rng.choice(KEYS.split()))
    print(f"{RANDOM_INPUTS:,} random taps and keys: {len(player.errors)} errors")


def main() -> None:
    with in_chromium() as player:
        player.page.evaluate(HURRY)
        for done in range(0, GAMES, REPORT_EVERY):
            for game in FOUR, ORBIT:
                player.start(game.key, game.levels[1].key)
                for _ in range(REPORT_EVERY // 2):
                    player.page.evaluate(PLAY_ONE)
            print(f"After {done + REPORT_EVERY} games: {footprint(player)}", flush=True)
        random_inputs(player)


if __name__ == "__main__":
    main()
