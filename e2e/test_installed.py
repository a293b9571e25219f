"""A wheel, installed into a new environment away from the checkout, is the whole product."""

import json
import subprocess
import sys
from pathlib import Path

from e2e.player import Player
from pocketgames.site.tools import make_environment


def test_the_installed_commands_and_site(tmp_path, chromium):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", Path(__file__).parent.parent)
    (wheel,) = tmp_path.glob("pocketgames-*-py3-none-any.whl")
    python = make_environment(tmp_path / "environment")
    run(python, "-m", "pip", "install", wheel)
    command = python.with_name("pocketgames")
    assert json.loads(run(command, "solve", "four-in-a-row", "-", "--json"))["distance"] == 41

    serve = [command, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(w for w in server.stdout.readline().split() if w.startswith("http"))
            with chromium.new_context() as context:
                player = Player(context.new_page(), address).open().sees("Ready to play offline")
                player.start("four-in-a-row", "perfect").play("4").await_turn()
                assert len(player.record) == 2
                assert not player.errors
        finally:
            server.terminate()
