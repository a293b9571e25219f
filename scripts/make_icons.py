"""Render web/icons/icon.svg as the PNG icons that phones want."""

from playwright.sync_api import sync_playwright

from e2e.browsers import launch_chromium
from pocketgames.site.contents import WEB

# Size in pixels, and the share of it that the discs fill. Android may crop to a circle of 80%.
ICONS = {"192": (192, None), "512": (512, None), "maskable": (512, 0.78), "apple": (180, 0.95)}


def main() -> None:
    source = (WEB / "icons/icon.svg").read_text()
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for name, (size, share) in ICONS.items():
            svg = source
            if share:  # The phone cuts its own corners.
                inset = (
                    f'transform="translate({50 - 50 * share:g} {50 - 50 * share:g}) scale({share})"'
                )
                svg = source.replace(' rx="22"', "").replace('id="discs"', inset)
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{svg}")
            page.screenshot(path=WEB / f"icons/icon-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
