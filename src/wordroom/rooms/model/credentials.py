"""Tokens, rejoin codes and other strings that must not be guessed."""

import hashlib
import hmac
from random import Random

from msgspec import Struct

RETRY_WINDOW_MS = 3_600_000
# No vowels, so that a code never spells a word, and nothing that is read as something else.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 8
_GROUPS_IN_A_KEY = 5


class Credential(Struct, frozen=True):
    """What is stored of a token."""

    digest: str
    salt: str | None = None  # with the request's idempotency key, gives the token again
    retry_until: int = 0
    browser: str | None = None  # the `browser_mark` of whoever asked for it

    def opens_with(self, token: str) -> bool:
        return hmac.compare_digest(self.digest, digest_of(token))

    def token_for_retry(self, idempotency_key: str, now: int) -> str | None:
        """The token, if this is the request that was given it."""
        if self.salt is None or now > self.retry_until:
            return None
        token = _derive(idempotency_key, self.salt)
        return token if self.opens_with(token) else None


def unguessable(rng: Random) -> str:
    return rng.randbytes(16).hex()


def browser_mark(browser: str | None, room: str) -> str | None:
    """It differs from room to room, so it follows nobody about."""
    return _derive(browser, room)[:32] if browser else None


def new_token(rng: Random, now: int, idempotency_key: str | None, browser: str | None = None) -> tuple[str, Credential]:
    salt = unguessable(rng)
    if idempotency_key is None:
        token = _derive(unguessable(rng), salt)
        return token, Credential(digest_of(token), browser=browser)
    token = _derive(idempotency_key, salt)
    return token, Credential(digest_of(token), salt, now + RETRY_WINDOW_MS, browser)


def new_person_key(rng: Random) -> str:
    """Short enough to write down, and too long to guess even from its digest."""
    return "-".join("".join(rng.choices(_CODE_ALPHABET, k=4)) for _ in range(_GROUPS_IN_A_KEY))


def key_digest(key: str) -> str:
    return digest_of(_bare(key))


def person_token(key: str, room: str, seat: str) -> tuple[str, Credential]:
    """The same on every device that has the key, so a person's devices add no more than one credential."""
    token = _derive(_bare(key), f"{room} {seat}")
    return token, Credential(digest_of(token))


def new_code(rng: Random) -> str:
    """Short enough to type, on a phone or a TV, and so safe only where tries are limited."""
    code = "".join(rng.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))
    return f"{code[:4]}-{code[4:]}"


def same_code(typed: str, code: str) -> bool:
    """Compare as people type: in any case, and with or without the dash."""
    return hmac.compare_digest(_bare(typed).encode(), _bare(code).encode())


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


def _derive(key: str, salt: str) -> str:
    return hmac.new(key.encode(), salt.encode(), "sha256").hexdigest()


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
