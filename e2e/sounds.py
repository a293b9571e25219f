"""Every sound that the page makes, rendered to samples by the page's own speaker."""

import json
from math import log10, sqrt
from typing import NamedTuple

from pocketgames.core.view import Look, Turning
from pocketgames.games import GAMES
from pocketgames.notation.records import read_record
from pocketgames.ui import cues

RATE = 44_100
SECONDS = 8
SILENCE = 0.002
WINDOW = RATE // 20  # Loudness is that of the loudest twentieth of a second.
RENDER = f"""async sounds => {{
    const context = new OfflineAudioContext(1, {RATE * SECONDS}, {RATE});
    window.AudioContext = function () {{ return context; }};
    _python.runPython(`
import json
from pocketgames.base.motion import Sound
from pocketgames.browser.audio import Speaker
speaker = Speaker()
speaker.prepare()
speaker.play([Sound(*each) for each in json.loads('${{sounds}}')])`);
    const samples = (await context.startRendering()).getChannelData(0);
    const end = samples.findLastIndex(sample => Math.abs(sample) > {SILENCE});
    return JSON.stringify([...samples.subarray(0, end + 1)].map(it => Math.round(it * 1e4) / 1e4));
}}"""


class Recording(NamedTuple):
    samples: list[float]

    @property
    def seconds(self):
        return len(self.samples) / RATE

    @property
    def peak(self):
        """In decibels below the most that can be played without clipping."""
        return 20 * log10(max(map(abs, self.samples)))

    @property
    def loudness(self):
        windows = (self.samples[at : at + WINDOW] for at in range(0, len(self.samples), WINDOW))
        return 20 * log10(max(sqrt(sum(it * it for it in each) / WINDOW) for each in windows))


def scenes():
    """By name, one of each kind, and the fullest of those that vary."""
    four, orbit, slides = GAMES.values()
    full = read_record(four, "211131416572345677654327654322345677654321")
    spun = read_record(orbit, "a1 b4 d1 b4 b4 b3 c1 a3 a3 c3 c2 b3 a3 a1 b4 a1")
    return {
        "long-fall": four.view.move_scene(read_record(four, "4"), False),
        "short-fall": four.view.move_scene(read_record(four, "444444"), False),
        "discs-released": four.view.clearing_scene(full),
        "piece-and-turn": orbit.view.move_scene(read_record(orbit, "b2"), False),
        "final-spins": orbit.view.move_scene(spun, False),
        "slide": slides.view.move_scene(read_record(slides, "b2 c2-c1/b3"), False),
        "pieces-lifted": orbit.view.clearing_scene(spun),
        "turn-ahead": orbit.view.turning_scene(orbit.start, Look(), Turning(0, 1, 200)),
        "refusal": cues.refusal("4"),
    } | {f"ending-{mood}": cues.ending(mood) for mood in cues.TUNES}


def record(player, scene):
    return Recording(json.loads(player.page.evaluate(RENDER, json.dumps(scene.sounds))))
