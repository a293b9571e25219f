"""Writes every sound to a folder as a WAV file, and prints its length, peak and loudness."""

import argparse
import wave
from array import array
from pathlib import Path

from bench.common import in_chromium
from e2e.sounds import RATE, record, scenes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with in_chromium() as player:
        for name, scene in scenes().items():
            sound = record(player, scene)
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(array("h", (round(it * 32_767) for it in sound.samples)))
            print(
                f"{name}: {sound.seconds:.2f} s, peak {sound.peak:.0f} dB, {sound.loudness:.0f} dB"
            )


if __name__ == "__main__":
    main()
