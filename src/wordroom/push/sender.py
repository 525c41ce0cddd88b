"""Encrypting a message for one browser, signing it and posting it. Importing this is slow, so few servers do."""

import asyncio
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urlencode

from wordroom.clock import Clock
from wordroom.push.tables import Device

ANSWER_WITHIN_MS = 10_000
_SIGNATURE_LASTS_SECONDS = 12 * 3600


class Answer(NamedTuple):
    outcome: Literal["sent", "gone", "refused", "failed"]  # only a message that failed is worth sending again
    cause: str
    retry_after_ms: int = 0


def new_key() -> str:
    vapid = Vapid02()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


class Sender:
    def __init__(self, private_key: str, clock: Clock) -> None:
        self._vapid = Vapid02.from_pem(private_key.encode())
        self._vapid.conf["no-strict"] = True  # or a host name without a dot could not sign
        self.public_key: str = b64urlencode(
            self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )
        self._clock = clock
        self._client = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=None)

    async def close(self) -> None:
        await self._client.aclose()

    @staticmethod
    def can_encrypt_for(p256dh: bytes, auth: bytes) -> bool:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), p256dh)
        except ValueError:
            return False
        return (len(p256dh), len(auth)) == (65, 16)

    async def send(self, device: Device, service: str, message: bytes, headers: dict[str, str]) -> Answer:
        one_off = ec.generate_private_key(ec.SECP256R1())
        body = http_ece.encrypt(message, private_key=one_off, dh=device.p256dh, auth_secret=device.auth)
        expires = self._clock.now() // 1000 + _SIGNATURE_LASTS_SECONDS
        signed = self._vapid.sign({"aud": service, "sub": f"https://{device.site}", "exp": expires})
        headers = {**headers, **signed, "Content-Encoding": "aes128gcm", "Content-Type": "application/octet-stream"}
        try:
            async with asyncio.timeout(None) as limit:
                alarm = self._clock.call_later(ANSWER_WITHIN_MS, lambda: limit.reschedule(0))
                try:
                    # Streamed, so that no body is read, however long.
                    async with self._client.stream("POST", device.endpoint, content=body, headers=headers) as response:
                        return self._answer(response)
                finally:
                    alarm.cancel()
        except (httpx.HTTPError, TimeoutError) as fault:
            return Answer("failed", type(fault).__name__)

    def _answer(self, response: httpx.Response) -> Answer:
        status = response.status_code
        cause = f"status {status}"
        if response.is_success:
            return Answer("sent", cause)
        if status in (404, 410):
            return Answer("gone", cause)
        if status in (408, 429) or response.is_server_error:
            return Answer("failed", cause, retry_after_ms(response.headers.get("retry-after", ""), self._clock.now()))
        return Answer("refused", cause)


def retry_after_ms(header: str, now: int) -> int:
    """The header holds seconds or a date. One that cannot be read asks for no wait."""
    try:
        if header.isdecimal():
            return int(header) * 1000
        return max(0, round(parsedate_to_datetime(header).timestamp() * 1000) - now)
    except (ValueError, OverflowError):
        return 0
