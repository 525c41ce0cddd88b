"""What a person does, and sees, on Word Party's pages."""

from playwright.sync_api import expect


def begin(server, players=3, secret="FLOAT", **options):
    """A game in which the first player hosts, and has set the secret unless that is None."""
    return _start(server.table("party", players, **options), secret)


def begin_in_teams(server, teams, secret="FLOAT", **options):
    """As `begin`, with a player for each of these team numbers."""
    table = server.table("party", len(teams), teams=True, **options)
    for player, team in zip(table.players, teams, strict=True):
        table.move(player, "join_team", team=team)
    return _start(table, secret)


def begin_race(server, players, secret="BAKED", **options):
    """A race against the computer, which has only this word to draw."""
    table = server.table("party", players, host="computer", secrets="list", **options)
    table.move(table.owner, "set_words", text=secret)
    table.move(table.owner, "start")
    return table


def _start(table, secret):
    table.move(table.owner, "configure", options={"first_host": table.owner.seat})
    table.move(table.owner, "start")
    if secret:
        table.move(table.owner, "secret", word=secret)
    return table


def guess(table, player, *words):
    for word in words:
        table.move(player, "guess", word=word)


def prompt(page):
    return page.locator(".party > .prompt [role=status]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page):
    return page.locator(".word-input input")


def type_word(page, word):
    expect(field(page)).to_be_editable()
    expect(field(page)).to_have_value("")
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def tap_word(page, word):
    expect(field(page)).to_have_value("")
    for letter in word:
        page.locator(f".key[data-key={letter}]").click()
    button(page, "Enter").click()


def tap(control):
    """Click it, and return the place, for a second tap on whatever is there by then."""
    box = control.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.page.mouse.click(*place)
    return place


def finish_animations(page):
    """The page's clock does not drive CSS animations."""
    page.evaluate("""document.getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity).forEach((each) => each.finish())""")


def tab_to(page, target):
    expect(target).to_be_enabled()
    for _ in range(60):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def row(page, number, board="Your board"):
    return page.get_by_role("list", name=board).locator("li").nth(number - 1)


def expect_row(page, number, word, tiles, board="Your board"):
    """The row reads so to a screen reader, and has those tiles on it."""
    cells = row(page, number, board).locator(".party-cell")
    colours = [{"G": "green", "Y": "yellow", "-": "no tile"}[tile] for tile in tiles]
    for place, (letter, colour) in enumerate(zip(word, colours, strict=True)):
        expect(cells.nth(place)).to_have_accessible_name(f"{letter}, {colour}")
    drawn = cells.evaluate_all("(cells) => cells.map((cell) => cell.querySelector('i')?.classList[1] ?? 'no tile')")
    assert drawn == colours


def announced(page):
    return page.get_by_role("log", name="Announcements").locator("p.sr-only")


def totals(page):
    return page.locator(".party-aside, .party-result").locator("tbody td:last-child")


def rows_of(player, side):
    return player.sync().play["sides"][side]["rows"]


def words_played(player):
    play = player.sync().play
    return [each["word"] for each in play["sides"][play["side"]]["rows"]]
