"""The styles for old browsers, held against the real features in a browser that has both."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE_ON_ITS_SIDE, SHORT_LAPTOP, SMALL_PHONE, TV
from tests.browser.party.pages import begin, guess
from tests.browser.wordde.pages import BRIEFED

_LACKING = """
const supports = CSS.supports;
CSS.supports = (...asked) => !asked.join().includes("%s") && supports(...asked);
"""
_SHEETS = "[...document.styleSheets].map(({ href }) => href.match(/(\\w+)-\\w+.css/)[1])"
_BOXES = """async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll("main, main *")].filter((part) => !part.closest(".sr-only")).map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [`${part.parentElement.classList} > ${part.localName}.${part.classList}`, x, y, width, height];
  });
}"""


def lacking(feature):
    return lambda page: page.add_init_script(_LACKING % feature)


def twins(devices, path):
    modern, old = devices.blank(), devices.blank()
    lacking("cqw")(old)
    for page in (modern, old):
        page.goto(path)
    return modern, old


def seated_twins(devices, player, **settings):
    return devices.seat(player, **settings), devices.seat(player, before=lacking("cqw"), **settings)


def expect_same_layout(pages, showing, sizes=(SMALL_PHONE, PHONE_ON_ITS_SIDE, SHORT_LAPTOP)):
    for page in pages:
        expect(page.locator(showing).first).to_be_attached()
    modern, old = (page.evaluate(_SHEETS) for page in pages)
    assert (modern[0], old) == ("main", ["legacy"])
    for width, height in sizes:
        for page in pages:
            page.set_viewport_size({"width": width, "height": height})
        for _ in range(5):  # one page may hear from the server a moment after the other
            if not (moved := _differences(*(page.evaluate(_BOXES) for page in pages))):
                break
        assert not moved, "\n".join([f"At {width} x {height}:", *moved[:8]])


def _differences(modern, old):
    assert len(modern) > 20
    if len(modern) != len(old):
        return [f"{len(modern)} elements against {len(old)}"]
    return [
        f"{name}: {box} against {other}"
        for (name, *box), (_, *other) in zip(modern, old, strict=True)
        if any(abs(mine - theirs) > 1.5 for mine, theirs in zip(box, other, strict=True))
    ]


def test_word_party_is_laid_out_the_same_without_container_queries(server, devices):
    table = begin(server, 4)
    guess(table, table.players[1], "FAULT", "BLOAT")
    expect_same_layout(seated_twins(devices, table.players[1]), ".party-tile")
    expect_same_layout(seated_twins(devices, table.owner), ".party-tile")
    expect_same_layout(twins(devices, f"/r/{table.room}/tv"), ".party-tile", [TV])


def test_wordde_is_laid_out_the_same_without_container_queries(server, devices):
    table = server.table("wordde", 5, start=True)
    table.play_until("answering", 6)
    pages = seated_twins(devices, table.owner, kept=BRIEFED)
    expect_same_layout(pages, "[data-letter]")
    table.play_until("finished")
    expect_same_layout(pages, "[aria-label='Final scores']")


def test_the_home_page_and_the_lobby_are_laid_out_the_same_without_container_queries(server, devices):
    expect_same_layout(twins(devices, "/"), ".party-cell")
    expect_same_layout(seated_twins(devices, server.table("party", 5).owner), ".stage input")


def test_a_browser_that_is_too_old_says_so_and_so_does_a_page_that_did_not_load(devices):
    old, unreadable, cut_off = (devices.blank() for _ in range(3))
    lacking("aspect-ratio")(old)
    unreadable.route("**/main-*.js", lambda route: route.fulfill(body="let @ = 1", content_type="text/javascript"))
    cut_off.route("**/main-*.js", lambda route: route.abort())
    for page, words in ((old, "too old"), (unreadable, "too old"), (cut_off, "did not load")):
        page.goto("/")
        expect(page.get_by_role("heading")).to_contain_text(words)
    expect(old.get_by_role("main")).to_contain_text("Safari 15, Chrome 100 or Firefox 115")
    assert len(devices.errors) == 1  # the script that could not be read
    devices.errors.clear()
