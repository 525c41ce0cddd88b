"""The client's typefaces, cut down to the characters that it sets in them."""

import string
from io import BytesIO
from typing import NamedTuple

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from scripts.client.deno import PACKAGES


class Font(NamedTuple):
    family: str  # as styles/tokens.css names it
    package: str
    weight: int
    characters: str


_CAPITALS = string.ascii_uppercase + string.digits + " "
FONTS = (
    Font("Wordroom Display", "young-serif", 400, _CAPITALS + string.ascii_lowercase + "!,-.:?’…"),
    Font("Wordroom Marker", "kalam", 700, string.ascii_uppercase + " "),  # no digits: its 4 reads as a 9
    Font("Wordroom Typewriter", "courier-prime", 700, _CAPITALS),
)


def cut(font: Font) -> bytes:
    source = PACKAGES / "@fontsource" / font.package / "files" / f"{font.package}-latin-{font.weight}-normal.woff2"
    face = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "lnum"]))
    subsetter.populate(text=font.characters)
    subsetter.subset(face)
    woff2 = BytesIO()
    face.save(woff2)
    return woff2.getvalue()


def font_face(font: Font, url: str) -> str:
    # Each comes in one weight, which stands for all so that no browser smears it into a bold.
    return f'@font-face{{font-family:"{font.family}";font-weight:100 900;font-display:swap;src:url({url})}}'
