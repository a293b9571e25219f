"""Time until a first move can be made, on a first visit by a link, beside the last release.

The files are served gzipped, and the processor is slowed four times.
"""

import argparse
import gzip
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from e2e.browsers import PHONE, HostHandler, launch_chromium, serving
from e2e.project import built_site
from e2e.releases import FOURTH, release

BASELINE = FOURTH
LINK = "#/four-in-a-row/invite"
LATENCY_MS = 60
SLOWDOWN = 4
STOPWATCH = """window.playableAt = new Promise(done => {
    new MutationObserver(() => {
        if (document.querySelector("[data-your-turn]")) done(performance.now());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-your-turn"] });
})"""


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())


class GzippingHandler(HostHandler):
    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.exists():
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(file))))
        self.end_headers()
        self.wfile.write(gzipped(file))


def first_visit(playwright: Playwright, address: str, megabits: float) -> float:
    browser = launch_chromium(playwright)
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(STOPWATCH)
    page.wait_for_timeout(700)  # Let the browser itself finish starting.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    speed = megabits * 1e6 / 8
    line = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", line | {"offline": False})
    page.goto(address + LINK, wait_until="commit")
    time: float = page.evaluate("playableAt")
    browser.close()
    return time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--megabits", type=float, nargs="+", default=[9, 1.6])
    options = parser.parse_args()
    with ExitStack() as stack:
        folders = {"ours": stack.enter_context(built_site()), BASELINE: release(BASELINE) / "dist"}
        hosts = {name: stack.enter_context(serving(folder)) for name, folder in folders.items()}
        for name, host in hosts.items():
            host.RequestHandlerClass = GzippingHandler
            for file in folders[name].glob("assets/*"):
                gzipped(file)
        playwright = stack.enter_context(sync_playwright())
        for megabits in options.megabits:
            times: dict[str, list[float]] = {name: [] for name in hosts}
            for _ in range(options.visits):
                for name, host in hosts.items():
                    times[name].append(first_visit(playwright, host.address, megabits))
            ours, before = (median(each) / 1000 for each in times.values())
            print(f"{megabits:g} Mbit/s: {ours:.1f} s against {before:.1f} s ({ours / before:.2f})")


if __name__ == "__main__":
    main()
