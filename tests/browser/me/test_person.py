"""The device's person, and the seats that become theirs."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, room_path
from tests.browser.me.steps import expect_heading, is_tie, kept, new_person, seats_of
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, from_menu, guessing, join_as, sheet


def test_first_play_makes_a_person_who_outlasts_storage_and_is_not_the_second_player(server, devices):
    room = server.table("party", 1).room
    page = devices.open("/me")
    expect_heading(page, "Nothing here yet")
    page.goto(room_path(room))
    expect(page.get_by_label("Your name")).to_be_visible()
    assert kept(page, "person") is None

    with page.expect_response(is_tie):
        join_as(page, "Ben")
    key = kept(page, "person")
    button(page, "Not Ben?").click()
    button(page, "Add a second player instead").click()
    join_as(page, "Cy")
    expect(page.locator(".person")).to_have_count(3)
    page.goto("/me")
    expect_heading(page, "Ben")
    assert seats_of(server, key) == {(room, "s2")}
    assert kept(page, "name") == "Ben"

    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.goto("/")
    expect(page.get_by_role("navigation", name="Your rooms")).to_contain_text(room)
    assert (kept(page, "person"), kept(page, "name")) == (key.replace("-", ""), "Ben")


def test_seats_from_release_1_become_the_persons_but_for_a_second_players(server, devices):
    first, second = server.table("party", 2), server.table("wordde", 2)
    held = [(first, "s2", "Ben"), (first, "s1", "Ana"), (second, "s1", "Ana")]
    seats = [{"room": at.room, "seat": seat, "token": at.at(seat).token, "name": name} for at, seat, name in held]
    page = devices.open("/me", kept={"seats": seats})
    expect_heading(page, "Ana")
    assert seats_of(server, kept(page, "person")) == {(first.room, "s1"), (second.room, "s1")}


def test_a_new_phone_opens_the_persons_seat_and_keeps_it_through_a_sign_out(server, devices):
    table = guessing(server)
    key = new_person(server, "Ben", table.at("s2"))
    page = devices.open("/", SMALL_PHONE, kept={"person": key})
    link = page.get_by_role("navigation", name="Your turn").get_by_role("link")
    expect(link).to_contain_text(table.room)
    check_screen(page, "my-rooms", [SMALL_PHONE])
    link.click()
    from_menu(page, "Your rejoin code")
    sheet(page).get_by_role("button", name="devices").click()
    with page.expect_response(is_tie):
        button(sheet(page), "Sign out other devices").click()
    assert seats_of(server, key) == {(table.room, "s2")}

    dead = {"room": table.room, "seat": "s2", "token": table.at("s2").token, "name": "Ben"}
    laptop = devices.open(room_path(table.room), kept={"person": key, "seats": [dead]})
    expect(laptop.locator(".stage")).to_be_visible()
    assert [seat["token"] for seat in kept(laptop, "seats")] == [kept(page, "seats")[0]["token"]]
