"""Checks that the client's imports point one way: `python -m scripts.client.imports`.

Imports of types count, and so does `import()`.
"""

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from scripts.client.deno import WEB, deno

Graph = Mapping[str, Sequence[str]]

_REGISTRY = "games/registry.ts"
_GAME = re.compile(r"games/([^/]+)/")


def import_graph(entry: Path) -> Graph:
    """What each source file under the entry's folder imports, by paths from that folder."""
    root = f"{entry.resolve().parent.as_uri()}/"
    modules = json.loads(deno("info", "--json", "--frozen", str(entry)))["modules"]
    return {
        module["specifier"].removeprefix(root): [
            target.removeprefix(root)
            for dependency in module.get("dependencies", [])
            for use in ("code", "type")
            if (target := dependency.get(use, {}).get("specifier", "")).startswith(root)
        ]
        for module in modules
        if module["specifier"].startswith(root)
    }


def faults(graph: Graph) -> Iterator[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield f"These import one another in a circle: {' → '.join(reversed(error.args[1]))}"
    for source, targets in graph.items():
        for target in dict.fromkeys(targets):
            game = _GAME.match(target)
            if game and not source.startswith(game[0]) and (source, target) != (_REGISTRY, f"{game[0]}index.ts"):
                yield f"{source} imports {target}, but only the registry may import a game, and only by its index"


if __name__ == "__main__":
    sys.exit("\n".join(faults(import_graph(WEB / "main.tsx"))) or 0)
