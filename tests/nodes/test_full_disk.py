"""A real server whose SQLite file can grow no further."""

import pytest

from tests.nodes.cluster import Node, Player, Refused

resource = pytest.importorskip("resource")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_a_full_disk_refuses_moves_lets_people_look_and_clears_by_itself(tmp_path):
    node = Node(str(tmp_path / "rooms.db"), tmp_path / "node.log")
    try:
        await node.start()
        ana = await (await node.new_room("party")).connect(node)
        await ana.move("chat", text="before")
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(
            node.process.pid, resource.RLIMIT_FSIZE, ((tmp_path / "rooms.db-wal").stat().st_size, usual[1])
        )

        with pytest.raises(Refused, match="unavailable"):
            await ana.move("chat", id="again", text="during")
        assert (await node.http.get("/healthz")).status_code == 503
        assert (await node.http.post(f"/api/rooms/{ana.room}/seats", json={"name": "Ben"})).status_code == 503
        watcher = await Player(ana.room, None, None).connect(node)
        assert [player["name"] for player in watcher.view["players"]] == ["Ana"]

        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, usual)
        assert (await node.http.get("/healthz")).status_code == 200
        await ana.move("chat", id="again", text="during")
        await ana.move("chat", text="after")
        await watcher.until(lambda: "after" in watcher.heard("chat"))
        assert watcher.heard("chat") == ["before", "during", "after"]
    finally:
        await node.close()
    assert "Traceback" not in node.logged
