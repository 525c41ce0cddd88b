"""Which five-letter words may be guessed, kept as secrets or picked by the computer."""

from wordroom.lexicon.entries import SkipKind, Skipped, UnreadableList
from wordroom.lexicon.house import NO_HOUSE_WORDS, HouseWords
from wordroom.lexicon.meanings import Meaning, meaning_of
from wordroom.lexicon.spelling import five_letters
from wordroom.lexicon.word_file import WordFileError, read_word_file
from wordroom.lexicon.word_list import WordList, read_word_list
from wordroom.lexicon.words import Lexicon, load_lexicon, notices

__all__ = [
    "NO_HOUSE_WORDS",
    "HouseWords",
    "Lexicon",
    "Meaning",
    "SkipKind",
    "Skipped",
    "UnreadableList",
    "WordFileError",
    "WordList",
    "five_letters",
    "load_lexicon",
    "meaning_of",
    "notices",
    "read_word_file",
    "read_word_list",
]
