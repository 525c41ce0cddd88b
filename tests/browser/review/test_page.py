import json

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.review.games import (
    ODD_NAMES,
    Replay,
    analysed,
    check_page,
    copied_summary,
    fetched,
    from_the_final_screen,
    game_path,
    open_analysed,
    report_of,
)


def finished(server, game="party", players=2):
    table = server.table(game, players, start=True, **({"first_host": "s1"} if game == "party" else {}))
    table.play_until("finished")
    return table


def test_the_replay_is_stepped_scrubbed_and_played_from_the_keyboard(server, devices):
    page = devices.open(game_path(finished(server)), LAPTOP, clock=True)
    replay = Replay(page)
    expect(replay.caption).to_contain_text("The game begins")
    replay.region.focus()
    for key, caption in [
        ("ArrowLeft", "The game begins"),
        ("ArrowRight", "Ana picks HOUSE."),
        ("End", "Ana wins the game!"),
        ("ArrowRight", "Ana wins the game!"),
        ("Home", "The game begins"),
    ]:
        page.keyboard.press(key)
        expect(replay.caption).to_contain_text(caption)

    replay.slider.fill("2")
    replay.show("s2")
    expect(replay.caption).to_have_text("Ben guesses TRAIN: no tiles.")

    replay.slider.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    while page.get_by_role("button", name="Pause").count():
        advance(page, 1)
    expect(replay.caption).to_contain_text("Ana wins the game!")


def test_the_summary_has_the_link_and_plain_names_and_no_word(server, devices):
    table = finished(server, players=[ODD_NAMES[0], "Ben"])
    page = devices.open(game_path(table))
    expect(Replay(page).caption).to_contain_text("The game begins")
    assert copied_summary(page).replace("\u2068", "").replace("\u2069", "").splitlines() == [
        f"Word Party: {ODD_NAMES[0]} wins!",
        f"🎩2️⃣ {ODD_NAMES[0]}: 2 points 🏆",
        "3️⃣🎩 Ben: 3 points",
        "The lowest total wins.",
        f"{ODD_NAMES[0]}, round 2",
        "⬜⬜⬜⬜⬜",
        "🟩🟩🟩🟩🟩",
        server.url + game_path(table),
    ]
    expect(page.get_by_role("dialog")).to_contain_text("Only this computer can open the link")
    check_page(page, "after-share")


def test_the_summary_links_to_the_address_that_friends_can_reach(server, devices):
    table = finished(server, "wordde", 3)
    page = devices.blank()
    page.route("**/api/server", lambda route: route.fulfill(json={"invite_url": "https://games.example/words/"}))
    with page.expect_response("**/api/server"):
        page.goto(game_path(table))
    summary = copied_summary(page)
    assert summary.endswith(f"\nhttps://games.example/words{game_path(table)}")
    assert table.play["result"]["rogues"] not in summary
    expect(page.get_by_role("dialog")).not_to_contain_text("Only this computer")


def test_each_record_is_downloaded_whole_under_a_name_of_its_own(server, devices):
    page, names = devices.blank(), set()
    for table in (finished(server), finished(server)):
        page.goto(game_path(table))
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the record").click()
        names.add(download.value.suggested_filename)
        assert json.loads(download.value.path().read_text("utf-8")) == fetched(server, table)
    assert len(names) == 2
    assert all(name.startswith("wordroom-party-") for name in names)


def test_the_replay_keeps_its_place_and_the_room_stays_in_reach(server, devices):
    table = finished(server)
    page = from_the_final_screen(server, devices, table, SMALL_PHONE)
    replay, room = Replay(page), page.get_by_role("navigation", name="Your room")
    replay.show("s2")
    replay.slider.fill("1")
    page.reload()
    expect(replay.caption).to_have_text("Ana picks a secret word.")

    page.get_by_role("button", name="Where it was won").click()
    expect(replay.caption).to_contain_text("The round is over")
    expect(replay.region.get_by_role("combobox")).to_have_value("s2")
    heading = replay.region.get_by_role("heading", name="Replay")
    assert heading.bounding_box()["y"] >= room.bounding_box()["y"] + room.bounding_box()["height"]

    table.move(table.players[1], "start")
    expect(room).to_contain_text("Your turn")
    expect(room).to_be_in_viewport()
    check_page(page, "after-called-back")
    room.get_by_role("link").click()
    expect(page.locator(".stage")).to_be_visible()
    page.go_back()
    expect(replay.caption).to_contain_text("The round is over")
    expect(replay.region.get_by_role("combobox")).to_have_value("s2")


def test_the_page_waits_out_a_restart_and_outlives_it(server, devices):
    table = finished(server)
    page = open_analysed(server, devices, table, clock=True)
    moments = page.locator(".after-moments").inner_text()
    replay = Replay(page)
    server.stop()
    replay.region.get_by_role("combobox").select_option("s2")
    expect(replay.region.get_by_role("alert")).to_contain_text("out of reach")
    check_page(page, "after-replay-offline")
    server.start()
    advance(page, 2)
    expect(replay.caption).to_contain_text("The game begins")
    page.reload()
    expect(page.locator(".after-moments")).to_have_text(moments, use_inner_text=True)


def test_an_analysis_shows_its_progress_and_can_be_tried_again_if_it_fails(server, devices):
    answer = {"json": {"progress": 0.4, "report": None}}
    table = finished(server)
    report_of(server, table)
    page = devices.blank(clock=True)
    page.route("**/analysis*", lambda route: route.fulfill(**answer))
    page.goto(game_path(table))
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "40")
    expect(Replay(page).caption).to_contain_text("The game begins")
    check_page(page, "after-analysing")

    answer.update(status=503, json={"code": "unavailable", "message": "The analysis could not be worked out"})
    advance(page, 0.5)
    expect(page.get_by_role("alert")).to_contain_text("could not be worked out")
    check_page(page, "after-analysis-failed")
    page.unroute("**/analysis*")
    page.get_by_role("button", name="Try again").click()
    analysed(page)


def test_a_game_that_cannot_be_fetched_appears_once_it_can(server, devices):
    page = devices.blank(clock=True)
    for unreachable in ("**/api/**", "**/healthz"):
        page.route(unreachable, lambda route: route.abort())
    page.goto(game_path(finished(server)))
    expect(page.get_by_role("alert")).to_contain_text("out of reach")
    check_page(page, "after-offline")
    page.unroute_all()
    advance(page, 2)
    expect(page.get_by_role("heading", name="Ana wins!")).to_be_visible()


def test_a_request_that_a_healthy_server_missed_is_made_again_unasked(server, devices):
    page = devices.blank()
    page.route("**/replay?*", lambda route: route.abort(), times=1)
    page.goto(game_path(finished(server)))
    expect(Replay(page).caption).to_contain_text("The game begins")


def test_an_unknown_address_says_so(devices):
    page = devices.open("/g/0123456789abcdef")
    expect(page.get_by_role("heading", name="No game at this address")).to_be_visible()
    check_page(page, "after-no-such-game")
