"""Turning what a player typed into a word, or into the reason why it is none."""

from wordroom.games.refusals import GameReason, WordReason
from wordroom.languages import Language, WordFault
from wordroom.refusal import Refusal

_REASONS: dict[WordFault, WordReason] = {
    "unknown": WordReason.UNKNOWN,
    "denied": WordReason.DENIED,
    "proper_noun": WordReason.PROPER_NOUN,
    "abbreviation": WordReason.ABBREVIATION,
    "roman_numeral": WordReason.ROMAN_NUMERAL,
    "foreign": WordReason.FOREIGN,
    "fragment": WordReason.FRAGMENT,
    "hyphen": WordReason.HYPHEN,
    "apostrophe": WordReason.APOSTROPHE,
    "plural": WordReason.PLURAL,
}


def spelled(text: str, language: Language) -> str:
    word = language.spell(text)
    if word is None:
        alphabet = language.alphabet
        raise GameReason.NOT_A_WORD(length=language.word_length, first=alphabet[0], last=alphabet[-1])
    if language.family and language.is_coarse(word):
        raise GameReason.COARSE_WORD()
    return word


def guess_word(text: str, language: Language) -> str:
    word = spelled(text, language)
    if fault := language.lexicon.guess_fault(word):
        raise refusal_for(word, fault)
    return word


def secret_word(text: str, language: Language) -> str:
    word = spelled(text, language)
    if fault := language.lexicon.secret_fault(word):
        raise refusal_for(word, fault)
    return word


def refusal_for(word: str, fault: WordFault) -> Refusal:
    """Its `message` is also the English that the word check and the record of a challenge give."""
    return _REASONS[fault](word=word)
