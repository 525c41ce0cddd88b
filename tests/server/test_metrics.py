from prometheus_client.parser import text_string_to_metric_families

from tests.server.parts import refusal


def readings(server):
    families = text_string_to_metric_families(server.get("/metrics").raise_for_status().text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_metrics_count_what_happened(serve):
    server = serve(metrics=True)
    table = server.table("party", 2, start=True)
    table.owner.do("chat", text="hi")
    table.owner.do("chat", text="again")
    table.side(0).refused("secret", word="BOOKS")
    server.join("nowhere", "Ana")
    server.node.services.workers.queued = 7

    expected = {
        ("wordroom_moves_total", "start"): 1,
        ("wordroom_moves_total", "chat"): 2,
        ("wordroom_move_seconds_count",): 3,
        ("wordroom_refusals_total", "bad_secret"): 1,
        ("wordroom_refusals_total", "no_such_room"): 1,
        ("wordroom_sockets",): 3,
        ("wordroom_open_rooms",): 1,
        ("wordroom_thinking_jobs",): 7,
    }
    found = readings(server)
    assert {key: found.get(key) for key in expected} == expected
    assert found["wordroom_move_seconds_sum",] > 0
    assert table.room not in server.get("/metrics").text


def test_metrics_are_not_served_unless_asked_for(shared):
    assert refusal(shared.get("/metrics")) == (404, "not_found")


def test_metrics_are_not_served_through_a_proxy(serve):
    server = serve(metrics=True, trusted_proxies=("127.0.0.1",))
    assert refusal(server.get("/metrics", headers={"X-Forwarded-For": "203.0.113.5"})) == (404, "not_found")
