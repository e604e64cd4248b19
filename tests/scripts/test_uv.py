import hashlib
import os
import zipfile

import pytest

from tooling import uv


@pytest.mark.parametrize(
    ("system", "machine"),
    [
        ("linux", "x86_64"),
        ("linux", "aarch64"),
        ("linux", "armv7l"),
        ("darwin", "x86_64"),
        ("darwin", "arm64"),
        ("win32", "AMD64"),
        ("win32", "ARM64"),
    ],
)
def test_the_lock_has_a_uv_for_each_kind_of_computer(system, machine):
    name = uv.locked_wheel(system, machine)["url"].rpartition("/")[2]
    assert {"linux": "musllinux", "darwin": "macosx", "win32": "-win_"}[system] in name
    assert machine.lower() in name


def test_an_unknown_computer_is_told_where_to_get_uv():
    with pytest.raises(SystemExit, match="install it yourself"):
        uv.locked_wheel("linux", "vax")


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    file = tmp_path / "uv.whl"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(f"uv-1.data/scripts/{uv.EXECUTABLE}", "the program")
    entry = {
        "url": file.as_uri(),
        "hash": f"sha256:{hashlib.sha256(file.read_bytes()).hexdigest()}",
    }
    monkeypatch.setattr(uv, "locked_wheel", lambda *_: entry)
    return file


def test_uv_is_taken_out_of_its_wheel(wheel, tmp_path):
    program = uv.fetch(tmp_path / "tools" / uv.EXECUTABLE)
    assert program.read_text() == "the program"
    assert os.access(program, os.X_OK)


def test_a_download_with_the_wrong_hash_is_not_kept(wheel, tmp_path):
    wheel.write_bytes(b"a hotel's login page")
    with pytest.raises(SystemExit, match="damaged"):
        uv.fetch(tmp_path / "tools" / uv.EXECUTABLE)
    assert not (tmp_path / "tools").exists()


def test_a_failed_download_is_explained(wheel, tmp_path):
    wheel.unlink()
    with pytest.raises(SystemExit, match="Could not fetch uv"):
        uv.fetch(tmp_path / "tools" / uv.EXECUTABLE)
