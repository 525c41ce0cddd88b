"""What a server's log says about a file of house words."""

from collections.abc import Sequence

from wordroom.languages.lists.entries import SkipKind, Skipped
from wordroom.languages.spelling import Spelling
from wordroom.wording import in_english

_WRONG_LENGTH = "it has {letters} {letters:letter|letters}, not {length}"
_REASONS: dict[SkipKind, str] = {
    "heading": "it looks like a heading",
    "total": "it looks like a row of totals",
    "note": "it looks like a note on the word before it",
    "phrase": "it is a phrase (put commas between separate words)",
    "not_letters": "it has characters other than the letters {first} to {last}",
    "too_short": _WRONG_LENGTH,
    "too_long": _WRONG_LENGTH,
    "repeat": "it is already on the list",
}
_LONGEST_QUOTATION = 40


def warnings_for(words: Sequence[str], skipped: Sequence[Skipped], spelling: Spelling) -> list[str]:
    warnings = [_warning(entry, spelling) for entry in skipped]
    if words:
        return warnings
    none_found = in_english("no {length:spelt}-letter word was found", {"length": spelling.word_length})
    return [*warnings, none_found if skipped else "the list is empty"]


def _warning(skipped: Skipped, spelling: Spelling) -> str:
    text, alphabet = skipped.text, spelling.alphabet
    reason = in_english(
        _REASONS[skipped.kind],
        {
            "letters": len(spelling.plain(text)),
            "length": spelling.word_length,
            "first": alphabet[0],
            "last": alphabet[-1],
        },
    )
    if skipped.column:
        reason += f", so only its column {skipped.column} is read"
    quoted = text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"
    # repr escapes whatever a terminal or a log would act on.
    return f"line {skipped.line}: skipped {quoted!r}: {reason}"
