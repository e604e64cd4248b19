"""The system programs that the tests need: where to find them, and how to install them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    """The tests find its path in `variable`, where a developer may also name their own."""

    variable: str
    commands: tuple[str, ...]
    apt_package: str
    last_resort: Callable[[], str | None] | None = None


def playwright_chromium() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        libraries = ["--with-deps"] if apt_command() else []
        install = ["playwright", "install", "--no-shell", *libraries, "chromium"]
        subprocess.call([sys.executable, "-m", *install])
    return shutil.which(path)


BROWSERS = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)

CHROMIUM = Program("TWOROOMS_CHROMIUM", BROWSERS, "chromium", playwright_chromium)

HAS_WEBKIT = sys.platform == "linux"
WEBKIT = (
    Program("TWOROOMS_WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver"),
    Program("TWOROOMS_XVFB", ("Xvfb",), "xvfb"),
)

PROGRAMS = (
    CHROMIUM,
    Program("TWOROOMS_REDIS", ("redis-server", "valkey-server"), "redis-server"),
    Program("TWOROOMS_GIT", ("git",), "git"),
    *(WEBKIT if HAS_WEBKIT else ()),
)


def find(program: Program) -> str | None:
    if chosen := os.environ.get(program.variable):
        if path := shutil.which(chosen):
            return path
        raise SystemExit(f"{program.variable} is {chosen}, which is not a program.")
    paths = (shutil.which(os.path.expandvars(command)) for command in program.commands)
    return next(filter(None, paths), None)


def apt_command() -> list[str] | None:
    """How to run apt without asking for a password, if that can be done."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o=DPkg::Lock::Timeout=300"]
    if os.geteuid() == 0:
        return apt
    if shutil.which("sudo") and subprocess.call(["sudo", "-n", "true"]) == 0:
        return ["sudo", "-n", *apt]
    return None


def provide() -> dict[str, str]:
    """Install what is missing. Returns each program's path by its variable."""
    packages = [program.apt_package for program in PROGRAMS if not find(program)]
    if packages and (apt := apt_command()):
        print(f"Installing {', '.join(packages)}", flush=True)
        subprocess.call([*apt, "update"])
        install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
        subprocess.call(install, stdout=subprocess.DEVNULL)
    return {program.variable: _require(program) for program in PROGRAMS}


def _require(program: Program) -> str:
    if path := find(program) or (program.last_resort and program.last_resort()):
        return path
    raise SystemExit(
        f"The tests need {program.commands[0]} (Debian's package is {program.apt_package}). "
        f"Install it, or put its path in {program.variable}."
    )
