"""Bundles the web client into the package whenever a wheel is built, editable ones included."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project's own folders are not importable while it is being built.
        client = runpy.run_path(str(Path(self.root, "scripts", "tooling", "client.py")))
        client["build"]()
