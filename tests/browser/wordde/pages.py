"""The parts of a WordDe page, and ways to bring a table to the moment under test."""

from string import ascii_uppercase

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.players import unused_clue
from wordroom.languages import load_lexicon

BRIEFED = {"worddeBriefed": True}


def stage(page):
    return page.locator(".stage")


def prompt(page):
    return stage(page).locator(".prompt").get_by_role("status")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def group(within, name):
    return within.get_by_role("group", name=name, exact=True)


def field(page):
    return stage(page).get_by_role("textbox")


def key(page, letter):
    return page.locator(f".key[data-key={letter}]")


def cell(page, row, letter):
    return group(page, "Clue board").locator(f"button[aria-label^='{row}, {letter}:']")


def choice(page, letter):
    return group(page, "Your answer").locator(f"[data-letter={letter}]")


def chosen(page):
    return group(page, "Your answer").locator("[aria-pressed=true]")


def announcements(page):
    return page.get_by_role("log", name="Announcements").locator("p").filter(has_not_text="joined")


def outwait_stray_taps(page):
    """On a controlled clock, let what has replaced the keys start to take taps."""
    advance(page, 0.8)
    expect(page.locator(".hands-off")).to_have_count(0)


def answer_form(page):
    """The form, once it has come and takes taps. The page needs a controlled clock."""
    group(page, "Your answer").wait_for()
    outwait_stray_taps(page)
    return group(page, "Your answer")


def tap_word(page, word):
    for letter in word:
        key(page, letter).click()
    page.locator(".key.enter").click()


def tab_to(page, target, direction="Tab"):
    target.wait_for()
    for _ in range(40):
        if target.evaluate("(element) => element.contains(document.activeElement)"):
            return
        page.keyboard.press(direction)
    raise AssertionError(f"{direction} never reaches {target}")


def name_of(table, player):
    return next(each["name"] for each in table.watcher.view["players"] if each["seat"] == player.seat)


def in_turn_order(table):
    first = table.players.index(table.at(table.play["first"]))
    return table.players[first:] + table.players[:first]


def asking(server, players=3, round_=1, **options):
    """A table at the start of this round, and its players in the order of their turns."""
    table = server.table("wordde", players, start=True, **options)
    table.play_until("asking", round_)
    return table, in_turn_order(table)


def unseen_by(player):
    return [letter for letter in ascii_uppercase if letter not in player.play["hand"] + player.play["revealed"]]


def rogues_of(table):
    """Once every spare is out, they are the letters that nobody holds."""
    return "".join(sorted(set.intersection(*(set(unseen_by(player)) for player in table.players))))


def unused_word(table, suits):
    used = [set(clue["word"]) for clue in table.play["clues"]]
    return next(word for word in sorted(load_lexicon().guesses) if set(word) not in used and suits(word))


def next_clue(player):
    return unused_clue(player.play, player.play["hand"])
