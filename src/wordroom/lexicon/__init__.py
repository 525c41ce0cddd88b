"""Which five-letter words may be guessed, kept as secrets or picked by the computer."""

from wordroom.lexicon.house import NO_HOUSE_WORDS, HouseWords
from wordroom.lexicon.spelling import five_letters
from wordroom.lexicon.word_file import WordFile, WordFileError, read_word_file
from wordroom.lexicon.words import Lexicon, load_lexicon, notices

__all__ = [
    "NO_HOUSE_WORDS",
    "HouseWords",
    "Lexicon",
    "WordFile",
    "WordFileError",
    "five_letters",
    "load_lexicon",
    "notices",
    "read_word_file",
]
