"""Builds the web client whenever the package is built or installed."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

STATIC = "src/wordroom/server/static"


class ClientBuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        """Asked for here, since no marker can tell where Deno has a wheel, and pip's own failure would not say why."""
        sys.path.insert(0, self.root)  # Hatch loads this file by its path, so the project is not importable yet
        from scripts.client.deno import requirements

        return requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from scripts.client.build import build_client

        build_client(Path(self.root, STATIC))
        build_data["artifacts"].append(f"/{STATIC}")  # git ignores it, and so would Hatch
