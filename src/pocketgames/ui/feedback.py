"""Motion, sound and speech. They are asked for at any time, and begin with the next drawing."""

from pocketgames.base.motion import Scene
from pocketgames.base.text import sentences
from pocketgames.play.profile import Profile
from pocketgames.ui.host import Host


class Feedback:
    def __init__(self, host: Host, profile: Profile) -> None:
        self.now = host.now
        self.announcement = (0, "")
        self._host = host
        self._profile = profile
        self._scenes: list[Scene] = []

    @property
    def shows_landing(self) -> bool:
        return self._profile.settings.landing

    def perform(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def stop_motion(self) -> None:
        self._scenes.clear()
        self._host.stop_motion()

    def announce(self, *words: str) -> None:
        """For screen readers."""
        self.announcement = (self.announcement[0] + 1, sentences(*words))

    def begin(self) -> None:
        """The drawing is up, so what is to move is there."""
        while self._scenes:
            scene = self._scenes.pop(0)
            self._host.animate(scene.animations)
            if self._profile.settings.sound:
                self._host.sound(scene.sounds)
                if scene.touch is not None:
                    self._host.vibrate(scene.touch)
