"""Seats, options and words to play at random with."""

from functools import cache
from itertools import product

from msgspec import inspect

from wordroom.languages import load_lexicon

SEATS = [f"s{number}" for number in range(1, 41)]
ROOM_LIST = ("PLANK", "ZORBO", "BOOKS", "MOIST")
NON_WORDS = ("", "CAT", "QZXJK", "AEIOU", "PARIS", "CR4NE", "SIXTEEN", "<b>x</b>")


def _values(kind):
    match kind:
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values(member)]
        case inspect.NoneType():
            return [None]
        case inspect.StrType():
            return [SEATS[1]]
    raise AssertionError(f"say which values of {kind} to play with")


def every_option(options):
    """Read from the options' own type, so that a new one is covered unasked."""
    fields = inspect.type_info(options).fields
    return [options(*values) for values in product(*(_values(field.type) for field in fields))]


@cache
def words():
    return sorted(load_lexicon().everyday), sorted(load_lexicon().guesses)


def any_word(rng):
    return rng.choice(rng.choices([*words(), NON_WORDS], [6, 2, 1])[0])
