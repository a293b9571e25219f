"""Each sound can be heard, does not clip, and ends with its scene."""

from e2e.sounds import record, scenes


def test_every_sound(visit):
    player = visit().open()
    for name, scene in scenes().items():
        recording = record(player, scene)
        assert recording.peak < -1, name
        assert -42 < recording.loudness < -14, name
        assert recording.seconds < (scene.duration / 1000 + 0.3 if scene.duration else 1.6), name
