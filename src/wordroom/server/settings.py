"""How one server is set up."""

from dataclasses import dataclass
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
    house_words: HouseWords = NO_HOUSE_WORDS
    client_folder: Path = Path(__file__).parent / "static"
