"""A stand-in for the device's speech."""

MS_A_WORD = 60_000 / 160


class FakeVoice:
    """It speaks until it is hushed or, once it is given a clock, at 160 words a minute."""

    def __init__(self):
        self.available = False
        self.said = []
        self.cut_off = []
        self.clock = None
        self._saying = None
        self._ends_at = None

    @property
    def saying(self):
        if self._ends_at is not None and self.clock() >= self._ends_at:
            return None
        return self._saying

    @property
    def speaking(self):
        return self.saying is not None

    def speak(self, sentences):
        assert self.available
        assert not self.saying
        self._saying = " / ".join(sentences)
        self.said.append(self._saying)
        if self.clock:
            self._ends_at = self.clock() + len(" ".join(sentences).split()) * MS_A_WORD

    def hush(self):
        if self.saying:
            self.cut_off.append(self.saying)
        self._saying = None
