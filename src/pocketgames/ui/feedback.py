"""Motion, sound and speech. They are asked for at any time, and begin with the next drawing."""

from typing import NamedTuple

from pocketgames.base.motion import Scene
from pocketgames.base.text import _, sentences
from pocketgames.base.waiting import Pause
from pocketgames.profile.profile import Profile
from pocketgames.ui.host import Host

LONGEST_READING = 15_000  # A browser may never report the end.
LISTENING_PAUSE = 200


class Announcement(NamedTuple):
    """Words for screen readers."""

    number: int  # It makes the same words new, so that they are said again.
    words: str


class Feedback:
    """The queue of animation, sound, vibration and speech."""

    def __init__(self, host: Host, profile: Profile) -> None:
        self.now = host.now
        self.announcement = Announcement(0, "")
        self._host = host
        self._profile = profile
        self._scenes: list[Scene] = []
        self._sentences: list[str] = []  # The latest to be read, whether or not they were.
        self._spoken = False

    @property
    def shows_landing(self) -> bool:
        return self._profile.settings.landing

    @property
    def reads_aloud(self) -> bool:
        return self._profile.settings.read_aloud and self._profile.settings.sound

    def perform(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def stop_motion(self) -> None:
        self._scenes.clear()
        self._host.stop_motion()

    def announce(self, *words: str) -> None:
        """Say something to screen readers."""
        self.announcement = Announcement(self.announcement.number + 1, sentences(*words))

    def read(self, *words: str) -> None:
        """Read aloud, if the player has asked for that. It cuts off whatever was being read."""
        self._stop_reading()
        self._sentences = [sentence for sentence in words if sentence]

    async def linger(self, ms: float) -> None:
        """Leave the latest words up for that long, and until they have been read aloud.

        Whatever happens by itself after some words waits for this, or it would cut them off.
        """
        await Pause(ms)
        limit = self.now() + LONGEST_READING
        while self._spoken and self._host.voice.speaking and self.now() < limit:
            await Pause(LISTENING_PAUSE)

    def switch_reading(self) -> None:
        """Turn reading aloud on or off. Turned on, it begins with the latest words."""
        self._profile.change_settings(read_aloud=not self._profile.settings.read_aloud)
        latest = self._sentences or [_("Read aloud")]
        self.read(*latest)

    def begin(self) -> None:
        """Start the queued scenes and speech. Call it after a drawing, once their parts exist."""
        while self._scenes:
            scene = self._scenes.pop(0)
            self._host.animate(scene.animations)
            if self._profile.settings.sound:
                self._host.sound(scene.sounds)
                if scene.touch is not None:
                    self._host.vibrate(scene.touch)
        if not self.reads_aloud:
            self._stop_reading()
        elif self._sentences and not self._spoken and self._host.voice.available:
            self._spoken = True
            self._host.voice.speak(self._sentences)

    def _stop_reading(self) -> None:
        if self._spoken:
            self._host.voice.hush()
        self._spoken = False
