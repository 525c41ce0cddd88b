from itertools import islice, product

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, sheet

SPELLINGS = (
    "Week 12 spellings\n\n1. Beach\n2. words\n3. cat\n4. because\n5. beach\n6. ice cream\n7. frend\n8. <b>x</b>\n"
)


def made_up_words(count):
    return ["".join(letters) for letters in islice(product("BCDFGH", repeat=5), count)]


def paste(field, text):
    """Playwright's `fill` takes many seconds over thousands of lines."""
    field.evaluate("(field, text) => { field.value = text; field.dispatchEvent(new Event('input')); }", text)


def saved(server, table):
    return server.get(f"/api/rooms/{table.room}/words", table.owner.token).json()["words"]


def test_a_pasted_list_is_explained_survives_a_reload_and_is_the_owners_alone(server, devices):
    table = server.table("party", 2, host="computer", secrets="list")
    ana, ben = devices.seat(table.owner, SMALL_PHONE), devices.seat(table.players[1])
    button(ana.locator(".start-bar"), "Add words").click()
    text = ana.get_by_label("Paste your list")
    text.fill(SPELLINGS)
    expect(sheet(ana).get_by_role("status")).to_have_text("3 words taken, 6 skipped")
    expect(ana.get_by_role("region", name="Taken")).to_contain_text("BEACH WORDS FREND")
    expect(ana.get_by_role("region", name="Check the spelling")).to_contain_text("FREND")
    expect(ana.get_by_role("region", name="Skipped").get_by_role("listitem")).to_contain_text(
        ["Week 12", "cat has fewer than 5 letters", "because has more", "already on", "is a phrase", "<b>x</b>"]
    )
    check_screen(ana, "word-list")

    ana.reload()
    row = ana.get_by_role("group", name="Word list")
    expect(row).to_contain_text("not saved yet")
    button(row, "Add words").click()
    expect(text).to_have_value(SPELLINGS)
    button(ana, "Save the list").click()
    expect(row).to_contain_text("3 words, which only you can see")
    expect(row).not_to_contain_text("not saved yet")
    assert sorted(saved(server, table)) == ["BEACH", "FREND", "WORDS"]
    theirs = ben.get_by_role("group", name="Word list")
    expect(theirs).to_contain_text("3 words, which only the owner can see")
    expect(theirs.get_by_role("button")).to_have_count(0)
    assert "FREND" not in ben.content()

    button(row, "Edit the list").click()
    expect(sheet(ana).get_by_role("status")).to_have_text("3 words taken")
    text.fill('["words", "world"]')
    button(ana, "Save the list").click()
    expect(row).to_contain_text("2 words")
    button(row, "Edit the list").click()
    text.fill("")
    button(ana, "Remove the list").click()
    expect(theirs).to_contain_text("no words")


def test_the_longest_list_is_saved_and_a_longer_one_is_refused_and_kept(server, devices):
    table = server.table("party", 1, host="computer", secrets="list")
    page = devices.seat(table.owner, SMALL_PHONE)
    button(page.locator(".start-bar"), "Add words").click()
    text, save = page.get_by_label("Paste your list"), button(page, "Save the list")
    for pasted, reason in ((", ".join(made_up_words(2001)), "2,001 words"), ("house, " * 40_000, "bytes")):
        paste(text, pasted)
        expect(sheet(page).get_by_role("alert")).to_contain_text(reason)
        expect(sheet(page).get_by_role("alert")).to_contain_text("This list is too long")
        expect(save).to_be_disabled()
        assert text.input_value() == pasted

    words = made_up_words(2000)
    paste(text, "\n".join(f"{number}. {word}" for number, word in enumerate(words, 1)))
    save.click()
    expect(page.get_by_role("group", name="Word list")).to_contain_text("2,000 words")
    assert sorted(saved(server, table)) == words
    button(page, "Edit the list").click()
    expect(sheet(page).get_by_role("status")).to_have_text("2,000 words taken")
