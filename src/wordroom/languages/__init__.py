"""Which five-letter words may be guessed, kept as secrets or picked by the computer."""

from wordroom.languages.folders import DEFAULT_LANGUAGE
from wordroom.languages.house_words import NO_HOUSE_WORDS, HouseWords
from wordroom.languages.language import Language, load_language
from wordroom.languages.lexicon import Lexicon, load_lexicon, notices
from wordroom.languages.lists.entries import SkipKind, Skipped, UnreadableList
from wordroom.languages.lists.files import WordFileError, read_word_file
from wordroom.languages.lists.reader import WordList, read_word_list
from wordroom.languages.meanings import Meaning, meaning_of
from wordroom.languages.spelling import five_letters

__all__ = [
    "DEFAULT_LANGUAGE",
    "NO_HOUSE_WORDS",
    "HouseWords",
    "Language",
    "Lexicon",
    "Meaning",
    "SkipKind",
    "Skipped",
    "UnreadableList",
    "WordFileError",
    "WordList",
    "five_letters",
    "load_language",
    "load_lexicon",
    "meaning_of",
    "notices",
    "read_word_file",
    "read_word_list",
]
