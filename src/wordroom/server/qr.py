"""QR codes for the page. The library is imported late, as most starts need none."""

import asyncio
import re

from wordroom.protocol.server_bodies import QrCode

_QUIET_ZONE = 4


async def qr_code(text: str) -> QrCode:
    return await asyncio.to_thread(_draw, text)


def _draw(text: str) -> QrCode:
    import segno

    rows = [bytes(row) for row in segno.make_qr(text, error="L", encoding="utf-8").matrix]
    runs = (
        f"M{run.start() + _QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for run in re.finditer(rb"\x01+", row)
    )
    return QrCode(len(rows) + 2 * _QUIET_ZONE, "".join(runs))
