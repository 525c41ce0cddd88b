"""What the host reads when the server starts: where to go, and how to let others in."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from wordroom.server.settings import Settings

_HALF_BLOCKS = "█▀▄ "  # for an upper and a lower module: light and light, light and dark, and so on
_QUIET_ZONE = 2


def welcome(settings: "Settings", local_url: str, invite_url: str | None, encoding: str) -> str:
    lines = [f"Wordroom is at {click.style(local_url, bold=True)}"]
    if invite_url:
        who = "Players go to" if settings.public_url else "Phones on the same network go to"
        lines.append(f"{who} {click.style(invite_url, bold=True)}")
        if settings.lan:
            lines += ["", *qr_lines(invite_url, encoding), ""]
    elif settings.lan:
        lines.append(
            "No LAN address was found: this computer seems to be on no network. Join the wifi and start again,"
        )
        lines.append("or give the address yourself with --public-url.")
    elif settings.host in ("0.0.0.0", "::"):
        lines.append("Other devices can connect too. To put their address in invite links, use --lan or --public-url.")
    else:
        lines.append("Only this computer can reach it. To let in phones on your wifi, start it again with --lan.")
    return "\n".join(["", *(line and f"  {line}" for line in [*lines, "Press Ctrl-C to stop."]), ""])


def qr_lines(text: str, encoding: str) -> list[str]:
    """A QR code in colours of its own, so that it is dark on light whatever the terminal's theme."""
    import segno

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=_QUIET_ZONE)]
    try:
        _HALF_BLOCKS.encode(encoding)
    except UnicodeError:
        shades = click.style("  ", bg="bright_white"), click.style("##", fg="black", bg="black")
        return ["".join(shades[dark] for dark in row) for row in rows]
    rows.append([0] * len(rows))  # the count is always odd
    pairs = (zip(upper, lower, strict=True) for upper, lower in zip(rows[::2], rows[1::2], strict=True))
    lines = ("".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in pair) for pair in pairs)
    return [click.style(line, fg="bright_white", bg="black") for line in lines]


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
