"""Time to data-ready, beside an empty page that only calls stock loadPyodide()."""

import gzip
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from bench.common import built_site
from e2e.browsers import SUB_PATH, chromium_options, serving
from pocketgames.site import tools

ROUNDS = 3
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.setAttribute("data-ready", "");
</script>"""
STOPWATCH = """window.readyAt = new Promise(done => {
    const observer = new MutationObserver(() => done(performance.now()));
    observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""


def two_visits(playwright: Playwright, address: str, slowdown: int) -> list[float]:
    """A first visit with a new profile, and a return to it."""
    times = []
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **chromium_options())
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # Let the browser itself finish starting.
        for _ in range(2):
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.goto(address)
            times.append(page.evaluate("readyAt"))
            page.wait_for_timeout(2000)  # For the caches to fill.
            page.goto("about:blank")
        context.close()
    return times


def main() -> None:
    with built_site() as site, tempfile.TemporaryDirectory() as folder:
        stock = shutil.copytree(tools.pyodide(), Path(folder, "stock"))
        (stock / "index.html").write_text(STOCK_PAGE)
        with serving(site) as ours, serving(stock) as theirs, sync_playwright() as playwright:
            ours.cache_control = theirs.cache_control = "max-age=600"
            for slowdown in 1, 4:
                times = defaultdict(list)
                for host in [theirs, ours] * ROUNDS:
                    times[host].append(two_visits(playwright, host.address, slowdown))
                for visit, name in enumerate(("first visit", "return visit")):
                    a, b = (median(pair[visit] for pair in times[host]) for host in (ours, theirs))
                    print(f"CPU / {slowdown}, {name}: {a:.0f} ms, stock {b:.0f} ms, {a / b:.2f} x")

        names = {path.removeprefix(SUB_PATH) or "index.html" for path in ours.requests}
        sizes = {name: len(gzip.compress((site / name).read_bytes())) for name in names}
        book = sum(size for name, size in sizes.items() if "book" in name)
        print(f"Everything but the book, gzipped: {(sum(sizes.values()) - book) / 1e6:.2f} MB")
        print(f"The book: {book / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
