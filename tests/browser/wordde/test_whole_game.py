from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, room_path
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    answer_form,
    button,
    choice,
    chosen,
    field,
    group,
    prompt,
    stage,
    tab_to,
    tap_word,
)
from tests.players import unused_clue


def hand_on(page):
    return "".join(page.get_by_role("img", name="Your agents").text_content().split())


def test_three_friends_play_from_the_home_page_to_the_final_scores_one_by_keyboard_alone(server, devices):
    ana = devices.open("/", SMALL_PHONE, clock=True)
    ana.get_by_role("region", name="WordDe Challenge").get_by_role("button", name="Create a room").click()
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Room name (optional)").fill("friday")
    button(ana, "Create room").click()
    expect(ana.get_by_text("The deducing is all yours")).to_be_visible()
    pages = {"Ana": ana}
    for name, size in (("Ben", LAPTOP), ("Cleo", PHONE)):
        page = pages[name] = devices.open(room_path("friday"), size, clock=True)
        tab_to(page, page.get_by_label("Your name"))
        page.keyboard.type(f"{name}\n")
        expect(page.get_by_role("radio", name="Facts")).to_be_disabled()
    ben, cleo = pages["Ben"], pages["Cleo"]
    button(ana, "Start").click()

    hands = {name: hand_on(page) for name, page in pages.items()}
    watcher = server.connect("friday")
    names = {player["seat"]: player["name"] for player in watcher.view["players"]}

    def give_clue():
        name, given = names[watcher.play["waiting"][0]], len(watcher.play["clues"])
        page, word = pages[name], unused_clue(watcher.play, hands[name])
        expect(prompt(page)).to_contain_text("Your turn" if watcher.play["round"] else "Open with")
        expect(field(page)).to_have_value("")
        if page is ana and watcher.play["round"] == 1:
            tap_word(ana, word)
        else:
            page.keyboard.type(f"{word.lower()}\n")
        watcher.until(lambda: len(watcher.play["clues"]) > given)
        assert watcher.play["clues"][-1]["word"] == word

    for round_ in (4, 5, 6):
        while watcher.play["phase"] != "answering":
            give_clue()
        held = "".join(hands.values()) + watcher.play["revealed"]
        rogues = [letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if letter not in held]
        for page, letters in ((ana, rogues[:1] + list(hands["Ben"][:2])), (cleo, hands["Ana"][:3])):
            answer_form(page)
            for letter in letters:
                choice(page, letter).click()
            button(page, "Seal my answer").click()
            if round_ == 6:
                button(page, "Seal anyway").click()
        answer_form(ben)
        ben.keyboard.type("".join(rogues))
        if round_ == 6:
            tab_to(ben, ben.get_by_role("radiogroup", name="Whose letters to name"))
            ben.keyboard.press("ArrowDown")
            ben.keyboard.type(hands["Ana"])
        tab_to(ben, button(ben, "Seal my answer"))
        ben.keyboard.press("Enter")
        if round_ == 6:
            tab_to(ben, button(ben, "Seal anyway"))
            ben.keyboard.press("Enter")
        watcher.until(lambda: watcher.play["phase"] != "answering")

    expect(ben.get_by_role("heading", name="You win!")).to_be_visible()
    expect(ana.get_by_role("heading", name="Ben wins!")).to_be_visible()
    expect(group(cleo, "Final scores").locator(".wordde-total")).to_have_text(["77 points", "21 points", "0 points"])
    expect(ben.locator("details[open] td:last-child")).to_have_text(["+12", "+21", "+30", "+14", "+0"])
    expect(group(cleo, "The deal").get_by_role("img", name=", ".join(hands["Ben"]))).to_be_visible()
    check_screen(ben, "wordde-won")


def test_a_newcomer_has_hints_and_plays_to_the_end_against_bots(server, devices):
    page = devices.open("/", SMALL_PHONE, clock=True)
    page.get_by_role("region", name="WordDe Challenge").get_by_role("button", name="Play now").click()
    expect(group(page, "Player board").get_by_role("listitem")).to_have_count(2)
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-first-opening")

    watcher = server.connect(page.url.rsplit("/", 1)[1])
    assert watcher.play["options"]["assist"] == "hints"
    for round_ in range(7):
        expect(stage(page)).to_contain_text(f"Round {round_} of 6" if round_ else "Opening")
        expect(prompt(page)).to_contain_text("Your turn" if round_ else "Open with")
        field(page).fill(unused_clue(watcher.sync().play, hand_on(page)))
        page.locator(".key.enter").click()
        if round_ >= 4:
            form = answer_form(page)
            while chosen(page).count() < 3:
                form.locator("[aria-pressed=false]:not(:has(.own, .spare))").first.click()
            page.keyboard.press("Enter")
            page.get_by_role("dialog").get_by_role("button", name="Seal").click()
    expect(group(page, "Final scores").locator("summary")).to_have_count(3)
