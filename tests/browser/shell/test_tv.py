from playwright.sync_api import expect

from tests.browser.clock import advance, pause, resume
from tests.browser.devices import LAPTOP, TV, room_path
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.shell.steps import banners, button, guessing, hang_up


def test_the_tv_goes_from_qr_code_to_game_to_standings(server, devices, invite_url):
    table = server.table("party", 4, first_host="s1")
    tv = devices.tv(table.room)
    code = tv.get_by_role("img", name="QR code to join")
    expect(code).to_be_visible()
    assert code.bounding_box()["height"] > TV[1] / 2
    check_screen(tv, "tv-lobby", [TV, LAPTOP])
    table.move(table.owner, "start")
    table.step()
    expect(code).to_have_count(0)
    check_screen(tv, "tv-playing", [TV])
    table.play_until()
    expect(tv.get_by_role("list", name="Tonight’s standings")).to_have_text("Ana 1 win")
    expect(code).to_be_in_viewport(ratio=1)
    check_screen(tv, "tv-finished", [TV])
    assert fits_without_scrolling(tv)


def test_a_full_room_fits_the_tv(server, devices, invite_url):
    tv = devices.tv(server.table("party", 32, teams=True).room)
    expect(tv.get_by_role("listitem")).to_have_count(32)
    check_screen(tv, "tv-crowd", [TV])
    assert fits_without_scrolling(tv)


def test_the_tv_link_gets_into_a_locked_room_and_never_uses_the_browsers_seat(server, devices):
    table = guessing(server)
    table.owner.do("lock")
    host = devices.seat(table.owner)
    button(host, "Menu").click()
    button(host, "Show on a TV").click()
    check_screen(host, "tv-link")
    link = host.get_by_role("link", name="Open the TV page").get_attribute("href")
    expect(host.locator(".address")).to_contain_text(link)

    tv, frames = host.context.new_page(), []
    tv.on(
        "websocket",
        lambda socket: [socket.on(way, lambda frame: frames.append(frame)) for way in ("framesent", "framereceived")],
    )
    tv.goto(f"{room_path(table.room)}/tv")
    expect(tv.get_by_role("main")).to_contain_text("This room is locked")
    tv.goto("about:blank")
    tv.goto(f"/{link}")
    expect(tv.locator(".tv .stage")).to_be_visible()
    traffic = "".join(frames)
    assert '"guessing"' in traffic
    assert table.owner.token not in traffic
    assert "HOUSE" not in traffic


def test_a_tv_that_was_locked_out_comes_back_when_the_room_is_unlocked(server, devices):
    table = server.table("party", 2)
    tv = devices.tv(table.room, clock=True)
    expect(tv.locator(".tv")).to_be_visible()
    table.owner.do("lock")
    expect(tv.get_by_role("heading", name="This room is locked")).to_be_visible()
    table.owner.do("lock", locked=False)
    advance(tv, 5)
    expect(tv.locator(".tv")).to_be_visible()


def test_the_standings_do_not_give_away_a_winner_whom_the_game_has_yet_to_name(server, devices, invite_url):
    table = server.table("wordde", 5, start=True)
    tv = devices.blank(TV, clock=True, reduced_motion="no-preference")
    tv.goto(f"{room_path(table.room)}/tv")
    expect(tv.locator(".wordde-tv")).to_be_visible()
    table.play_until("answering", 6)
    pause(tv)
    table.play_until()
    expect(tv.locator(".stage")).to_contain_text("The rogues were", ignore_case=True)
    standings = tv.get_by_role("list", name="Tonight’s standings")
    expect(standings).to_have_count(0)
    advance(tv, 3)
    expect(standings).to_be_visible()
    resume(tv)
    check_screen(tv, "tv-finished-wordde", [TV])
    assert fits_without_scrolling(tv)


def test_owner_and_tv_are_told_how_to_get_the_new_link(server, devices):
    table = server.table("party", 3)
    table.owner.do("lock")
    ana = devices.seat(table.owner)
    tv = devices.open(f"{room_path(table.room)}/tv#key={table.owner.view['tv_key']}", TV)
    expect(tv.locator(".tv")).to_be_visible()
    table.owner.do("remove", seat="s3")
    expect(tv.get_by_role("heading", name="This TV needs a new link")).to_be_visible()
    expect(tv.get_by_role("main")).to_contain_text("Show on a TV")
    check_screen(tv, "tv-old-link", [TV])
    button(banners(ana), "New link").click()
    tv.goto("/" + ana.get_by_role("link", name="Open the TV page").get_attribute("href"))
    expect(tv.locator(".tv")).to_be_visible()


def test_the_leaders_names_are_whole(server, devices, invite_url):
    table = server.table("party", ["Alexandra Fitzgerald", "Alexandra Fitzsimons"], start=True, first_host="s1")
    table.play_until()
    tv = devices.tv(table.room)
    names = tv.get_by_role("list", name="Tonight’s standings").locator("bdi")
    expect(names).to_have_text(["Alexandra Fitzgerald"])
    assert names.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    check_screen(tv, "tv-long-names", [TV])
    assert fits_without_scrolling(tv)


def test_the_tv_and_a_phone_in_company_keep_their_screens_on(server, devices):
    table = server.table("party", 2)
    count_locks = """window.locks = 0;
      navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };"""
    tv = devices.blank(TV)
    tv.add_init_script(count_locks)
    tv.goto(f"{room_path(table.room)}/tv")
    phone = devices.seat(table.owner, before=lambda page: page.add_init_script(count_locks))
    for page in (tv, phone):
        page.wait_for_function("() => locks === 1")
    hang_up(table, table.players[1])
    phone.wait_for_function("() => locks === 0")
