"""House words: a server's own changes to the dictionaries."""

from dataclasses import dataclass

from wordroom.languages.folders import DEFAULT_LANGUAGE


@dataclass(frozen=True)
class HouseWords:
    """Words to add and to remove, spelt as `Language.spell` gives them. A word in both is removed."""

    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()
    others: tuple[tuple[str, "HouseWords"], ...] = ()
    """The words above are the default language's alone: a slur in one language can be a colour in the next."""

    def of(self, code: str) -> "HouseWords":
        return self if code == DEFAULT_LANGUAGE else dict(self.others).get(code, NO_HOUSE_WORDS)


NO_HOUSE_WORDS = HouseWords()
