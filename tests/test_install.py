"""The package works once installed, away from the checkout and with no Node or Deno."""

import os
import re
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.checkout import GIT, copy_checkout
from tooling import uv

PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a command on whose PATH `node` and its kin can only fail."""
    traps = tmp_path_factory.mktemp("traps")
    for name in ("node", "npm", "npx", "deno"):
        (traps / name).write_text("#!/bin/sh\necho 'Node must not be needed' >&2\nexit 127\n")
        (traps / name).chmod(0o755)
    path = os.pathsep.join([str(traps), str(Path(GIT).parent), os.defpath])

    def run(*command):
        subprocess.run(command, check=True, cwd=traps, env={**os.environ, "PATH": path})

    return run


@pytest.fixture(scope="module")
def repository(tmp_path_factory, run):
    folder = tmp_path_factory.mktemp("repository")
    copy_checkout(folder)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(GIT, "-C", folder, "init", "--quiet")
    run(GIT, "-C", folder, "add", ".")
    run(GIT, "-C", folder, *identity, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot")
    return folder


@contextmanager
def serving(environment, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    programs = environment / PROGRAMS
    options = ["--host", "127.0.0.1", "--port", str(port), "--store", folder / "games.sqlite"]
    server = subprocess.Popen(
        [programs / "tworooms", "serve", *options],
        cwd=folder,
        env={**os.environ, "PATH": str(programs)},
    )
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as browser:
            wait_until_answering(browser, server)
            yield browser
    finally:
        server.kill()
        server.wait()


def wait_until_answering(browser, server):
    for _ in range(600):
        assert server.poll() is None, "The server stopped."
        try:
            browser.get("/")
        except httpx.TransportError:
            time.sleep(0.1)
        else:
            return
    pytest.fail("The server never answered.")


def assert_serves_the_client(environment, folder):
    with serving(environment, folder) as browser:
        page = browser.get("/").raise_for_status()
        paths = re.findall(r'(?:src|href)="(/assets/[^"]+)"', page.text)
        types = {browser.get(path).raise_for_status().headers["Content-Type"] for path in paths}
    assert types >= {"text/javascript; charset=utf-8", "text/css; charset=utf-8"}


def test_from_a_wheel(repository, run, tmp_path):
    # This builds the wheel from the source archive, and so checks that too.
    run(uv.find(), "build", "--python", sys.executable, "--out-dir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist()}
    assert names >= {"LICENSE", "NOTICE.md", "licenses.txt", "emblems.json"}
    assert names >= {"lilita-one-latin-400.woff", "vazirmatn-arabic-500.woff", "slices.json"}

    environment = tmp_path / "environment"
    run(uv.find(), "venv", "--python", sys.executable, environment)
    run(uv.find(), "pip", "install", "--python", environment, wheel)
    assert list(environment.rglob("deno*")) == []
    run(sys.executable, uv.ROOT / "scripts/smoke", environment / PROGRAMS / "tworooms", "open")


def test_from_a_git_url(repository, run, tmp_path):
    # With pip, whose build isolation is unlike uv's.
    environment = tmp_path / "environment"
    run(uv.find(), "venv", "--seed", "--python", sys.executable, environment)
    run(environment / PROGRAMS / "pip", "install", "--no-compile", f"git+{repository.as_uri()}")
    assert_serves_the_client(environment, tmp_path)
