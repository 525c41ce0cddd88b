"""The English that the protocol promises beside each fact. Clients word the facts for themselves."""

from collections.abc import Mapping
from string import Formatter

Params = dict[str, str | int]


_WORD_LENGTHS: dict[object, str] = {4: "four", 5: "five", 6: "six"}


class _English(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        """Adds plurals: `{rows:row|rows}` gives the first word for one, and otherwise the second.

        `{length:spelt}` writes a word's length in letters.
        """
        if format_spec == "spelt":
            return _WORD_LENGTHS.get(value, str(value))
        one, bar, many = format_spec.partition("|")
        return (one if value == 1 else many) if bar else format(value, format_spec)


_ENGLISH = _English()


def in_english(template: str, params: Mapping[str, str | int]) -> str:
    return _ENGLISH.vformat(template, (), params)


def params_of(template: str) -> list[str]:
    return sorted({name for _, name, _, _ in _ENGLISH.parse(template) if name})
