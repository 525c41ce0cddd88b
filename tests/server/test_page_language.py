"""Which language's page a reader is sent."""

import pytest

from tests.harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    for name, text in {"index.html": "en", "index.es.html": "es", "index.pt.html": "pt"}.items():
        (folder / name).write_text(text)
        (folder / name.replace("index", "sw").replace(".html", ".js")).write_text(text)
    with Server(folder / "rooms.db", client_folder=folder) as running:
        yield running


@pytest.mark.parametrize(
    ("accepted", "chosen", "page"),
    [
        ("", "", "en"),
        ("pt-BR,pt;q=0.9,en;q=0.8", "", "pt"),
        ("de, ES-419;q=0.7, en;q=0.5", "", "es"),
        ("es;q=0.2,en-US", "", "en"),
        ("es;q=0,*", "", "en"),
        ("es;q=many,;;,pt", "", "pt"),
        ("pt", "es", "es"),
        ("pt", "en", "en"),
        ("pt", "de", "pt"),
    ],
)
def test_the_choice_comes_first_and_then_the_browsers_list(server, accepted, chosen, page):
    headers = {"Accept-Language": accepted, "Cookie": f"wordroom_language={chosen}"}
    answer, worker = server.get("/r/friday", headers=headers), server.get("/sw.js", headers=headers)
    assert answer.text == worker.text == page
    assert worker.headers["cache-control"] == "no-cache"
    assert {"Accept-Language", "Cookie"} <= set(answer.headers["vary"].split(", "))
    kept = answer.headers.get("set-cookie", "").partition(";")[0]
    assert kept == (f"wordroom_language={chosen}" if chosen == page else "")
