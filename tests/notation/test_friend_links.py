"""The token in a link to a distant friend."""

import zlib

import pytest

from pocketgames.notation.friend_links import VERSION, BadToken, read_token
from tests.support.examples import FOUR


@pytest.mark.parametrize(("version", "is_newer"), [(VERSION, False), (VERSION + 1, True)])
def test_a_token_of_an_unknown_form_is_called_newer_only_if_its_version_is(version, is_newer):
    body = f"{version}-unknown"
    check = zlib.crc32(f"{FOUR.key}/{body}".encode())
    with pytest.raises(BadToken) as caught:
        read_token(FOUR, {"game": f"{body}-{check:08x}"})
    assert caught.value.newer == is_newer
