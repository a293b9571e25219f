"""Synthesises sounds on the audio clock."""

from collections.abc import Sequence
from random import Random
from typing import Any

import js
from pyodide.ffi import JsException

from pocketgames.base.motion import Sound
from pocketgames.browser.bridge import plain, promised

VOLUME = 0.6
SILENCE = 0.001  # An exponential ramp cannot reach zero.
NOISE_SAMPLES = 8192
NOISE_PEAK = 128  # Its samples are signed bytes.


class Speaker:
    """The page's audio output, which plays a scene's sounds."""

    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None
        self._output: Any = None

    def prepare(self) -> None:
        """Set up, silently. It can block for several frames, so do it when the page is idle."""
        if self._context or not hasattr(js, "AudioContext"):
            return
        if hasattr(js.navigator, "audioSession"):
            js.navigator.audioSession.type = "ambient"  # Leaves the player's music on.
        try:
            context = js.AudioContext.new()
        except JsException:
            return
        self._context = context
        self._noise = context.createBuffer(1, NOISE_SAMPLES, context.sampleRate)
        samples = js.Int8Array.new(plain(Random(0).randbytes(NOISE_SAMPLES)))
        self._noise.getChannelData(0).set(samples)
        context.createOscillator()  # The first one builds the wave tables.

    def renew(self) -> None:
        """Replace the context, which iOS may leave "running" but frozen after the page hid."""
        if self._context:
            self.hush()
            promised(self._context, "close")
            self._context = None
            self.prepare()

    def wake(self) -> None:
        """Start or resume the context. Browsers allow that only during a tap or a key."""
        self.prepare()
        if self._context and self._context.state != "running":
            promised(self._context, "resume")

    def play(self, sounds: Sequence[Sound]) -> None:
        if self._context is None or not sounds:
            return
        if self._context.state != "running":
            self.hush()  # Its clock stands still, so sounds would pile up and then play at once.
        if self._output is None:
            self._output = self._context.createGain()
            self._output.gain.value = VOLUME
            self._output.connect(self._context.destination)
        now = self._context.currentTime
        for sound in sounds:
            self._schedule(sound, now + sound.at / 1000)

    def hush(self) -> None:
        if self._output:
            self._output.disconnect()
        self._output = None

    def _schedule(self, sound: Sound, start: float) -> None:
        context = self._context
        end = start + sound.length / 1000
        envelope = context.createGain()
        envelope.gain.value = 0  # A start between two samples would let the first one through.
        envelope.gain.setValueAtTime(0, start)
        scale = 1 / NOISE_PEAK if sound.noise else 1
        envelope.gain.linearRampToValueAtTime(sound.loudness * scale, start + sound.attack / 1000)
        envelope.gain.exponentialRampToValueAtTime(SILENCE * scale, end)
        envelope.connect(self._output)
        if sound.noise:
            source = context.createBufferSource()
            source.buffer = self._noise
            source.loop = True
            tuned = context.createBiquadFilter()
            tuned.type = "bandpass"
            source.connect(tuned)
        else:
            source = context.createOscillator()
            tuned = source
        tuned.frequency.value = sound.pitch
        tuned.connect(envelope)
        source.start(start)
        source.stop(end)
