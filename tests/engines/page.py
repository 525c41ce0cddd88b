"""What a person does and sees, in a browser that Selenium drives."""

import json
import os
from pathlib import Path

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.devices import PATIENCE_MS, room_path

_KEEP_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
console.error = (error) => errors.push(String(error));
"""
_BOXES = """return [...document.querySelectorAll(arguments[0])].map((element) => {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  return { width, height, on_screen: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight };
})"""


class Page:
    def __init__(self, driver, name):
        self.driver, self._name = driver, name

    def resize(self, width, height):
        """The size is the page's own. Firefox allows no window narrower than about 500 px."""
        frame = self.driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def sit(self, server, player, **kept):
        room = player.view["room"]
        name = next(each["name"] for each in player.view["players"] if each["seat"] == player.seat)
        kept |= {"seats": [{"room": room, "seat": player.seat, "token": player.token, "name": name}], "tapGuardMs": 0}
        self.driver.get(f"{server.url}/credits")
        self.find("h1")
        for key, value in kept.items():
            self.driver.execute_script("localStorage.setItem(...arguments)", f"wordroom.{key}", json.dumps(value))
        self.driver.get(server.url + room_path(room))
        self.driver.execute_script(_KEEP_ERRORS)
        self.find(".stage")

    def leave(self):
        """Fails if the page has had an error since `sit`."""
        errors = self.driver.execute_script("return window.errors")
        self.driver.get("about:blank")
        assert not errors, errors

    def until(self, condition, what):
        passing = [ElementNotInteractableException, StaleElementReferenceException, ElementClickInterceptedException]
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, passing)
        return wait.until(lambda _: condition(), f"{self._name} never showed {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, text=""):
        return self.until(lambda: self._first(selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        def clicked():
            found = self._first(selector, text)
            takes_taps = found and found.is_enabled() and found.value_of_css_property("pointer-events") != "none"
            return takes_taps and found.click() is None

        self.until(clicked, f"{selector} {text} to click")

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def boxes(self, selector):
        return self.driver.execute_script(_BOXES, selector)

    def photograph(self, screen):
        if folder := os.environ.get("WORDROOM_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(Path(folder, f"{self._name}-{screen}.png"))

    def _first(self, selector, text):
        script = """return [...document.querySelectorAll(arguments[0])]
          .find((element) => element.textContent.includes(arguments[1]) && element.getClientRects().length)"""
        return self.driver.execute_script(script, selector, text)
