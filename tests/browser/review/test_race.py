"""The page of a finished race."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.review.games import (
    ODD_NAMES,
    Replay,
    analysed,
    check_page,
    copied_summary,
    from_the_final_screen,
    game_path,
    open_analysed,
    report_of,
    unfold,
)

MISSES = ["MOIST", "CLIMB", "FJORD", "GLYPH", "VOUCH", "JUMPY"]


def race(server, players, secret="BAKED", **options):
    table = server.table("party", players, host="computer", secrets="list", **options)
    table.move(table.owner, "set_words", text=secret)
    table.move(table.owner, "start")
    return table


def play(table, boards):
    for player, words in boards.items():
        for word in words:
            table.move(player, "guess", word=word)


def test_a_race_of_forty_puts_the_reader_first_and_nobody_last(server, devices):
    names = ["Ana", "Zed", "Yan", *(f"Pupil {number}" for number in range(37))]
    table = race(server, names, rounds=2)
    ana, zed, yan, *pupils = table.players
    for idle in pupils[6:]:
        idle.close()
    for last in (False, True):
        front = {pupil: [*MISSES[: 1 + place // 2], "BAKED"] for place, pupil in enumerate(pupils[:6])}
        play(table, {yan: ["BAKED"], ana: [*MISSES[:4], "BAKED"], **front, zed: MISSES[:1]})
        table.move(zed, "give_up")
        table.move(ana, "end_round")
        if not last:
            table.move(ana, "next_round")
    page = from_the_final_screen(server, devices, table, SMALL_PHONE)

    expect(page.get_by_role("heading", level=1)).to_have_text("Yan wins!")
    placed = page.get_by_role("list", name="Final scores").get_by_role("listitem")
    expect(placed).to_contain_text(["1Yan", "2Pupil 0", "2Pupil 1", "4Pupil 2", "4Pupil 3", "8Ana"])
    expect(placed).to_have_count(6)
    expect(page.locator(".after .name", has_text="Zed").locator("visible=true")).to_have_count(0)
    expect(page.locator(".after-moments")).not_to_contain_text("Zed")
    expect(page.locator(".after-ratings tbody").first).to_contain_text("Ana")
    expect(page.locator(".after-guesses h4")).to_contain_text(["Ana", "Yan"])
    expect(page.locator(".after-facts")).to_contain_text("8 of 40 found it. Ana found it on row 5.")
    expect(page.locator(".party-meaning")).to_contain_text("BAKE")

    replay = Replay(page)
    expect(replay.region.get_by_role("combobox")).to_have_value(ana.seat)
    captions = replay.captions(ana.seat)
    assert captions[:3] == ["The race begins.", "The computer picks a secret word.", "Ana guesses MOIST: no tiles."]
    assert [caption for caption in captions if "Pupil" in caption or "Zed" in caption] == []
    assert "The room’s owner calls time on the round." in captions
    page.locator(".after-guesses").nth(1).get_by_role("button").click()
    expect(replay.caption).to_have_text("Yan finds BAKED on row 1!")
    replay.slider.fill("12")
    check_page(page, "after-race")

    page.locator(".after-others summary").click()
    others = page.locator(".after-others li")
    expect(others.locator(".name")).to_have_text([*(f"Pupil {number}" for number in range(4, 37)), "Zed"])
    expect(others.locator(".after-place")).to_have_text([""] * 34)

    board = ["⬜⬜⬜⬜⬜", "⬜⬜⬜⬜🟨", "⬜⬜⬜⬜🟩", "⬜⬜⬜⬜⬜", "🟩🟩🟩🟩🟩"]
    assert copied_summary(page).splitlines()[:-1] == [
        "Word Party: Yan wins!",
        "40 played.",
        "5️⃣5️⃣ Ana: 10 points",
        "The lowest total wins.",
        *["Ana, round 1", *board, "Ana, round 2", *board],
    ]
    check_page(page, "after-race-share")

    stranger = analysed(devices.open(game_path(table)))
    stranger.get_by_label("Whose boards come first").select_option(label="Zed")
    stranger.reload()
    expect(stranger.locator(".after-guesses h4").first).to_contain_text("ZedGave up · 7 points")
    stranger.get_by_label("Look at another board").select_option(label="Pupil 9")
    expect(stranger.locator(".after-guesses h4")).to_contain_text(["Zed", "Pupil 9"])


def test_the_readers_own_boards_are_shown_while_the_rest_are_analysed(server, devices):
    table = race(server, 3, rounds=1)
    play(table, dict.fromkeys(table.players, ("MOIST", "BAKED")))
    whole = report_of(server, table)
    own = table.owner.play["side"]
    rounds = [{**each, "boards": [each["boards"][own]]} for each in whole["rounds"]]
    preview = {"progress": 0.3, "report": None, "preview": {**whole, "moments": [], "rounds": rounds}}
    page = devices.seat(table.owner)
    page.route(f"**/analysis?seat={table.owner.seat}", lambda route: route.fulfill(json=preview))
    page.locator(f"a.button[href='{game_path(table)[1:]}']").click()
    expect(page.locator(".after-guesses h4")).to_contain_text(["Ana"])
    expect(page.locator(".after-ratings")).to_contain_text("still being worked out")
    expect(page.locator(".after-ratings")).not_to_contain_text("Sharpest")
    page.unroute_all()
    expect(page.locator(".after-guesses")).to_have_count(3)


def test_one_who_races_alone_in_hard_mode_is_measured_against_the_words(server, devices):
    table = race(server, 1, rounds=2, hard=True)
    play(table, {table.owner: ["MOIST", "BAKED"]})
    table.move(table.owner, "next_round")
    table.move(table.owner, "give_up")
    page = open_analysed(server, devices, table, kept={"colourBlind": True})
    expect(page.get_by_role("heading", level=1)).to_have_text("Ana found 1 of 2 words!")
    expect(page.locator(".after-headline")).to_contain_text("Race of 2 rounds · Hard mode · The room’s word list")
    moments = report_of(server, table)["moments"]
    expect(page.locator(".after-moments p")).to_have_text([moment["text"] for moment in moments])
    assert Replay(page).captions()[-4:] == [
        "Clean boards for round 2.",
        "The computer picks BAKED.",
        "Ana gives up this round.",
        "The round is over: the word was BAKED.",
    ]
    unfold(page)
    expect(page.locator(".after-facts").last).to_contain_text("Ana gave up.")
    expect(page.locator(".after-method")).to_contain_text("that hard mode allowed")
    check_page(page, "after-race-alone")
    assert copied_summary(page).splitlines()[-4:-1] == ["Ana, round 1", "⬜⬜⬜⬜⬜", "🟦🟦🟦🟦🟦"]


def test_a_fixed_host_is_named_and_has_no_score(server, devices):
    table = server.table("party", ["Miss Hill", *ODD_NAMES], host="fixed", rounds=1, start=True)
    host, *pupils = table.players
    table.move(host, "secret", word="HOUSE")
    play(table, {pupil: [*MISSES[:place], "HOUSE"] for place, pupil in enumerate(pupils)})
    page = open_analysed(server, devices, table)
    expect(page.locator(".after-headline")).to_contain_text("Hosted by Miss Hill")
    expect(page.locator(".after-scores li")).to_have_count(5)
    expect(page.locator(".after-scores")).not_to_contain_text("Miss Hill")
    expect(page.locator(".after-ratings")).not_to_contain_text("Miss Hill")
    assert Replay(page).captions()[0] == "The race begins. Miss Hill thinks of a word."
    check_page(page, "after-race-hosted")
