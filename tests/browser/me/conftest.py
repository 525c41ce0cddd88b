from tests.browser.shell.conftest import invite_url

__all__ = ["invite_url"]
