"""The languages that games are played in: their letters, their words, and lists of further words."""

from wordroom.languages.folders import DEFAULT_LANGUAGE, language_codes
from wordroom.languages.house_words import NO_HOUSE_WORDS, HouseWords
from wordroom.languages.language import Language, load_language, load_lexicon
from wordroom.languages.lexicon import Lexicon, WordFault, notices
from wordroom.languages.lists.entries import SkipKind, Skipped
from wordroom.languages.lists.files import WordFileError, read_word_file
from wordroom.languages.lists.reader import WordList, read_word_list
from wordroom.languages.meanings import Meaning, meaning_of
from wordroom.languages.spelling import Spelling, load_spelling
from wordroom.languages.word_filter import filter_notices, load_filter

__all__ = [
    "DEFAULT_LANGUAGE",
    "NO_HOUSE_WORDS",
    "HouseWords",
    "Language",
    "Lexicon",
    "Meaning",
    "SkipKind",
    "Skipped",
    "Spelling",
    "WordFault",
    "WordFileError",
    "WordList",
    "filter_notices",
    "language_codes",
    "load_filter",
    "load_language",
    "load_lexicon",
    "load_spelling",
    "meaning_of",
    "notices",
    "read_word_file",
    "read_word_list",
]
