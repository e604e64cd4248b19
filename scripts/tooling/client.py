"""Runs Deno, from its PyPI package, on the client. The wheel's build hook uses this too."""

import importlib.metadata
import os
import subprocess
from pathlib import Path

CLIENT = Path(__file__).resolve().parents[2] / "client"
AXE = CLIENT / "node_modules" / "axe-core" / "axe.min.js"
"""For the browser tests. Any build of the client puts it there."""


def deno_binary() -> Path:
    # deno.find_deno_bin() looks in the wrong place under pip's build isolation.
    files = importlib.metadata.files("deno") or []
    binary = next(file for file in files if file.name in ("deno", "deno.exe"))
    return Path(str(binary.locate())).resolve()


def deno(*arguments: str) -> int:
    # The system's certificates let Deno through a company's proxy, as they do pip.
    defaults = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.call([deno_binary(), *arguments], cwd=CLIENT, env={**defaults, **os.environ})


def build() -> None:
    if deno("install", "--frozen", "--quiet"):
        raise SystemExit(
            "Could not fetch the client's packages. The first build needs the internet."
        )
    if deno("run", "--frozen", "--quiet", "--allow-all", "build.ts"):
        raise SystemExit("The client did not build.")
