"""How one server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from wordroom.languages import NO_HOUSE_WORDS, HouseWords


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    lan: bool = False
    public_url: str | None = None  # ends in a slash
    bot_delay: float | None = None
    rate_limits: bool = True
    trusted_proxies: tuple[str, ...] = ()  # addresses and networks
    metrics: bool = False
    push_origins: tuple[str, ...] = ()  # push services that may be posted to, besides the browsers' own
    keep_for: int | None = None  # milliseconds
    family: bool = False  # every room is a family room
    room_code: str | None = field(default=None, repr=False)  # needed to create a room
    frame_origins: tuple[str, ...] = ()  # sites that may show the pages in a frame
    contact: str | None = None
    house_words: HouseWords = NO_HOUSE_WORDS
    client_folder: Path = Path(__file__).parent / "static"
