"""People on the server, and what a person does on the Me page."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.shell.steps import sheet

_WORDS = ["CRANE", "MOIST", "BULKY", "FJORD", "NYMPH", "WALTZ"]


def new_person(server, name, *players):
    """The key of a person who has these harness players' seats."""
    key = server.post("/api/people", {"name": name}).json()["token"]
    for player in players:
        server.post("/api/me/seats", {"room": player.view["room"], "token": player.token}, key).raise_for_status()
    return key


def play_daily_word(server, key, days_ago=0, *, secret=None, row=1):
    """Find the secret on this row or, without it, use every row. Returns the secret."""
    date = datetime.fromtimestamp(server.clock.now() / 1000, UTC).date() - timedelta(days_ago)
    seat = server.post("/api/daily", {"game": "party", "date": date.isoformat()}, key).json()
    player = server.connect(seat["room"], seat["token"])
    for word in [*[word for word in _WORDS if word != secret][: row - 1], secret] if secret else _WORDS:
        if player.view["status"] == "playing":
            player.do("guess", word=word)
    player.until(lambda: player.view["status"] == "finished")
    events = [each["event"] for each in server.get(f"/api/games/{player.view['game_id']}").json()["events"]]
    return next(event["word"] for event in events if event["type"] == "secret_set")


def solve_daily_word(server, key, days_ago, row):
    secret = play_daily_word(server, new_person(server, "Scout"), days_ago)
    play_daily_word(server, key, days_ago, secret=secret, row=row)


def kept(page, name):
    return json.loads(page.evaluate("(name) => localStorage.getItem(`wordroom.${name}`)", name) or "null")


def is_tie(response):
    return response.url.endswith("/api/me/seats") and response.ok


def seats_of(server, key):
    return {(room["room"], room["seat"]) for room in server.get("/api/me", key).json()["rooms"]}


def choose(page, action):
    page.locator("main").get_by_role("button", name=action).click()
    return sheet(page)


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text)
