"""The client's typefaces, cut down to the characters that it sets in them."""

import string
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.scaleUpem import scale_upem  # type: ignore[import-untyped]

from scripts.client.deno import PACKAGES


class Font(NamedTuple):
    family: str  # as styles/tokens.css names it
    package: str
    weight: int
    characters: str
    spares: tuple[str, ...] = ()  # the package's files that supply any other character, fetched only if one shows
    features: tuple[str, ...] = ("kern", "lnum")
    line: tuple[int, int] | None = None  # ascent and descent, in place of the font's own
    accented: str = ""  # cut as the rest are, into a file that is fetched only if one of them shows


_UNITS_PER_EM = 250  # a coarser grid packs smaller, and moves no point of a 100 px letter by more than 0.2 px
_CAPITALS = string.ascii_uppercase + string.digits + " "
_ACCENTED = "".join(map(chr, [*range(ord("À"), ord("Ö") + 1), *range(ord("Ø"), ord("Ü") + 1)])) + "Œ"
# What the page's own translations use. Beside its plain letter, an accented one costs a few dozen bytes.
_TRANSLATED = "àáâãçèéêíîñóôõú"
FONTS = (
    # Headings hold the names of rooms and players.
    Font(
        "Wordroom Display",
        "young-serif",
        400,
        _CAPITALS + string.ascii_lowercase + "!,-.:?’…" + _TRANSLATED + "ÀÉÚ¡¿\N{NO-BREAK SPACE}",
        ("latin", "latin-ext"),
    ),
    # Its Z has corners, where most handwritten ones read as a 2. The styles expect its capitals to sit high.
    # They stand one to a cell, so they need no kerning.
    Font(
        "Wordroom Marker",
        "playpen-sans",
        700,
        string.ascii_uppercase + "Ñ ",
        features=(),
        line=(1063, -531),
        accented=_ACCENTED,
    ),
    Font("Wordroom Typewriter", "courier-prime", 700, _CAPITALS + _TRANSLATED.upper(), accented=_ACCENTED),
)


def cut(font: Font) -> bytes:
    face = TTFont(_source(font, "latin"), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=font.features))
    subsetter.populate(text=font.characters)
    subsetter.subset(face)
    if font.line:
        face["hhea"].ascent, face["hhea"].descent = font.line
        face["OS/2"].sTypoAscender, face["OS/2"].sTypoDescender = font.line
    scale_upem(face, _UNITS_PER_EM)
    woff2 = BytesIO()
    face.save(woff2)
    return woff2.getvalue()


def files(font: Font) -> Iterator[tuple[str, bytes, set[int]]]:
    """Each file's name, its content, and the characters for which a browser should fetch it."""
    covered = set(map(ord, font.characters))
    yield f"{font.package}.woff2", cut(font), covered
    if accented := "".join(letter for letter in font.accented if letter not in font.characters):
        yield f"spare-{font.package}.woff2", cut(font._replace(characters=accented)), set(map(ord, accented))
    for script in font.spares:
        source = _source(font, script)
        added = set(TTFont(source).getBestCmap()) - covered
        yield f"spare-{font.package}-{script}.woff2", source.read_bytes(), added
        covered = covered | added


def font_face(font: Font, url: str, characters: Iterable[int]) -> str:
    runs = (list(run) for _, run in groupby(enumerate(sorted(characters)), lambda pair: pair[1] - pair[0]))
    ranges = ",".join(f"U+{run[0][1]:X}-{run[-1][1]:X}" for run in runs)
    # Each comes in one weight, which stands for all so that no browser smears it into a bold.
    face = f'font-family:"{font.family}";font-weight:100 900;font-display:swap'
    return f"@font-face{{{face};src:url({url});unicode-range:{ranges}}}"


def _source(font: Font, script: str) -> Path:
    return PACKAGES / "@fontsource" / font.package / "files" / f"{font.package}-{script}-{font.weight}-normal.woff2"
