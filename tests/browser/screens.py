"""What every screen has to pass."""

import os
from functools import cache
from pathlib import Path

from scripts.client.deno import PACKAGES
from tests.browser.devices import PHONE, PHONE_ON_ITS_SIDE, SHORT_LAPTOP, SMALL_PHONE, TABLET

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_OTHER_THEME = {"light": "dark", "dark": "light"}

_SETTLE = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}"""
_RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
_TOO_WIDE = """() => [...document.querySelectorAll("html, .stage, .side, .sheet-body")]
  .filter((part) => part.scrollWidth > part.clientWidth)
  .map((part) => `${part.className || "the page"} is ${part.scrollWidth} px wide in ${part.clientWidth}`)"""


@cache
def _axe():
    return (PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8") + "; null"


def check_screen(page, name, sizes=(SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, TABLET, SHORT_LAPTOP)):
    """No WCAG 2.2 AA fault in either theme, and no sideways scrolling.

    When WORDROOM_SCREENSHOTS names a folder, the screen is also saved there at each size, light and dark.
    """
    theme = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'")
    faults = _photograph(page, name, sizes, Path(folder)) if (folder := os.environ.get("WORDROOM_SCREENSHOTS")) else []
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    for scheme, rules in ((_OTHER_THEME[theme], ["color-contrast"]), (theme, _WCAG_22_AA)):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_SETTLE)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_RUN_AXE, rules)]
    faults += page.evaluate(_TOO_WIDE)
    assert not faults, "\n".join([f"On the screen {name}:", *faults])


def fits_without_scrolling(page):
    return page.locator(".stage").evaluate("(stage) => stage.scrollHeight <= stage.clientHeight")


def _photograph(page, name, sizes, folder):
    original, faults = page.viewport_size, []
    whole = page.locator("dialog[open]").count() == 0
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for scheme in _OTHER_THEME:
            page.emulate_media(color_scheme=scheme)
            page.evaluate(_SETTLE)
            page.screenshot(path=folder / f"{name}-{width}-{scheme}.png", full_page=whole)
        faults += page.evaluate(_TOO_WIDE)
    page.set_viewport_size(original)
    return faults
