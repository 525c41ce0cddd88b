"""Rules on every spelling among a dictionary's forms. An override always beats a rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from scripts.words.hunspell.forms import Form, letters_of
from scripts.words.hunspell.recipe import Kind, Recipe
from scripts.words.recipe import EVERYDAY, RARE, grouped, roman_numerals
from wordroom.languages import WordFault
from wordroom.languages.lexicon import FAMILIAR, RAREST, WordLists

# The size of an unusual form is at least this, which keeps it from the computer.
_UNUSUAL = 60


class Readings:
    """The ways to read one spelling, commonest first."""

    def __init__(self, forms: Iterable[Form], counts: Mapping[str, int], shares: Mapping[Kind, float]) -> None:
        self._counts = counts
        self._shares = shares
        self.forms = sorted(forms, key=lambda form: (-self.count(form), -counts.get(form.headword, 0), form))

    def count(self, form: Form) -> float:
        return self._counts.get(form.text, self._counts.get(form.headword, 0) * self._shares.get(form.kind, 0))

    def of(self, *kinds: Kind) -> list[Form]:
        return [form for form in self.forms if form.kind in kinds]

    def is_plural(self) -> bool:
        """A form that can be a plural is one, but APRÈS is not the same form as ÂPRES."""
        plurals = {form.text for form in self.of("plural")}
        if plurals:
            return all(form.text in plurals for form in self.of("headword"))
        return self.of("plural_participle") == self.forms

    def singulars(self) -> list[Form]:
        return [form for form in self.forms if form.kind not in ("plural", "plural_participle")]


def build_lists(forms: Iterable[Form], counts: Mapping[str, int], recipe: Recipe) -> WordLists:
    overrides = recipe.overrides
    readings, reasons = _sort_forms(forms, counts, recipe)
    sizes = _guess_sizes(readings, recipe)
    if idle := sorted((overrides.labelled | recipe.written.keys()) - sizes.keys()):
        raise ValueError(f"overrides label spellings that are not words: {', '.join(idle)}")
    readings = {word: each for word, each in readings.items() if word in sizes}
    plurals = ({word for word, each in readings.items() if each.is_plural()} - overrides.not_plural) | overrides.plural
    coarse = _forms_of(recipe.headwords.coarse, readings) | overrides.coarse
    common = {word for word, each in readings.items() if _is_common_headword(each, recipe) and sizes[word] <= EVERYDAY}
    everyday = (common | overrides.everyday) - plurals - coarse - overrides.never_picked
    written = {word: _written(each, word in everyday, word in plurals) for word, each in readings.items()}
    shown = {word: text.upper() for word, text in sorted((written | recipe.written).items())}
    return WordLists(
        guesses=grouped({word: str(size) for word, size in sizes.items()}),
        plurals=sorted(plurals),
        everyday=sorted(everyday),
        # A slur that a house allows must still never come from the computer.
        coarse=sorted(coarse | overrides.slurs),
        avoided=sorted(_forms_of(recipe.headwords.loaded, readings) | overrides.loaded | overrides.unfamiliar),
        refusals=grouped({word: reasons[word] for word in reasons.keys() - sizes.keys() - overrides.slurs}),
        written={word: text for word, text in shown.items() if text != word},
    )


def _sort_forms(
    forms: Iterable[Form], counts: Mapping[str, int], recipe: Recipe
) -> tuple[dict[str, Readings], dict[str, WordFault]]:
    """Each spelling's readings as an ordinary word, and what else it is should it have none."""
    ordinary = defaultdict(list)
    reasons: dict[str, WordFault] = {}
    # Names come last, so that they win.
    for form in sorted(forms, key=lambda form: (form.text.istitle(), form)):
        word = recipe.spelling.plain(letters_of(form.text))
        if form.kind == "ignored":
            continue
        if fault := _fault(form):
            reasons[word] = fault
        else:
            ordinary[word].append(form)
    reasons |= dict.fromkeys(filter(recipe.spelling.spell, roman_numerals()), "roman_numeral")
    readings = {word: Readings(each, counts, recipe.shares) for word, each in ordinary.items()}
    return readings, reasons | recipe.overrides.refused


def _fault(form: Form) -> WordFault | None:
    if not form.text.islower():
        return "abbreviation" if form.text.isupper() else "proper_noun"
    if letters_of(form.text) != form.text:
        return "hyphen" if "-" in form.text else "apostrophe"
    return "fragment" if form.kind == "fragment" else None


def _guess_sizes(readings: Mapping[str, Readings], recipe: Recipe) -> dict[str, int]:
    overrides = recipe.overrides
    sizes = {word: min(_size(form, each, recipe) for form in each.forms) for word, each in readings.items()}
    sizes |= {word: max(sizes.get(word, RARE), RARE) for word in overrides.rare}
    sizes |= {word: min(sizes.get(word, RAREST), FAMILIAR) for word in overrides.familiar}
    sizes |= {word: min(sizes.get(word, RAREST), EVERYDAY) for word in overrides.everyday}
    return {word: size for word, size in sizes.items() if word not in overrides.refused and word not in overrides.slurs}


def _size(form: Form, readings: Readings, recipe: Recipe) -> int:
    size = min((size for size, least in recipe.sizes.items() if readings.count(form) >= least), default=RAREST)
    return max(size, _UNUSUAL) if form.kind == "unusual" else size


def _is_common_headword(readings: Readings, recipe: Recipe) -> bool:
    return any(_size(form, readings, recipe) <= EVERYDAY for form in readings.of("headword"))


def _forms_of(headwords: str, readings: Mapping[str, Readings]) -> set[str]:
    wanted = set(headwords.split())
    return {word for word, each in readings.items() if any(form.headword in wanted for form in each.forms)}


def _written(readings: Readings, everyday: bool, plural: bool) -> str:
    """The commonest way to write the word, among the readings for which it is on its lists."""
    fitting = readings.of("headword") if everyday else [] if plural else readings.singulars()
    return (fitting or readings.forms)[0].text
