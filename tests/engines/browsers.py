"""Starting Firefox and WebKit through Selenium, with no way out of this machine."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from scripts.engines import FIREFOXES, program
from tests.browser.devices import PATIENCE_MS

ENGINES = ["webkit", "firefox", *FIREFOXES]

# Selenium fetches drivers and sends statistics only when it is not given a driver. This is in case that changes.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


@contextmanager
def launch(engine, home):
    with ExitStack() as stack:
        # Whatever is not for loopback goes to a proxy that refuses it: a port that we hold and never listen on.
        dead_end = stack.enter_context(socket.socket())
        dead_end.bind(("127.0.0.1", 0))
        port = dead_end.getsockname()[1]
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
        if engine == "webkit":
            driver = _webkit(port, {**environment, "DISPLAY": stack.enter_context(_virtual_screen())})
        else:
            driver = _firefox(engine, port, environment)
        driver.command_executor.client_config.timeout = 2 * PATIENCE_MS / 1000
        stack.callback(driver.quit)
        yield driver


def _installed(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return str(found)
    return pytest.skip(f"{names[0]} IS NOT INSTALLED: scripts/test installs it, with apt-get or micromamba")


def _firefox(engine, proxy_port, environment):
    options = webdriver.FirefoxOptions()
    if engine in FIREFOXES:
        options.binary_location = _installed(program(engine, "FirefoxApp/firefox"))
        geckodriver = _installed(program(engine, "geckodriver"))
    else:
        options.binary_location = _installed("firefox-esr", "firefox")
        geckodriver = _installed(program("firefox-115", "geckodriver"), "geckodriver")
    options.add_argument("--headless")
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy_port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,  # no DNS over https either
        "network.connectivity-service.enabled": False,
        "ui.prefersReducedMotion": 1,
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver, env=environment))


def _webkit(proxy_port, environment):
    environment |= {
        "GIO_USE_PROXY_RESOLVER": "environment",
        "http_proxy": f"http://127.0.0.1:{proxy_port}",
        "https_proxy": f"http://127.0.0.1:{proxy_port}",
        "no_proxy": "127.0.0.1",
        "NO_AT_BRIDGE": "1",
    }
    service = WebKitService(_installed("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode."""
    command = [_installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
