"""Finds uv, fetching it if need be, and moves a script into the project's environment."""

import hashlib
import http.client
import io
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
EXECUTABLE = "uv.exe" if sys.platform == "win32" else "uv"
INSTALL_BY_HAND = "You can install it yourself: https://docs.astral.sh/uv/"


def find() -> str:
    local = TOOLS / EXECUTABLE
    if local.exists():
        return str(local)
    return shutil.which("uv") or str(fetch(local))


def locked_wheel(system: str, machine: str) -> dict[str, str]:
    """The entry in uv.lock for this kind of computer. Linux's static build suits every libc."""
    family = {"linux": "musllinux", "darwin": "macosx", "win32": "-win"}.get(system, system)
    pattern = re.compile(rf"{family}\w*_{re.escape(machine.lower())}\.")
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    wheels: list[dict[str, str]] = next(p["wheels"] for p in lock["package"] if p["name"] == "uv")
    for wheel in wheels:
        if pattern.search(wheel["url"]):
            return wheel
    raise SystemExit(f"There is no ready-made uv for this computer. {INSTALL_BY_HAND}")


def fetch(destination: Path) -> Path:
    """Take uv out of the wheel that uv.lock pins, which needs neither pip nor a shell."""
    wheel = locked_wheel(sys.platform, platform.machine())
    print(f"Fetching uv into {destination.parent}", file=sys.stderr)
    try:
        with urllib.request.urlopen(wheel["url"], timeout=60) as response:
            contents = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise SystemExit(f"Could not fetch uv: {error}. {INSTALL_BY_HAND}") from None
    if f"sha256:{hashlib.sha256(contents).hexdigest()}" != wheel["hash"]:
        raise SystemExit(f"The download of uv is damaged. Try again. {INSTALL_BY_HAND}")

    destination.parent.mkdir(parents=True, exist_ok=True)
    draft = destination.with_name(f"draft-{os.getpid()}")
    with zipfile.ZipFile(io.BytesIO(contents)) as archive:
        member = next(name for name in archive.namelist() if name.endswith(f"/{EXECUTABLE}"))
        draft.write_bytes(archive.read(member))
    draft.chmod(0o755)
    return draft.replace(destination)


def run(options: list[str], command: list[str]) -> NoReturn:
    """Become `command` in the project's environment, once that is up to date."""
    if not all((ROOT / built).exists() for built in ("src/tworooms/static", "client/node_modules")):
        # uv's cache outlives a `git clean`, and would skip the client's build.
        options = [*options, "--reinstall-package", "tworooms"]
    uv = find()
    arguments = [uv, "run", "--project", str(ROOT), *options, "--", *command]
    if sys.platform != "win32":
        os.execv(uv, arguments)
    # Windows has no exec, and sends Ctrl+C to the child as well.
    signal.signal(signal.SIGINT, lambda *_: None)
    raise SystemExit(subprocess.call(arguments))


def enter_environment(*, sync: bool) -> None:
    """Restart the running script in the development environment, unless it is there already.

    Without `sync`, an existing environment is used as it stands, which is quicker.
    """
    if os.environ.pop("TWOROOMS_IN_ENVIRONMENT", None):
        return
    os.environ["TWOROOMS_IN_ENVIRONMENT"] = "1"
    # Tests and trials start many servers, and each would compile every module again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    ready = not sync and any((ROOT / ".venv").glob("*/deno*"))
    run(["--no-sync" if ready else "--locked"], ["python", *sys.argv])
