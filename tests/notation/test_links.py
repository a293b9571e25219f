"""Reading one of our addresses."""

from pocketgames.notation.links import read_link


def test_a_path_is_read_in_any_case():
    assert read_link("#/Four-In-A-Row/PLAY?moves=44").path == ["four-in-a-row", "play"]
