"""Take the README's pictures, and the one for a link's preview, from the real app."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from e2e.browsers import PHONE, launch_chromium, serving
from e2e.player import Player
from pocketgames.site.builder import build_site
from pocketgames.site.contents import WEB
from pocketgames.site.pages import PREVIEW


class Shot(NamedTuple):
    name: str
    theme: str
    address: str


PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SCREEN = {"width": 390, "height": 780}
LOST_WIN = "44446555455676664512111116222223333&side=second&opponent=grandmaster"
THREAT = "b4+b2+b1+c2+d3+c2+a2+b2+a3+d2+b1+d3+a1&side=second&colours=swapped"
SHOTS = (
    Shot("start", "light", "#/"),
    Shot("four-in-a-row", "light", "#/four-in-a-row/play?moves=444444326555&opponent=grandmaster"),
    Shot("review", "dark", f"#/four-in-a-row/review?moves={LOST_WIN}&page=3"),
)
# Taps a control, and holds the motion that it starts.
TAP = """selector => {
    document.querySelector(selector).click();
    window.held = document.getAnimations().filter(({ id }) => id === "planned");
    held.forEach(animation => animation.pause());
}"""
SEEK = "share => held.forEach(it => { it.currentTime = share * it.effect.getTiming().duration; })"
FRAMES = 12  # For each motion.
FRAME_CENTISECONDS, REST_CENTISECONDS = "8", "150"


def take_stills(browser: Browser, site: str) -> None:
    for shot in SHOTS:
        page = browser.new_page(**PHONE, color_scheme=shot.theme, device_scale_factor=1.5)
        page.set_viewport_size(SCREEN)
        Player(page, site).open(shot.address)
        page.wait_for_timeout(4000)
        page.screenshot(path=PICTURES / f"{shot.name}.jpg", quality=88)
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    Player(page, site).open().page.wait_for_timeout(1000)
    page.screenshot(path=WEB / PREVIEW, quality=80)


def film_the_turn(browser: Browser, site: str, scratch: Path) -> None:
    """The board turns to a line, and its gap travels back to now."""
    page = browser.new_page(**PHONE)
    page.set_viewport_size(SCREEN)
    Player(page, site).open(f"#/orbit-four/review?moves={THREAT}&page=2").await_turn()
    frames: list[str | Path] = []

    def add_frame(centiseconds: str) -> None:
        file = scratch / f"{len(frames)}.png"
        page.screenshot(path=file)
        frames.extend(("-delay", centiseconds, file))

    add_frame(REST_CENTISECONDS)
    for control in '[data-ahead="2"]', "[data-bright]":
        page.evaluate(TAP, control)
        page.wait_for_timeout(3000)  # For the tint and the glow to settle.
        for frame in range(FRAMES + 1):
            page.evaluate(SEEK, frame / FRAMES)
            add_frame(REST_CENTISECONDS if frame == FRAMES else FRAME_CENTISECONDS)
    smaller = ["-resize", "280x", "+dither", "-colors", "96", "-fuzz", "4%", "-layers", "Optimize"]
    subprocess.run(["convert", *frames, *smaller, PICTURES / "orbit-four.gif"], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        build_site(site)
        with serving(site) as host:
            browser = launch_chromium(playwright)
            take_stills(browser, host.address)
            film_the_turn(browser, host.address, Path(folder))


if __name__ == "__main__":
    main()
