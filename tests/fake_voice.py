"""A stand-in for the device's speech."""


class FakeVoice:
    def __init__(self):
        self.available, self.said, self.saying = False, [], None

    @property
    def speaking(self):
        return self.saying is not None

    def speak(self, sentences):
        assert self.available and not self.saying
        self.saying = " / ".join(sentences)
        self.said.append(self.saying)

    def hush(self):
        self.saying = None
