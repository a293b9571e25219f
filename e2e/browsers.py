"""Starts Chromium and serves a folder, for the tests, the benchmarks and the scripts."""

import shutil
import threading
from contextlib import contextmanager

from pocketgames.site.server import LOOPBACK, QuietFileHandler, Server

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SUB_PATH = "/some/where/"
NO_OPTIMISING = "--js-flags=--liftoff-only"
# Pauses for the eye are most of a game's time. The timers that watch for faults, at one second and
# from three, are left alone.
HURRY = """{
    const { setTimeout } = window, short = ms => ms < 3000 && ms !== 1000;
    window.setTimeout = (call, ms, ...rest) => setTimeout(call, short(ms) ? ms / 10 : ms, ...rest);
}"""
# Python seeds itself from here, so a test meets the same bot's moves in every run. Each tab and
# each reload has a seed of its own, or two games would get one id.
SEEDED = """{
    window.name = Number(window.name) + 1;
    let state = TAB * 1000 + Number(window.name);
    const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    crypto.getRandomValues = bytes => (bytes.set(bytes.map(next)), bytes);
}"""
EMPTY_THE_CACHES = (
    "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
)


def chromium_options():
    return {"executable_path": shutil.which("chromium") or shutil.which("chromium-browser")}


def launch_chromium(playwright):
    return playwright.chromium.launch(**chromium_options())


def launch_for_tests(playwright):
    """Drawing a window and optimising Pyodide would be most of a short test's time."""
    path = shutil.which("chromium-headless-shell") or chromium_options()["executable_path"]
    return playwright.chromium.launch(executable_path=path, args=[NO_OPTIMISING])


class Host(Server):
    """A static host that serves `folder` under a sub-path, and can be told to misbehave."""

    def __init__(self, folder):
        super().__init__((LOOPBACK, 0), HostHandler)
        self.folder = folder
        self.requests = []
        self.refuses = lambda path: False
        self.answers_with_a_page = False  # In the place of an error, as many hosts do.
        self.cache_control = "no-cache"
        self.address = f"http://{LOOPBACK}:{self.server_port}{SUB_PATH}"

    def stop(self):
        self.shutdown()
        self.server_close()


class HostHandler(QuietFileHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH))

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.answers_with_a_page and self.server.refuses(self.path):
            self.path = SUB_PATH + "index.html"
            super().do_GET()
        elif not self.path.startswith(SUB_PATH) or self.server.refuses(self.path):
            self.send_error(404)
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", self.server.cache_control)
        super().end_headers()

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Two builds can share a second.
        return super().send_head()


@contextmanager
def serving(folder):
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
