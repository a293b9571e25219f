"""Serves a built site on this computer alone."""

import errno
import os
import sys
import tempfile
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pocketgames.site.builder import build_site
from pocketgames.site.tools import BuildError

LOOPBACK = "127.0.0.1"
# A browser keeps a player's data by port, so the same one is tried first each time.
USUAL_PORTS = range(8000, 8020)


class QuietFileHandler(SimpleHTTPRequestHandler):
    """A handler that serves files quietly, with the types that browsers need."""

    def guess_type(self, path: Any) -> str:
        # Windows takes these from its registry, where they are often wrong.
        known = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """An HTTP server that ignores dropped connections."""

    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up freely.
            super().handle_error(request, client_address)


def listen(folder: Path, port: int | None) -> Server:
    """A server for the folder, on `port` or else the first usual port that is free."""
    candidates = USUAL_PORTS if port is None else [port]
    for candidate in candidates:
        try:
            return Server((LOOPBACK, candidate), partial(QuietFileHandler, directory=str(folder)))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"is barred ({error})"
    raise BuildError(f"Port {candidate} {cause}. Choose another with --port.")


def build_and_serve(folder: Path | None, port: int | None, open_browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="pocketgames-") as scratch:
        site = folder or Path(scratch)
        with listen(site, port) as server:
            build_site(site)
            address = f"http://{LOOPBACK}:{server.server_port}/"
            print(f"Pocket Games is at {address} (Ctrl-C stops it)", flush=True)
            if open_browser:
                # In a thread, because a text-mode browser would keep the server waiting.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
