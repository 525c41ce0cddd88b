"""The client's page and files, at the root and under a sub-path."""

import re
from urllib.parse import urljoin

import pytest

from tests.server.parts import SCRIPT, first_frame, raw_answer, raw_connection, refusal
from wordroom.server.previews import preview_of

SCREENS = [
    "/",
    "/r/friday",
    "/r/game%20night/tv",
    "/g/0123abcd",
    "/rules/party",
    "/credits",
    "/daily/party",
    "/daily/party/2026-12-25",
]


def base_of(answer):
    return urljoin(str(answer.url), re.search(r'<base href="(.*?)">', answer.text)[1])


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_is_the_one_page_and_finds_its_way_back_to_the_root(shared, screen):
    answer = shared.get(screen)
    assert (answer.status_code, answer.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert answer.headers["cache-control"] == "no-cache"
    assert base_of(answer) == f"{shared.url}/"


@pytest.mark.parametrize("tail", ["/", ".", "./", ").", "!"])
@pytest.mark.parametrize("screen", SCREENS[1:])
def test_a_link_with_a_trailing_slash_or_punctuation_opens_its_screen(shared, screen, tail):
    answer = shared.get(screen + tail)
    assert (answer.status_code, base_of(answer)) == (200, f"{shared.url}/")
    assert f'<link href="{shared.url}{screen}">' in answer.text


def test_the_page_gives_its_own_public_address_without_its_query(serve):
    server = serve(public_url="https://example.com/games/")
    for path in ("/r/Zo%C3%AB%22%3E?x=1", "/games/r/Zo%C3%AB%22%3E"):
        assert '<link href="https://example.com/games/r/Zo%C3%AB%22%3E">' in server.get(path).text


@pytest.mark.parametrize("sub_path", ["/games", "/our/jeux%C3%A9"])
def test_the_public_sub_path_is_served_too(serve, sub_path):
    server = serve(public_url=f"https://example.com{sub_path}/")
    assert {base_of(server.get(sub_path + screen)) for screen in SCREENS} == {f"{server.url}{sub_path}/"}
    assert server.get(f"{sub_path}/assets/app.js").content == SCRIPT
    assert server.get(f"{sub_path}/healthz").status_code == server.get("/healthz").status_code == 200
    assert server.get(sub_path, follow_redirects=True).url == f"{server.url}{sub_path}/"
    assert first_frame(server, server.table("party", 1).room)["type"] == "view"


def test_the_page_is_compressed_if_the_browser_agrees(shared):
    packed, plain = (shared.get("/", headers={"Accept-Encoding": each}) for each in ("gzip", "identity"))
    assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert packed.text == plain.text


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("daily/party/2026-12-05", "Word Party: Wordroom’s daily puzzle for 5 December 2026"),
        ("daily/party", "Word Party: Wordroom’s daily puzzle"),
        ("daily/party/<b>", "Word Party: Wordroom’s daily puzzle"),
        ("daily/wordde/2026-12-05", "Come and play on Wordroom"),
        ("r/party", "Come and play on Wordroom"),
        ("", "Come and play on Wordroom"),
    ],
)
def test_a_puzzles_link_has_a_preview_of_its_own(path, title):
    assert preview_of(path).title == title


def test_a_browser_at_a_wrong_address_gets_the_page_and_a_program_gets_json(shared):
    answer = shared.get("/no/such/page/", headers={"Accept": "text/html,*/*"})
    assert (answer.status_code, base_of(answer)) == (404, f"{shared.url}/")
    assert refusal(shared.get("/no/such/page/")) == (404, "not_found")


def test_the_page_names_the_public_address_for_link_previews(shared, serve):
    assert f'content="{shared.url}/"' in shared.get("/r/friday").text
    assert 'content="https://example.com/"' in serve(public_url="https://example.com/").get("/r/friday").text


@pytest.mark.parametrize("host", ['"><script>', "a; script-src *", "[", "é".encode("latin-1")])
def test_an_odd_host_header_reaches_neither_the_page_nor_its_policy(shared, host):
    answer = shared.get("/", headers={"Host": host})
    assert answer.status_code == 200
    assert "<script" not in answer.text
    assert answer.headers["content-security-policy"].endswith("connect-src 'self'")


def test_assets_are_cached_for_good_and_sent_compressed_if_the_browser_agrees(shared):
    packed, plain = (shared.get("/assets/app.js", headers={"Accept-Encoding": each}) for each in ("gzip", "identity"))
    assert packed.content == plain.content == SCRIPT
    assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert "immutable" in plain.headers["cache-control"]
    assert plain.headers["vary"] == "Accept-Encoding"
    assert plain.headers["content-type"].startswith("text/javascript")
    assert shared.get("/assets/app.css").headers["content-type"].startswith("text/css")


@pytest.mark.parametrize("name", ["old.js", "../private.txt", "..%2Fprivate.txt", "..%5Cprivate.txt", "%00"])
def test_nothing_but_an_asset_is_served(shared, name):
    connection = raw_connection(shared, f"GET /assets/{name} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
    assert refusal(raw_answer(connection)) == (404, "not_found")


def test_a_server_without_its_client_says_so_and_still_serves_the_api(serve, tmp_path):
    server = serve(client_folder=tmp_path / "missing")
    assert refusal(server.get("/")) == (503, "unavailable")
    assert "not built" in server.get("/").json()["message"]
    assert server.get("/healthz").status_code == 200
