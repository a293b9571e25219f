"""Times Orbit Four with slides in Chromium, from the table's download on."""

from statistics import median

from bench.common import SLIDES, in_chromium, in_page
from pocketgames.notation.records import write_record
from tests.support.examples import random_positions


def main() -> None:
    records = [write_record(SLIDES, each) for each in random_positions(SLIDES, 80, range(16))]
    with in_chromium() as player:
        times = [in_page(player, "slide_times", record) for record in records]
    names = "a position's value", "every move's value", *(level.key for level in SLIDES.levels)
    for name, ms in zip(names, zip(*times, strict=True), strict=True):
        print(f"{name}: median {median(ms):.0f} ms, most {max(ms):.0f}")


if __name__ == "__main__":
    main()
