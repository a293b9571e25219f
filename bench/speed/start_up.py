"""Time to data-ready, beside an earlier commit and a page that only calls stock loadPyodide()."""

import argparse
import gzip
import shutil
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from e2e.browsers import SUB_PATH, chromium_options, serving
from e2e.project import built_site
from e2e.releases import FOURTH, release
from pocketgames.site import tools

BASELINE = FOURTH  # A launch may take up to 1.05 times as long as it did there.
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.setAttribute("data-ready", "");
</script>"""
STOPWATCH = """window.readyAt = new Promise(done => {
    const observer = new MutationObserver(() => done(performance.now()));
    observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""


def launch(playwright: Playwright, profile: Path, address: str, slowdown: int) -> float:
    """One visit by a new browser process, as from a phone's home screen."""
    context = playwright.chromium.launch_persistent_context(profile, **chromium_options())
    context.add_init_script(STOPWATCH)
    page = context.pages[0]
    page.wait_for_timeout(1000)  # Let the browser itself finish starting.
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(address)
    time: float = page.evaluate("readyAt")
    page.wait_for_timeout(4000)  # Chromium keeps compiled code only after two quiet seconds.
    context.close()
    return time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=15)
    parser.add_argument("--slowdowns", type=int, nargs="+", default=[1, 4])
    options = parser.parse_args()
    with ExitStack() as stack:
        site, old = stack.enter_context(built_site()), release(BASELINE)
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stock = shutil.copytree(tools.pyodide(), scratch / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        folders = {"ours": site, BASELINE: old / "dist", "stock": stock}
        hosts = {name: stack.enter_context(serving(folder)) for name, folder in folders.items()}
        playwright = stack.enter_context(sync_playwright())
        for slowdown in options.slowdowns:
            times = defaultdict(list)
            for number in range(1 + options.launches):
                # Each takes every place in turn, since a launch follows the last one's closing.
                first, sites = number % len(hosts), list(hosts.items())
                for name, host in sites[first:] + sites[:first]:
                    host.cache_control = "max-age=3600"
                    profile = scratch / f"{name} {slowdown}"
                    times[name].append(launch(playwright, profile, host.address, slowdown))
            for visit, part in ("first visit", slice(1)), ("launch", slice(1, None)):
                took = {name: median(times[name][part]) for name in hosts}
                figures = (
                    f"{name} {ms:.0f} ms ({took['ours'] / ms:.2f})" for name, ms in took.items()
                )
                print(f"CPU / {slowdown}, {visit}: {', '.join(figures)}", flush=True)

        for name in "ours", BASELINE:
            paths = {path.removeprefix(SUB_PATH) or "index.html" for path in hosts[name].requests}
            size = sum(len(gzip.compress((folders[name] / path).read_bytes())) for path in paths)
            print(f"The whole offline copy, gzipped, {name}: {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
