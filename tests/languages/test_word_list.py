import random
from functools import partial

import pytest

from wordroom import languages
from wordroom.languages import WordList
from wordroom.refusal import Refusal

ENGLISH = languages.load_spelling("en")
read_word_list = partial(languages.read_word_list, spelling=ENGLISH)
WORDS = ("CRANE", "NAIVE", "PARIS")


def read(text):
    found = read_word_list(text)
    return found.words, [(skipped.line, skipped.text, skipped.kind) for skipped in found.skipped]


@pytest.mark.parametrize(
    "text",
    [
        "crane\nNaïve\nPARIS",
        "crane\r\n\r\n  naive \r\nparis\r\n",
        "crane\rnaive\rparis\r",
        "crane\vnaive\u2028paris",
        "crane, naive,paris,\n,,\n",
        "crane;naive\tparis",
        "crane naive  paris",
        '"crane","naive"\n“paris”.',
        '"crane, naive",paris',
        "- crane\n* naive\n• paris",
        "[ ] crane\n☐ naive\n**paris**",
        "1. crane\n2) naive\n3.\tparis",
        "1 crane\n(2) naive\n#3 paris",
        "1: crane\n2 - naive\nc) paris",
        "1. crane 2. naive 3. paris",
        "1,crane,12\n2,naive,7\n3,paris,0",
        "# ours\ncrane  # every child knows\nnaive\nparis",
        "sep=;\ncrane;naive;paris",
        '["crane","na\\u00efve","paris"]',
        '[\n  "crane",\n  "naive",\n  "paris",\n]',
        "['crane', 'naive', 'paris']",
        '{"title": "Birds", "words": ["crane", "naive", "paris"]}',
        '```json\n// ours\n{"words": ["crane", "naive", "paris",],}\n```',
        '{"banned": ["crane", "naive", null, "paris"]}',
        '[{"word": "crane", "notes": "birds"}, {"Word": "naive"}, {"word": "paris"}]',
        '{"word": "crane"}\n{"word": "naive"}\n{"word": "paris"}\n',
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert read_word_list(text) == WordList(WORDS, (), ENGLISH)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("crane\nwhite noise\nnaive\nparis", 2),
        ("white noise\ncrane\nnaive\nparis", 1),
        ("crane, white noise, naive, paris", 1),
        ('[\n"crane",\n"white noise",\n"naive", "paris"]', 3),
    ],
)
def test_a_phrase_among_single_words_is_skipped(text, line):
    assert read(text) == (WORDS, [(line, "white noise", "phrase")])


def test_two_words_alone_are_not_guessed_to_be_a_list():
    assert read("white noise") == ((), [(1, "white noise", "phrase")])


@pytest.mark.parametrize(
    "text",
    [
        "crane naive\nparis white\nnoise moist",
        "crane naive paris white noise\nmoist",
        "crane\nnaive\nparis white noise moist",
    ],
)
def test_spaces_part_words_in_a_list_of_rows(text):
    assert read(text) == ((*WORDS, "WHITE", "NOISE", "MOIST"), [])


def test_a_row_loses_only_its_odd_words():
    assert read("because, allow, friend, crane")[0] == ("ALLOW", "CRANE")
    assert read("crane naive cat paris") == (WORDS, [(1, "cat", "too_short")])


@pytest.mark.parametrize(
    "heading",
    ["Words", "ALLOW", "Other house words", "Class 4 word list", "Words,Words", "Extra:", "Year 3, spellings to learn"],
)
def test_a_heading_is_not_taken_for_a_word(heading):
    assert read(f"\n{heading}\ncrane\nnaive\nparis") == (WORDS, [(2, heading, "heading")])


def test_a_heading_may_stand_under_a_title():
    assert read("Spring term\n\nWords\ncrane\nnaive\nparis")[0] == WORDS


def test_a_line_is_a_heading_if_underlined_or_above_figures():
    assert read("Extra\n=====\ncrane\nnaive\nparis") == (WORDS, [(1, "Extra", "heading")])
    assert read("Entry,Count\ncrane,3\nnaive,1\nparis,2") == (WORDS, [(1, "Entry,Count", "heading")])


@pytest.mark.parametrize("label", ["Extra:", "Words:", "Spelling list:"])
def test_a_heading_may_share_a_line_with_its_words(label):
    assert read(f"{label} crane, naive\nparis") == (WORDS, [(1, label, "heading")])


@pytest.mark.parametrize("text", ["crane\nwords\nallow", "crane, words, allow", "allow, crane, words"])
def test_among_other_words_a_heading_word_is_a_word(text):
    words, skipped = read(text)
    assert (set(words), skipped) == ({"CRANE", "WORDS", "ALLOW"}, [])


@pytest.mark.parametrize(
    "table",
    [
        'Added by,Word,Notes\r\nSusan,crane,birds\r\n"Smith, Henry",naive\r\n,paris,\r\nSusan',
        "Score;Word\n1,5;crane\n2,5;naive\n3;paris",
        '#,Word,Notes\n1,crane,"tall,\nwhite,birds"\n2,naive\n3,paris',
        "| Word | Notes |\n| --- | --- |\n| crane | birds |\n| naive | |\n| paris | |",
    ],
)
def test_only_the_column_headed_as_words_is_read(table):
    found = read_word_list(table)
    assert found.words == WORDS
    [warning] = found.warnings
    assert warning.endswith("it looks like a heading, so only its column 2 is read")


@pytest.mark.parametrize(
    "text",
    [
        "Word,Count\ncrane,1\nnaive,2\nparis,3\nTOTAL,6",
        "CRANE;1\nNAIVE;2\nPARIS;3\nTOTAL;6",
        "crane\nnaive\nparis\nTOTAL",
        "crane\nnaive\nparis\nTotal: 3",
        "crane,1\nTotal,1\nnaive,2\nparis,3",
    ],
)
def test_a_row_of_totals_is_skipped(text):
    words, skipped = read(text)
    assert (words, skipped[-1][2]) == (WORDS, "total")


@pytest.mark.parametrize("text", ["crane\ntotal", "TOTAL", "crane,1\ntotal,2\nnaive,3", "1. Crane\n2. Total"])
def test_total_is_otherwise_a_word(text):
    assert "TOTAL" in read(text)[0]


def test_a_words_meaning_is_not_taken_for_words():
    words, skipped = read("1. crane - a tall bird\n2. naive: too trusting\n3. paris (a city)")
    assert (words, [kind for _, _, kind in skipped]) == (WORDS, ["note"] * 3)


def test_each_skipped_entry_has_its_line_its_kind_and_a_sentence():
    found = read_word_list("crane\r\ncat, naive\r\n\r\nx-ray\r\nthese are ours\r\nparis\r\na\nCRANE\nbecause")
    assert found.words == WORDS
    assert list(zip((skipped.kind for skipped in found.skipped), found.warnings, strict=True)) == [
        ("too_short", "line 2: skipped 'cat': it has 3 letters, not 5"),
        ("not_letters", "line 4: skipped 'x-ray': it has characters other than the letters A to Z"),
        ("phrase", "line 5: skipped 'these are ours': it is a phrase (put commas between separate words)"),
        ("too_short", "line 7: skipped 'a': it has 1 letter, not 5"),
        ("repeat", "line 8: skipped 'CRANE': it is already on the list"),
        ("too_long", "line 9: skipped 'because': it has 7 letters, not 5"),
    ]


def test_a_long_entry_is_quoted_in_part():
    assert read_word_list("z" * 500).warnings[0] == f"line 1: skipped '{'z' * 40}…': it has 500 letters, not 5"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("", "the list is empty"),
        (" \n# ours\n", "the list is empty"),
        ("[]", "the list is empty"),
        ("Words\n", "no five-letter word was found"),
        ("Word,Notes\n", "no five-letter word was found"),
    ],
)
def test_a_list_with_no_words_gives_a_warning(text, warning):
    found = read_word_list(text)
    assert (found.words, found.warnings[-1]) == ((), warning)


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        ("z" * 200_000, "long_line", "line too long"),
        ('[{"word": "crane"},\n{"word": ', "broken_json_line", "line 2"),
        ('{"allow": ["crane"], "deny": ["moist"]}', "unclear_json", "which field"),
        ('Word,Notes\ncrane,"tall\nmoist,wet', "open_quote", "line 2"),
    ],
    ids=lambda value: value[:12],
)
def test_a_list_that_could_only_be_guessed_at_is_refused(text, kind, cause):
    with pytest.raises(Refusal, match=cause) as raised:
        read_word_list(text)
    assert raised.value.reason.kind == f"list.{kind}"


def test_any_text_gives_a_refusal_or_only_five_letter_words_and_printable_messages():
    pieces = ["crane", "Words", "TOTAL", "é", "\x85", "\u202e", "---", "1.", *',:"# \t\n\r[]{}\0']
    draw = random.Random(1)
    read_through = 0
    for _ in range(2000):
        try:
            found = read_word_list("".join(draw.choices(pieces, k=12)))
        except Refusal:
            continue
        read_through += 1
        assert all(ENGLISH.spell(word) == word for word in found.words)
        assert all(message.isprintable() for message in found.warnings)
    assert read_through > 1900
