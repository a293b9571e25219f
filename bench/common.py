"""What the benchmarks share: the built site in Chromium, and Pons's test sets."""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_chromium, serving
from e2e.player import Player
from e2e.project import built_site
from pocketgames.games import GAMES

ROOT = Path(__file__).parent.parent
FOUR, ORBIT = GAMES["four-in-a-row"], GAMES["orbit-four"]
SLIDES = GAMES["orbit-four-slide"]


@contextmanager
def in_chromium(script: str = "") -> Iterator[Player]:
    with built_site() as site, serving(site) as host, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_context(**PHONE).new_page()
        page.add_init_script(script)
        player = Player(page, host.address).open().sees("Ready to play offline")
        player.python(Path(__file__).with_name("in_page.py").read_text())
        yield player
        assert not player.errors, player.errors


def in_page(player: Player, function: str, *arguments: object) -> Any:
    """Await a function of in_page.py, inside the page."""
    source = f"lambda done: run({function}(*{arguments!r}), done)"
    return json.loads(
        player.page.evaluate("code => new Promise(done => _python.runPython(code)(done))", source)
    )


def data_parser(description: str | None, required: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "data",
        type=Path,
        nargs=None if required else "?",
        help="the folder with Pons's and Tromp's sets",
    )
    return parser


def pons_set(folder: Path, name: str) -> list[tuple[str, int]]:
    rows = map(str.split, (folder / name).read_text().splitlines())
    return [(record, int(score)) for record, score in rows]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
