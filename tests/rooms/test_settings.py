"""A room's settings: who changes them, and what they outlast."""

import pytest


def test_settings_merge_and_outlast_a_change_of_game(server):
    table = server.table("party", 2)
    owner = table.owner
    owner.do("settings", settings={"chat": "off"})
    owner.do("settings", settings={"start": "owner"})
    owner.do("configure", game="wordde")
    assert {"chat": "off", "start": "owner", "family": False}.items() <= owner.view["settings"].items()


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({"colour": "red"}, "room.unknown_setting"),
        ({"chat": "loud"}, "room.bad_setting"),
        ({"family": 1}, "room.bad_setting"),
        ({"language": "xx"}, "room.bad_setting"),
    ],
)
def test_a_bad_setting_is_named(server, settings, kind):
    answer = server.post("/api/rooms", {"name": "Ana", "game": "party", "settings": settings}).json()
    assert (answer["kind"], answer["params"]) == (kind, {"setting": next(iter(settings))})
