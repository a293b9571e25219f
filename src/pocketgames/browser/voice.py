"""Speech, by the device's own voices."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import js

from pocketgames.base.text import language
from pocketgames.browser import bridge

CANTONESE = ("zh-HK", "zh-MO")  # Our Chinese is Mandarin.
# Apple's robotic and joke voices. Safari gives them away by their address, and Chrome by name.
NOVELTY = (
    r"eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo"
    r"|Fred|Good News|Grandma|Grandpa|Jacques|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy"
    r"|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
AFTER_CANCEL_MS = 150  # WebKit may drop speech that follows a cancel at once.


class VoiceMerit(NamedTuple):
    """What makes one voice better than another, the weightiest first."""

    is_natural: bool
    is_of_region: bool
    is_default: bool


class PageVoice:
    """The browser's speech synthesis, without the voices that send their text to a server."""

    def __init__(self) -> None:
        self.synthesis: Any = getattr(js, "speechSynthesis", None)
        self._awake = False
        self._waiting: list[str] = []  # Sentences that are held back after a cancel.
        self._timer = 0  # It runs for as long as they must be.
        self._on_timer = bridge.lasting(self._speak_waiting)

    @property
    def available(self) -> bool:
        return bool(self.synthesis and _voices_of(language()))

    @property
    def speaking(self) -> bool:
        return bool(self._waiting or self.synthesis.speaking or self.synthesis.pending)

    def wake(self) -> None:
        """Unlock speech. Call it in a real tap: iOS drops all until some is asked for in one."""
        if self.synthesis and not self._awake:
            self._awake = True
            self.synthesis.speak(js.SpeechSynthesisUtterance.new(""))

    def speak(self, sentences: Sequence[str]) -> None:
        self._waiting += sentences
        if not self._timer:
            self._speak_waiting()

    def hush(self) -> None:
        if self.synthesis and self.speaking:
            self._waiting = []
            self.synthesis.cancel()
            js.clearTimeout(self._timer)
            self._timer = js.setTimeout(self._on_timer, AFTER_CANCEL_MS)

    def forget_voices(self) -> None:
        _voices_of.cache_clear()

    def _speak_waiting(self) -> None:
        sentences = self._waiting
        self._waiting = []
        self._timer = 0
        if js.document.hidden or not self.available:
            return
        voice = _voices_of(language())[0]
        for sentence in sentences:
            utterance = js.SpeechSynthesisUtterance.new(sentence)
            utterance.lang = _tag(voice)
            if not _is_novelty(voice):  # Otherwise the system picks its own for that language.
                utterance.voice = voice
            self.synthesis.speak(utterance)


@cache
def _voices_of(code: str) -> list[Any]:
    """The device's own voices for a language, the best first."""
    locale = js.Intl.Locale.new(bridge.loader.localeFor(code)).maximize()

    def merit(voice: Any) -> VoiceMerit:
        return VoiceMerit(
            is_natural=not _is_novelty(voice),
            is_of_region=locale.region in _tag(voice),
            is_default=voice.default,
        )

    voices = [
        voice
        for voice in js.speechSynthesis.getVoices()
        if voice.localService
        and _tag(voice).split("-")[0] == locale.language
        and not _tag(voice).startswith(CANTONESE)
    ]
    return sorted(voices, key=merit, reverse=True)


def _is_novelty(voice: Any) -> bool:
    return re.search(NOVELTY, voice.voiceURI) is not None


def _tag(voice: Any) -> str:
    """A voice's language tag, such as en-GB."""
    return str(voice.lang).replace("_", "-")  # Android writes en_GB.
