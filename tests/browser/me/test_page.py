"""The Me page."""

import json

from playwright.sync_api import expect

from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE
from tests.browser.me.steps import choose, expect_heading, kept, new_person, seats_of, solve_daily_word
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, sheet

SIZES = [SMALL_PHONE, PHONE, SHORT_LAPTOP]


def test_it_shows_the_figures_and_can_rename_and_export(server, devices):
    table = server.table("party", 2, start=True, host="computer", rounds=1)
    key = new_person(server, "Ana", table.owner)
    table.play_until()
    for days_ago, row in ((0, 3), (5, 3), (6, 4)):
        solve_daily_word(server, key, days_ago, row)
    page = devices.open("/", kept={"person": key})
    page.get_by_role("link", name="Me", exact=True).click()
    word = page.get_by_role("region", name="Daily word")
    expect(word.locator("dd")).to_have_text(["1", "1", "3", "3"])
    expect(word.get_by_role("cell")).to_have_text(["0", "0", "2", "1", "0", "0"])
    games = page.get_by_role("region", name="Past games")
    expect(games.locator("dd")).to_contain_text(["of 1"])
    expect(games.get_by_role("link")).to_have_count(4)
    expect(page.get_by_role("navigation", name="Your rooms")).to_contain_text(table.room)
    check_screen(page, "me", SIZES)

    name = choose(page, "Change name").get_by_label("Your name")
    name.fill(" ")
    name.press("Enter")
    expect(sheet(page).get_by_role("alert")).to_be_visible()
    name.fill("Annie")
    name.press("Enter")
    expect_heading(page, "Annie")
    with page.expect_download() as download:
        choose(page, "Export")
    exported = json.loads(download.value.path().read_text("utf-8"))
    assert (exported["name"], len(exported["records"])) == ("Annie", 4)

    page.get_by_role("link", name="Privacy").click()
    expect(page.get_by_role("article")).to_contain_text("Backups made before an erasure")
    check_screen(page, "privacy", SIZES)


def test_a_link_asks_before_it_merges_and_the_new_phone_can_sign_the_old_one_out(server, devices, invite_url):
    first, second = server.table("party", 1), server.table("wordde", 1)
    key, other = new_person(server, "Ana", first.owner), new_person(server, "Annie", second.owner)
    old = devices.open("/me", kept={"person": key})
    with old.expect_request("**/api/qr") as drawn:
        expect(choose(old, "Move to a new phone")).to_contain_text(key)
    assert drawn.value.post_data_json == {"text": f"{invite_url}me#key={key}"}
    check_screen(old, "me-move", SIZES)

    new = devices.seat(second.owner, kept={"person": other})
    new.goto(f"/me#key={key}")
    expect(sheet(new)).to_contain_text("Are you Ana?")
    assert new.url == f"{server.url}/me"
    new.reload()
    expect(sheet(new)).to_contain_text("played here as Annie")
    check_screen(new, "me-offer", SIZES)
    button(sheet(new), "Cancel").click()
    assert (kept(new, "person"), seats_of(server, key)) == (other, {(first.room, "s1")})

    field = choose(new, "Enter a key").get_by_label("Your key")
    field.fill("BCDF-é")
    field.press("Enter")
    expect(sheet(new).get_by_role("alert")).to_contain_text("belongs to nobody")
    field.fill(key.lower().replace("-", " "))
    field.press("Enter")
    button(sheet(new), "Yes, it is my key").click()
    expect_heading(new, "Ana")
    expect(new.get_by_role("navigation", name="Your rooms").get_by_role("link")).to_have_count(2)

    button(choose(new, "Sign out other devices"), "Sign them out").click()
    expect(new.locator(".toast")).to_contain_text("signed out")
    assert seats_of(server, kept(new, "person")) == {(first.room, "s1"), (second.room, "s1")}
    assert server.connect(second.room, kept(new, "seats")[0]["token"]).view["you"] == "s1"
    old.reload()
    expect_heading(old, "Nothing here yet")
    assert kept(old, "person") is None


def test_erasing_asks_first_then_clears_the_device_and_the_rooms_chat(server, devices):
    table = server.table("party", 2)
    ben = table.at("s2")
    key = new_person(server, "Ben", ben)
    ana = devices.seat(table.owner, SHORT_LAPTOP)
    ben.do("chat", text="my address")
    table.owner.do("chat", text="hello")
    expect(ana.locator(".side")).to_contain_text("my address")
    room_tab = devices.seat(ben, SHORT_LAPTOP, kept={"person": key})
    room_tab.locator(".side").get_by_role("textbox").fill("a draft")
    page = room_tab.context.new_page()
    page.goto("/me")

    asking = choose(page, "Erase")
    check_screen(page, "me-erase", SIZES)
    page.context.set_offline(True)
    button(asking, "Erase for good").click()
    expect(asking.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    assert {cookie["name"] for cookie in page.context.cookies()} == {"wordroom_person", "wordroom_seat"}
    button(asking, "Erase for good").dblclick()
    expect_heading(page, "You have been erased")
    check_screen(page, "me-erased", [SMALL_PHONE])

    assert server.get("/api/me", key).json()["code"] == "bad_token"
    assert page.context.cookies() == []
    expect(room_tab.locator(".home")).to_be_visible()
    left = room_tab.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not [each for each in ("Ben", "a draft", key, ben.token, table.room) if each in left]
    expect(ana.locator(".side")).to_contain_text("erased their name and chat")
    expect(ana.locator(".side")).to_contain_text("hello")
    expect(ana.locator(".side")).not_to_contain_text("my address")
    expect(ana.locator(".side")).not_to_contain_text("Ben")


def test_an_erasure_whose_answer_was_lost_is_finished_after_a_reload(server, devices):
    page = devices.open("/me", kept={"person": new_person(server, "Ana"), "name": "Ana"})
    asking = choose(page, "Erase")
    page.route("**/api/me", lambda route: (route.fetch(), route.abort()), times=1)
    button(asking, "Erase for good").click()
    expect(asking.get_by_role("alert")).to_be_visible()
    page.reload()
    expect_heading(page, "This device is cleared")
    assert (kept(page, "name"), page.context.cookies()) == ("", [])
