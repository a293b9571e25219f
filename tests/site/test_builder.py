"""What the builder does to a folder, and what it says when it cannot go on."""

import os
import re
import shutil
import socket
import sys
import zipfile

import pytest

from pocketgames.cli import main
from pocketgames.site import contents, pack, tools
from pocketgames.site.builder import write_site


def listing(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_build_replaces_its_own_files_and_no_others(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "assets/old.js": b"1"})
    (tmp_path / "assets/mine.txt").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2", "assets/new.js": b"2"})
    assert listing(tmp_path) == {
        "index.html": b"2",
        "assets/new.js": b"2",
        "assets/mine.txt": b"mine",
    }


def test_a_build_will_not_overwrite_somebody_elses_page(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(tools.BuildError, match="not from an earlier build"):
        write_site(tmp_path, {"assets/new.js": b"2", "index.html": b"2"})
    assert listing(tmp_path) == {"index.html": b"mine"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions")
def test_a_site_has_the_permissions_of_any_new_file(tmp_path):
    write_site(tmp_path / "dist", {"assets/a.js": b""})
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    for built, usual in ("dist", "folder"), ("dist/assets", "folder"), ("dist/assets/a.js", "file"):
        assert (tmp_path / built).stat().st_mode == (tmp_path / usual).stat().st_mode


def test_pip_may_download_where_it_is_told_to_need_a_virtual_environment(monkeypatch):
    monkeypatch.setenv("PIP_REQUIRE_VIRTUALENV", "true")
    assert "require-virtualenv='0'" in tools.run(
        [sys.executable, "-m", "pip", "config", "list"], ""
    )


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A machine with an empty cache, and only the programs that a test gives it."""
    (programs := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("POCKETGAMES_CACHE", str(tmp_path / "cache"))
    return programs


@pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")
@pytest.mark.parametrize(
    ("programs", "words"),
    [
        ({}, "node is missing, and the build needs it. Get Node 20"),
        ({"node": "echo v18.1.0"}, "Node v18.1.0 is too old"),
        ({"node": "echo v20.1.0"}, "npm is missing"),
        ({"node": "echo v20.1.0", "npm": "echo offline; exit 1"}, "Could not download pyodide"),
        ({"node": "echo v20.1.0", "npm": "echo x > x.tgz"}, "does not match its pinned hash"),
    ],
)
def test_a_failed_build_says_why_and_leaves_the_last_one_whole(bare, capsys, programs, words):
    for name, script in programs.items():
        (bare / name).write_text(f"#!/bin/sh\n{script}\n")
        (bare / name).chmod(0o755)
    write_site(site := bare.parent / "dist", {"index.html": b"old"})
    assert main(["build", str(site)]) == 1
    assert words in capsys.readouterr().err
    assert listing(site) == {"index.html": b"old"}


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("pyodide.asm.mjs", b"export default", "no match for export default"),
        ("pyodide.asm.mjs", b"import.meta.url", r"no match for import\.meta\.url"),
        ("pyodide.asm.mjs", b"updateGOT(origExports)", "no match for updateGOT"),
        ("pyodide.asm.mjs", b"entry.value==-1", r"no match for if\(entry"),
    ],
)
def test_an_edit_that_misses_pyodides_script_fails_the_build(
    tmp_path, monkeypatch, capsys, file, text, words
):
    changed = shutil.copytree(tools.pyodide(), tmp_path / "pyodide")
    (changed / file).write_bytes((changed / file).read_bytes().replace(text, b""))
    monkeypatch.setattr(tools, "pyodide", lambda: changed)
    monkeypatch.setattr(contents, "compile_for_page", dict)  # It would run the changed script.
    assert main(["build", str(tmp_path / "dist")]) == 1
    assert words in capsys.readouterr().err


@pytest.fixture
def library():
    """The source of Pyodide's own standard library."""
    with zipfile.ZipFile(tools.pyodide() / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def test_only_the_files_that_the_docs_name_are_changed(library):
    assert {name for name, source in pack.edited(library).items() if source != library[name]} == {
        "asyncio/__init__.py",
        "pyodide/__init__.py",
        "pyodide/_package_loader.py",
        "dataclasses.py",
        "collections/__init__.py",
    }


@pytest.mark.parametrize(
    ("file", "change", "words"),
    [
        ("asyncio/__init__.py", None, "no longer loads asyncio. "),
        ("dataclasses.py", None, "no longer fits Pyodide's dataclasses.py"),
        ("dataclasses.py", (b"txt", b"text"), "no longer fits Pyodide's dataclasses.py"),
        ("collections/__init__.py", (b"eval", b"run"), "no longer fits Pyodide's collections"),
    ],
)
def test_an_edit_that_misses_pyodides_library_is_refused(library, file, change, words):
    source = library.pop(file)
    if change:
        library[file] = source.replace(*change)
    with pytest.raises(LookupError, match=words):
        pack.edited(library)


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-open"]) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_a_link_has_a_preview_and_a_picture_once_the_address_is_known(tmp_path):
    def tags(*flags):
        assert main(["build", str(tmp_path), *flags]) == 0
        page = (tmp_path / "index.html").read_text("utf-8")
        return dict(re.findall('<meta property="og:(.*?)" content="(.*?)">', page))

    found = tags("--address", "https://example.org/a&b")
    assert found["image"] == "https://example.org/a&amp;b/preview.jpg"
    assert (tmp_path / "preview.jpg").read_bytes() == (contents.WEB / "preview.jpg").read_bytes()
    assert "preview.jpg" not in (tmp_path / "service-worker.js").read_text()
    found = tags()
    assert found["title"] == "Pocket Games"
    assert "Four in a Row and Orbit" in found["description"]
    assert "image" not in found
    assert not (tmp_path / "preview.jpg").exists()


def test_a_download_lands_in_the_cache_whatever_npm_was_told(tmp_path, monkeypatch):
    (source := tmp_path / "source").mkdir()
    (source / "package.json").write_text('{"name": "ours", "version": "1.0.0"}')
    tools.run([shutil.which("npm"), "pack", source], "pack", tmp_path)
    integrity = tools.integrity_of((tmp_path / "ours-1.0.0.tgz").read_bytes())
    monkeypatch.setenv("npm_config_pack_destination", str(tmp_path))
    monkeypatch.setattr(tools, "cached", lambda name, make: make(tmp_path / "cache"))
    (tmp_path / "cache").mkdir()
    tools.npm_package(str(source), integrity)
    assert list(listing(tmp_path / "cache")) == ["package.json"]


def test_the_notices_name_the_version_that_is_shipped():
    assert f"pyodide/tree/{tools.PYODIDE.partition('@')[2]}\n" in contents.licences().decode()
