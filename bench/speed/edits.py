"""What each of our edits to Pyodide is worth to a launch, by building the site without it.

A launch is a new renderer process with the release stored. It is measured by its main thread's time
on the processor, which other load disturbs less than the clock.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

from playwright.sync_api import BrowserContext, sync_playwright

from bench.speed.start_up import BASELINE, STOPWATCH
from e2e.browsers import chromium_options, serving
from e2e.player import Player
from e2e.releases import release
from pocketgames.site import bytecode, contents
from pocketgames.site.builder import build_site
from pocketgames.site.tools import integrity_of

WHOLE = "with every edit"
# Each is a last line for site/pack.py. The real pyodide cannot start without the real asyncio.
LIBRARY_EDITS = {
    "the stand-ins for asyncio and pyodide": "del STAND_INS['asyncio'], STAND_INS['pyodide']",
    "the stand-in for the package loader": "del STAND_INS['pyodide._package_loader']",
    "precompiled dataclasses": "del PRECOMPILED['dataclasses.py']",
    "precompiled named tuples": "del PRECOMPILED['collections/__init__.py']",
}
RUN_AS_SCRIPT = b'await runScript(await scriptAddress("pyodide.asm.js"));'
RUN_AS_MODULE = b'return (await import(await scriptAddress("pyodide.asm.js"))).default;'
# What the page does once it is ready is no part of the launch.
STOP_WHEN_READY = """{
    const { setTimeout } = window;
    const isReady = () => document.documentElement.hasAttribute("data-ready");
    window.setTimeout = (call, ...rest) =>
        setTimeout((...all) => isReady() || call(...all), ...rest);
}"""


def sites_in(scratch: Path) -> dict[str, Path]:
    """The whole site, the baseline, and one site without each edit."""
    sites = {BASELINE: release(BASELINE) / "dist"}

    def build(name: str) -> None:
        build_site(sites.setdefault(name, scratch / name))

    build(WHOLE)
    scripts = shutil.copytree(bytecode.HERE, scratch / "scripts")
    for name, line in LIBRARY_EDITS.items():
        (scripts / "pack.py").write_text(f"{(bytecode.HERE / 'pack.py').read_text()}\n{line}\n")
        with patch.object(bytecode, "HERE", scripts):
            build(f"without {name}")
    with patch.object(contents, "_without_linking", bytes):
        build("without the cut to linking")
    loader = contents.loader().replace(RUN_AS_SCRIPT, RUN_AS_MODULE)
    with patch.multiple(contents, _as_classic_script=bytes, loader=lambda: loader):
        build("without the classic script")
    return sites


def merge(sites: Mapping[str, Path], folder: Path) -> dict[str, str]:
    """One offline copy of them all, and each one's page.

    So they share the runtime's compiled code. How much of it Chromium keeps is a matter of chance,
    and matters more than most edits.
    """
    shutil.copytree(sites[WHOLE], folder)
    pages = {name: f"{number}.html" for number, name in enumerate(sites)}
    for name, site in sites.items():
        shutil.copytree(site / "assets", folder / "assets", dirs_exist_ok=True)
        shutil.copy(site / "index.html", folder / pages[name])
    files = {f"assets/{it.name}": integrity_of(it.read_bytes()) for it in folder.glob("assets/*")}
    with (folder / "service-worker.js").open("a") as worker:
        worker.write(f"RELEASE.files = {json.dumps(files)};")
    return pages


def store(browser: BrowserContext, address: str) -> None:
    """Chromium keeps compiled code only after a few visits, and two quiet seconds."""
    for _ in range(3):
        with browser.new_page() as page:
            Player(page, address).open().sees("Ready to play offline")
            page.wait_for_timeout(4000)


def launch(browser: BrowserContext, address: str) -> float:
    """The main thread's milliseconds on the processor."""
    with browser.new_page() as page:
        page.add_init_script(f"{STOP_WHEN_READY};{STOPWATCH}")
        session = browser.new_cdp_session(page)
        session.send("Performance.enable")
        page.goto(address)
        page.evaluate("readyAt")
        metrics = session.send("Performance.getMetrics")["metrics"]
    return next(1000 * float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


def compare(sites: Mapping[str, Path], scratch: Path, rounds: int) -> None:
    """The sites take turns, in a new order each round."""
    times: dict[str, list[float]] = {name: [] for name in sites}
    pages = merge(sites, scratch / "merged")
    with serving(scratch / "merged") as host, sync_playwright() as playwright:
        profile = scratch / "profile"
        browser = playwright.chromium.launch_persistent_context(profile, **chromium_options())
        store(browser, host.address)
        for number in range(rounds):
            for name in Random(number).sample([*sites], len(sites)):
                times[name].append(launch(browser, host.address + pages[name]))
    for name, took in times.items():
        low, middle, high = quantiles(a / b - 1 for a, b in zip(took, times[WHOLE], strict=True))
        print(f"{name}: {median(took):.0f} ms, {middle:+.1%} (quartiles {low:+.1%}, {high:+.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        compare(sites_in(Path(scratch)), Path(scratch), rounds)


if __name__ == "__main__":
    main()
