"""From a tap or a new address until its answer is painted, on a processor slowed four times.

It opens the main screens here and in the last release by turns, and then visits every screen.
"""

from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from e2e.browsers import PHONE, launch_chromium, serving
from e2e.player import Player
from e2e.project import built_site
from e2e.releases import FOURTH, release
from e2e.screens import LOSSES, RETURNING_PLAYER, every_screen
from tests.support.examples import FOUR, ORBIT

SLOWDOWN = 4
OPENINGS = 15  # Of each main screen. With five, a ratio is off by as much as a third.
WALKS = 5
# The message is handled just after the frame that follows the page's first change.
WATCH = """window.delays = [];
let since = null;
// A tap on a link is all three, and counts from the first.
for (const type of ["pointerup", "click", "popstate"])
    addEventListener(type, ({ timeStamp, target }) => {
        if (type === "click" && target.closest("[data-move]")) return; // It is already played.
        if (since === null || timeStamp - since > 500) since = timeStamp;
    }, true);
// The time in the system's file picker is not the page's.
addEventListener("change", ({ timeStamp }) => { since = timeStamp; }, true);
new MutationObserver(() => {
    if (since === null) return;
    const start = since, channel = new MessageChannel();
    since = null;
    channel.port1.onmessage = () => delays.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(0));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""
ADDRESSES = {
    "settings": "settings",
    **{f"{game.key} review": f"{game.key}/review?moves={LOSSES[game]}" for game in LOSSES},
    **{
        f"{game.key} {page}": f"{game.key}/{page}"
        for game in (FOUR, ORBIT)
        for page in ("help", "path", "games", "play")
    },
    "start": "",
}


def slowed(browser: Browser, address: str) -> Player:
    """A returning player whose page has finished warming up."""
    context = browser.new_context(**PHONE, service_workers="block")
    context.add_init_script(RETURNING_PLAYER + WATCH)
    player = Player(context.new_page(), address).open()
    player.page.wait_for_timeout(2500)
    context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return player


def slowest(player: Player) -> float:
    player.page.wait_for_timeout(500)
    return max(player.page.evaluate("delays.splice(0)"), default=0)


def main() -> None:
    with ExitStack() as stack:
        folders = {"ours": stack.enter_context(built_site()), FOURTH: release(FOURTH) / "dist"}
        hosts = {name: stack.enter_context(serving(it)).address for name, it in folders.items()}
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        times = defaultdict(list)
        for name in [*hosts] * OPENINGS:
            player = slowed(browser, hosts[name])
            for screen, address in ADDRESSES.items():
                times[screen, name].append(slowest(player.open(f"#/{address}")))
            player.page.context.close()
        for screen in ADDRESSES:
            ours, before = (median(times[screen, name]) for name in hosts)
            print(f"{screen}: {ours:.0f} ms, {before:.0f} before ({ours / before:.2f})", flush=True)
        walks = defaultdict(list)
        for _ in range(WALKS):
            player = slowed(browser, hosts["ours"])
            for name in every_screen(player):
                walks[name].append(slowest(player))
            player.page.context.close()
        each = {name: median(took) for name, took in walks.items()}
        print(f"{len(each)} screens: median {median(each.values()):.0f} ms")
        for name in sorted(each, key=lambda name: -each[name])[:12]:
            print(f"  {name}: {each[name]:.0f} ms")


if __name__ == "__main__":
    main()
