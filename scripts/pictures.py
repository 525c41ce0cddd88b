"""Redraw the manual's pictures, by playing real games: `python -m scripts.pictures`."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from scripts.chromium import launch_chromium
from scripts.client.build import build_client
from tests.browser.devices import LAPTOP, Devices
from tests.harness import Server
from tests.players import Table

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
PHONE = (390, 760)

_SIDE_BY_SIDE = """<style>
  body {{ margin: 0; padding: 24px; display: flex; gap: 24px; background: #3a1f40 }}
  img {{ border-radius: 22px }}
</style>{phones}"""


def party_in_progress(server: Server) -> Table:
    table = server.table("party", 4, start=True, first_host="s1")
    table.move(table.owner, "secret", word="float")
    for player, words in zip(table.players[1:], ["crate salty aloft", "music gloat float", "stone about"], strict=True):
        for word in words.split():
            table.move(player, "guess", word=word)
    return table


def wordde_in_progress(server: Server) -> Table:
    """It is the owner's turn in the third round, and every clue was a suggested one."""
    table = server.table("wordde", 3, start=True, assist="facts")
    while table.play["round"] < 3 or table.play["waiting"] != [table.owner.seat]:
        player = table.at(table.play["waiting"][0])
        clue = server.post(f"/api/rooms/{table.room}/suggestions", token=player.token).json()
        table.move(player, "ask" if clue["target"] else "open", **clue)
    return table


def photograph(page: Page, typed: str = "") -> bytes:
    page.wait_for_load_state("networkidle")
    page.keyboard.type(typed)
    return page.screenshot(animations="disabled")


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_client(Path(scratch, "client"))
        with Server(Path(scratch, "rooms.db"), client_folder=Path(scratch, "client")) as server:
            devices = Devices(launch_chromium(playwright), server)
            party, wordde = party_in_progress(server), wordde_in_progress(server)
            pictures = {
                "party": photograph(devices.seat(party.owner, LAPTOP)),
                "wordde": photograph(devices.seat(wordde.owner, LAPTOP)),
            }
            phones = [
                photograph(devices.open("/", PHONE)),
                photograph(devices.seat(party.players[1], PHONE), "flo"),
                photograph(devices.seat(wordde.owner, PHONE), "qui"),
            ]
            sheet = devices.blank((3 * PHONE[0] + 4 * 24, PHONE[1] + 2 * 24))
            images = (f'<img src="data:image/png;base64,{b64encode(phone).decode()}">' for phone in phones)
            sheet.set_content(_SIDE_BY_SIDE.format(phones="".join(images)))
            pictures["phones"] = sheet.screenshot()
    PICTURES.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        (PICTURES / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main()
