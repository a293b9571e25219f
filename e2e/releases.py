"""Earlier releases, from this clone's history, for the tests and the benchmarks."""

import io
import os
import subprocess
import sys
import zipfile

from e2e.project import ROOT
from pocketgames.site import tools

RELEASES = FIRST, SECOND, THIRD, FOURTH = "3d23f1b", "5e70caf", "f02e089", "530ceb4"


def release(commit):
    """A folder with its source, and its site in dist/. A commit never changes, so it is cached."""

    def build(folder):
        archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        environment = os.environ | {"PYTHONPATH": str(folder / "src")}  # Not today's package.
        command = [sys.executable, "-m", "pocketgames", "build", "dist"]
        subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)

    return tools.cached(f"release-{commit}", build)
