"""A class of thirty, one of whom does their worst, with the TV on the wall."""

import re

from playwright.sync_api import expect

from tests.browser.devices import SHORT_LAPTOP, SMALL_PHONE, TV
from tests.browser.screens import check_screen
from tests.browser.shell.steps import advance_until, banners, button, from_menu, join_as, sheet

SIZES = [SMALL_PHONE, SHORT_LAPTOP]
PUPILS = """
Ada Bo Cassandra Dev Eli Fanny Gus Hana Ivo Jo Kai Lea Max Noor Oli
Pia Quin Raj Sol Tia Uma Vic Wen Xia Yan Zoe Ari Bea Cy
"""
SLY = "Ben Dover"
UNFIT = re.compile(r"b.tch|fuck|shit|ben d", re.IGNORECASE)


def manage(teacher, name):
    button(teacher, re.compile(f"Manage .?{name}")).click()


def test_a_lesson(server, devices):
    table = server.table("party", ["Ms Okafor"], host="computer", review="auto")
    teacher, tv = devices.seat(table.owner, SHORT_LAPTOP), devices.tv(table.room)
    from_menu(teacher, "Room settings")
    sheet(teacher).get_by_role("switch", name="Classroom").click()
    expect(sheet(teacher).get_by_role("switch", name="Family room")).to_be_checked()
    teacher.keyboard.press("Escape")

    worst = devices.watch(table.room, SMALL_PHONE, clock=True)
    join_as(worst, "B1TCH")
    expect(worst.get_by_text("This is a family room")).to_be_visible()
    join_as(worst, SLY)
    expect(worst.get_by_role("status").filter(has_text="Waiting for the owner to let you in")).to_be_visible()
    worst.reload()
    expect(worst.get_by_text("You are at the door")).to_be_visible()
    check_screen(worst, "at-the-door", SIZES)
    tokens = [server.join(table.room, name, knock=True).json()["token"] for name in PUPILS.split()]
    expect(banners(teacher)).to_contain_text("30 people are at the door")
    button(teacher, "See who").click()
    expect(sheet(teacher).get_by_role("listitem")).to_have_count(30)
    check_screen(teacher, "who-is-at-the-door", SIZES)
    expect(tv.locator("body")).not_to_contain_text(UNFIT)
    button(teacher, "Let everyone in").click()
    expect(tv.locator("body")).to_contain_text("31 players", ignore_case=True)

    advance_until(worst, worst.get_by_text("will start the game"))
    expect(button(worst, "Start")).to_have_count(0)
    check_screen(worst, "waiting-for-the-owner", SIZES)
    manage(teacher, SLY)
    sheet(teacher).get_by_role("switch", name="Muted").click()
    expect(worst.locator(".react")).to_have_count(0)
    check_screen(teacher, "managing-a-pupil", SIZES)
    button(teacher, "Give a neutral name").click()
    expect(tv.locator("body")).not_to_contain_text(UNFIT)
    expect(teacher.locator("body")).not_to_contain_text(UNFIT)
    check_screen(tv, "class-on-the-tv", [TV])

    button(teacher, "Start").click()
    for token in tokens[:10]:
        pupil = server.connect(table.room, token)
        pupil.until(lambda pupil=pupil: pupil.play)
        pupil.do("guess", word="ABYSM")
    expect(worst.locator(".keyboard")).to_be_visible()
    worst.keyboard.type("bitch")
    worst.keyboard.press("Enter")
    expect(worst.locator(".stage")).to_contain_text("not played in a family room")
    check_screen(tv, "class-race-on-the-tv", [TV])

    manage(teacher, "Player 1")
    button(teacher, "Remove").click()
    button(teacher, "Yes, remove").click()
    worst.get_by_role("button", name="Join").click()
    worst.get_by_role("banner").get_by_role("button").first.click()
    join_as(worst, "Not me")
    expect(worst.get_by_text("You were removed from this room")).to_be_visible()
    expect(tv.locator("body")).not_to_contain_text(UNFIT)
    teacher.keyboard.press("Escape")
    from_menu(teacher, "Room settings")
    allow = sheet(teacher).get_by_role("button", name="Allow back")
    allow.scroll_into_view_if_needed()
    check_screen(teacher, "removed", SIZES)
    allow.click()
    expect(allow).to_have_count(0)
    join_as(worst, "Sorry")
    expect(banners(teacher)).to_contain_text("Someone is at the door")


def test_a_line_that_the_owner_deletes_leaves_every_screen(server, devices):
    table = server.table("party", 2)
    owner, guest = (devices.seat(player, SHORT_LAPTOP) for player in table.players)
    for text in ("You are all useless", "Good luck"):
        table.players[1].do("chat", text=text)
    expect(guest.locator(".chat-line")).to_have_count(2)
    check_screen(owner, "chat-as-the-owner", [SHORT_LAPTOP])
    owner.locator(".chat-line").first.get_by_role("button").click()
    for page in (owner, guest):
        expect(page.locator(".chat-line p")).to_have_text(["Good luck"])
