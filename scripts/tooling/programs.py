"""The system programs that the tests need: where to find them, and how to install them."""

import os
import shlex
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
    """With `|` between its names, if they differ from one release to another."""
    last_resort: Callable[[], str | None] | None = None
    service: str | None = None
    """What its package starts, and the tests have no use for."""
    access: int = os.X_OK


def playwright_chromium() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        libraries = ["--with-deps"] if apt_command() else []
        install = ["playwright", "install", "--no-shell", *libraries, "chromium"]
        also = ", and its libraries with apt" if libraries else ""
        print(f"\nThe tests need Chromium. Playwright will install it{also}.", flush=True)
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
REDIS = Program("TWOROOMS_REDIS", ("redis-server", "valkey-server"), "redis-server")
GIT = Program("TWOROOMS_GIT", ("git",), "git")
WEBKIT_DRIVER = Program(
    "TWOROOMS_WEBKIT_DRIVER", ("WebKitWebDriver",), "webkitgtk-webdriver | webkit2gtk-driver"
)
XVFB = Program("TWOROOMS_XVFB", ("Xvfb",), "xvfb")
FAKETIME = Program("TWOROOMS_FAKETIME", ("faketime",), "faketime")
UNSHARE = Program("TWOROOMS_UNSHARE", ("unshare",), "util-linux")
IP = Program("TWOROOMS_IP", ("ip", "/sbin/ip"), "iproute2")
COTURN = Program("TWOROOMS_COTURN", ("turnserver",), "coturn", service="coturn")
# PyInstaller needs it to build the app on Linux.
OBJDUMP = Program("TWOROOMS_OBJDUMP", ("objdump",), "binutils")
# Without them, a page in Chinese, Japanese or Korean is all boxes, which have other widths.
CJK_FONTS = Program(
    "TWOROOMS_CJK_FONTS",
    ("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",),
    "fonts-noto-cjk",
    access=os.R_OK,
)

LINUX_ONLY = (WEBKIT_DRIVER, XVFB, FAKETIME, UNSHARE, IP, COTURN, OBJDUMP, CJK_FONTS)
PROGRAMS = (CHROMIUM, REDIS, GIT, *LINUX_ONLY)
NO_NETWORK = ("--map-root-user", "--net")
"""The options with which `unshare` runs a command in a network namespace of its own."""


def find(program: Program) -> str | None:
    if chosen := os.environ.get(program.variable):
        if path := shutil.which(chosen, program.access):
            return path
        raise SystemExit(f"{program.variable} is {chosen}, which is not a program.")
    paths = (shutil.which(os.path.expandvars(each), program.access) for each in program.commands)
    return next(filter(None, paths), None)


def left_out() -> dict[Program, str]:
    """The programs that this computer is not expected to run, each with the reason."""
    if sys.platform != "linux":
        reasons = dict.fromkeys(LINUX_ONLY, "this is not Linux")
        if not find(REDIS):
            reasons[REDIS] = f"it is not installed, nor named in {REDIS.variable}"
        return reasons
    unshare = find(UNSHARE)
    if unshare and subprocess.call([unshare, *NO_NETWORK, "true"], stderr=subprocess.DEVNULL):
        return {UNSHARE: "this system allows no user namespaces"}
    return {}


def left_out_lines() -> list[str]:
    return [
        f"Left out: the tests that need {program.commands[0]}, because {reason}."
        for program, reason in left_out().items()
    ]


def apt_command() -> list[str] | None:
    """How to run apt without asking for a password, if that can be done."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o=DPkg::Lock::Timeout=300"]
    if os.geteuid() == 0 or (shutil.which("sudo") and subprocess.call(["sudo", "-n", "true"]) == 0):
        return _as_root(*apt)
    return None


def _as_root(*command: str) -> list[str]:
    return [*([] if os.geteuid() == 0 else ["sudo", "-n"]), *command]


def _run_aloud(command: list[str]) -> int:
    print(f"$ {shlex.join(command)}", flush=True)
    return subprocess.call(command, stdout=subprocess.DEVNULL)


def _turn_off(service: str) -> None:
    print(f"The package starts {service} as a service, open to the network. Turning that off:")
    if Path("/run/systemd/system").exists():
        commands = [["systemctl", "disable", "--now", service]]
    else:
        commands = [["update-rc.d", service, "disable"], ["service", service, "stop"]]
    statuses = [_run_aloud(_as_root(*command)) for command in commands]
    if any(statuses):
        print(f"That failed, so {service} may be running. Please stop and disable it.")


def provide() -> dict[str, str]:
    """Install what is missing. Returns each program's path by its variable."""
    excused = left_out()
    needed = [program for program in PROGRAMS if program not in excused]
    missing = [program for program in needed if not find(program)]
    packages = [program.apt_package for program in missing]
    if packages and (apt := apt_command()):
        install = ["satisfy", "--yes", "--no-install-recommends", *packages]
        print(f"\nThe tests need system packages, which apt will install: {', '.join(packages)}")
        for command in ([*apt, "update"], [*apt, *install]):
            _run_aloud(command)
        for program in missing:
            if program.service and find(program):
                _turn_off(program.service)
    return {program.variable: _require(program) for program in needed}


def _require(program: Program) -> str:
    if path := find(program) or (program.last_resort and program.last_resort()):
        return path
    raise SystemExit(
        f"The tests need {program.commands[0]} (Debian's package is {program.apt_package}). "
        f"Install it, or put its path in {program.variable}."
    )
