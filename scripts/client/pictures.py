"""Redraw the home-screen icon and the link preview from web/static/icon.svg: `python -m scripts.client.pictures`."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from scripts.chromium import launch_chromium
from scripts.client.deno import WEB, deno
from scripts.client.fonts import FONTS, files, font_face

STATIC = WEB / "static"

# Square, since a phone crops it to a shape of its own.
_ICON = '<body style="margin: 0;  background: #3a1f40">{icon}</body>'
_PREVIEW = """
<style>
  {styles}
  body {{ margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center; gap: 28px;
          background: #3a1f40; color: var(--bg); font: 44px / 1 var(--font-display) }}
  div {{ display: flex; gap: 16px }}
  span {{ display: grid; place-items: center; width: 130px; height: 146px; padding-top: 20px; font-size: 92px;
          border-radius: 65px 65px 10px 10px; background: var(--hue); color: var(--on-bright) }}
  b {{ margin-top: 16px; font-size: 128px }}
</style>
<div>{doors}</div><b>Wordroom</b>Five letters, good company.
"""


def main() -> None:
    deno("install", "--frozen")
    _, woff2, characters = next(files(FONTS[0]))
    face = font_face(FONTS[0], f"data:font/woff2;base64,{b64encode(woff2).decode()}", characters)
    styles = face + (WEB / "styles/tokens.css").read_text("utf-8")
    doors = "".join(f'<span class="hue-{index}">{letter}</span>' for index, letter in enumerate("HELLO"))
    pictures = [
        ("icon-512.png", 512, 512, _ICON.format(icon=(STATIC / "icon.svg").read_text("utf-8"))),
        ("preview.png", 1200, 630, _PREVIEW.format(styles=styles, doors=doors)),
    ]
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, width, height, html in pictures:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(html)
            page.screenshot(path=STATIC / name)


if __name__ == "__main__":
    main()
