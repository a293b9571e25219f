"""The name that a player gives a distant friend."""

from pocketgames.play.seats import LONGEST_NAME, clean_name


def test_a_long_name_is_cut_to_the_longest():
    assert clean_name("a" * 100) == "a" * LONGEST_NAME
