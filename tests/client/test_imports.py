"""The check that scripts/test makes of the client's imports."""

import pytest

from scripts.client.imports import faults, import_graph

SOUND = {
    "main.ts": 'import "./games/registry.ts"; import "./shell.ts";',
    "shell.ts": "export type Room = string;",
    "games/registry.ts": 'import "./one/index.ts"; import "./two/index.ts";',
    "games/one/index.ts": 'export const play = () => import("./play.ts");',
    "games/one/play.ts": 'import type { Room } from "../../shell.ts";',
    "games/two/index.ts": "",
}


@pytest.mark.parametrize(
    ("planted", "expected"),
    [
        ({}, []),
        ({"shell.ts": 'import "./main.ts";'}, ["shell.ts → main.ts"]),
        (
            {"games/one/play.ts": 'import type { Games } from "../registry.ts";'},
            ["games/one/index.ts → games/one/play"],
        ),
        ({"games/two/index.ts": 'import "../one/play.ts";'}, ["games/two/index.ts imports games/one/play.ts"]),
        ({"games/registry.ts": 'import "./one/play.ts";'}, ["games/registry.ts imports games/one/play.ts"]),
    ],
)
def test_a_circle_or_a_reach_into_a_game_is_found(tmp_path, planted, expected):
    for name, text in (SOUND | planted).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    for fault, words in zip(faults(import_graph(tmp_path / "main.ts")), expected, strict=True):
        assert words in fault
