"""Take the README's pictures, and the one for a link's preview, from the real app."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_chromium, serving
from e2e.player import Player
from e2e.project import built_site
from e2e.screens import QUIET
from pocketgames.site.contents import WEB
from pocketgames.site.pages import PREVIEW

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# A theme and an address.
SHOTS = {
    "start": ("light", "#/"),
    "four-in-a-row": ("light", "#/four-in-a-row/play?moves=444444326555&opponent=grandmaster"),
    "orbit-four": ("dark", "#/orbit-four/learn?lesson=landing"),
    "review": ("dark", f"#/four-in-a-row/review?moves={QUIET}&page=2&opponent=grandmaster"),
}


def main() -> None:
    with built_site() as site, serving(site) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, (theme, address) in SHOTS.items():
            page = browser.new_page(**PHONE, color_scheme=theme, device_scale_factor=1.5)
            page.set_viewport_size({"width": 390, "height": 780})
            Player(page, host.address).open(address)
            page.wait_for_timeout(4000)
            page.screenshot(path=PICTURES / f"{name}.jpg", quality=88)
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        Player(page, host.address).open().page.wait_for_timeout(1000)
        page.screenshot(path=WEB / PREVIEW, quality=80)


if __name__ == "__main__":
    main()
