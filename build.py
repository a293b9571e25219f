"""Build, serve or test Pocket Games from a clone.

python3 build.py          build the site into dist/; takes --address URL, for link previews
python3 build.py serve    build it and serve it; takes --port N and --no-open
python3 build.py test     install what the tests need and run them; takes pytest's arguments
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is where an older Python is turned away)
    sys.exit("Pocket Games needs Python 3.11 or later. Get it from https://www.python.org")

from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT)]


def main(arguments: "list[str]") -> int:
    from pocketgames import cli

    command, rest, dist = arguments[:1], arguments[1:], str(ROOT / "dist")
    if not command or command[0].startswith("--address"):
        return cli.main(["build", dist, *arguments])
    if command == ["serve"]:
        return cli.main(["serve", "--folder", dist, *rest])
    if command == ["test"]:
        from scripts import check

        return check.main(rest)
    print(__doc__)
    return 0 if command[0] in ("-h", "--help") else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
