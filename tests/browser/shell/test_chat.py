from playwright.sync_api import expect

from tests.browser.clock import pause, resume
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.screens import check_screen
from tests.browser.shell.steps import banners, button, guessing, sheet


def message(page):
    return page.get_by_label("Message", exact=True)


def say(page, text):
    message(page).fill(text)
    message(page).press("Enter")


def test_chat_counts_what_is_unread_opens_on_the_team_and_keeps_its_words_to_it(server, devices):
    table = server.table("party", 3, teams=True)
    ana, ben, cleo = table.players
    for player, team in ((ana, 0), (ben, 0), (cleo, 1)):
        player.do("join_team", team=team)
    page = devices.seat(ana)
    cleo.do("chat", text="<i>Good luck</i>, you will need it")
    ben.do("chat", text="Start with CRANE", channel="team")
    button(page, "Chat, 2 unread").click()
    expect(page.get_by_label("My team")).to_be_checked()
    say(page, "Agreed")
    expect(page.locator(".chat-line p")).to_have_text(["Start with CRANE", "Agreed"])
    page.get_by_label("Everyone (1)").click()
    say(page, "We shall see")
    expect(page.locator(".chat-line:not(.pending) p")).to_have_text(
        ["<i>Good luck</i>, you will need it", "We shall see"]
    )
    check_screen(page, "chat")
    page.set_viewport_size({"width": 667, "height": 331})
    expect(page.get_by_text("We shall see", exact=True)).to_be_in_viewport(ratio=1)
    assert [line["text"] for line in cleo.sync().received("chat")][1:] == ["We shall see"]

    # The server would hang up on the second.
    for length, reason in ((501, "at most 500"), (70_000, "too long")):
        say(page, "x" * length)
        expect(sheet(page).get_by_role("alert")).to_contain_text(reason)
        expect(message(page)).to_have_value("x" * length)
    page.keyboard.press("Escape")
    expect(button(page, "Chat")).to_be_visible()


def test_messages_written_offline_look_pending_and_all_arrive_even_after_a_reload(server, devices, relay):
    table = server.table("party", 2)
    page = devices.seat(table.owner, LAPTOP, via=relay)
    say(page, "Hello")
    expect(page.locator(".chat-line:not(.pending) p")).to_have_text(["Hello"])
    relay.stall()
    relay.cut()
    expect(banners(page)).to_contain_text("Connection lost")
    expect(button(page, "🔥")).to_be_disabled()
    say(page, "Hello")
    say(page, "Anyone there?")
    message(page).fill("Half a thou")
    expect(page.locator(".chat-line.pending p")).to_have_text(["Hello", "Anyone there?"])
    check_screen(page, "chat-offline", [LAPTOP])

    relay.mend()
    page.reload()
    expect(page.locator(".chat-line:not(.pending) p")).to_have_text(["Hello", "Hello", "Anyone there?"])
    expect(page.locator(".chat-line.pending")).to_have_count(0)
    expect(message(page)).to_have_value("Half a thou")


def test_a_call_and_a_reaction_reach_the_owner(server, devices):
    table = guessing(server)
    ana, ben = devices.seat(table.owner, clock=True), devices.seat(table.players[1])
    button(ben, "React").click()
    check_screen(ben, "reaction-bar", [SMALL_PHONE, PHONE])
    pause(ana)  # both would soon fade
    button(ben, "🔥").click()
    expect(ana.locator(".reactions")).to_have_text("Ben🔥")
    button(ben, "Chat").click()
    button(ben, "Call the owner, Ana").click()
    expect(ana.locator(".toast")).to_contain_text("Ben is calling you")
    resume(ana)
    check_screen(ana, "called", [PHONE])
