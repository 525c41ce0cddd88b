from playwright.sync_api import expect


def faces_of(page, selector):
    """The typefaces that Chromium really drew this element's text in."""
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {font["familyName"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]}


def spares_fetched(page):
    return page.evaluate(
        "performance.getEntriesByType('resource').filter(({ name }) => name.includes('spare-')).length"
    )


def test_accented_letters_in_a_heading_keep_its_face_and_cost_others_nothing(devices):
    page = devices.open("/credits")
    expect(page.locator("h1")).to_be_visible()
    plain = faces_of(page, "h1")
    assert spares_fetched(page) == 0
    page.locator("h1").evaluate("(heading) => { heading.textContent = 'Zoë, Łukasz & Çağla'; heading.offsetWidth }")
    assert faces_of(page, "h1") == plain == {"Young Serif"}
