import random

import pytest

from wordroom.lexicon import WordFile, WordFileError, five_letters, read_word_file

WORDS = frozenset({"CRANE", "NAIVE", "PARIS"})


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "house.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "crane\nNaïve\nPARIS",
        "crane\r\n\r\n  naive \r\nparis\r\nparis\r\n\x1a",
        "crane\rnaive\rparis\r",
        "crane, naive,paris,\n,,\n",
        "crane;naive\tparis",
        "crane naive  paris",
        '"crane","naive"\n“paris”.',
        '"crane, naive",paris',
        "- crane\n* naive\n• paris",
        "1. crane\n2) naive\n3.\tparis",
        "# ours\ncrane  # every child knows\nnaive\nparis",
        "sep=;\ncrane;naive;paris",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(read, text):
    assert read(text) == WordFile(WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(read, encoding):
    assert read("\ufeffcrane\r\nnaïve\r\nparis\r\n".encode(encoding)) == WordFile(WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1252"])
def test_an_encoding_without_a_mark_is_recognised(read, encoding):
    assert read("crane\r\nnaïve\r\nparis\r\n".encode(encoding)) == WordFile(WORDS, [])


@pytest.mark.parametrize(
    "heading", ["Words", "ALLOW", "Other house words", "Class 4 word list", "Words,Words", "Extra:"]
)
def test_a_heading_is_not_taken_for_a_word(read, heading):
    assert read(f"\n{heading}\ncrane\nnaive\nparis") == WordFile(
        WORDS, [f"line 2: skipped '{heading}': it looks like a heading"]
    )


def test_a_heading_may_stand_under_a_title(read):
    assert read("Spring term\n\nWords\ncrane\nnaive\nparis").words == WORDS


def test_an_underlined_line_is_a_heading(read):
    assert read("Extra\n=====\ncrane\nnaive\nparis") == WordFile(
        WORDS, ["line 1: skipped 'Extra': it looks like a heading"]
    )


def test_a_heading_may_share_a_line_with_its_words(read):
    assert read("Extra: crane, naive\nparis") == WordFile(WORDS, ["line 1: skipped 'Extra:': it looks like a heading"])


@pytest.mark.parametrize("text", ["crane\nwords\nallow", "crane, words, allow", "allow, crane, words"])
def test_among_other_words_a_heading_word_is_a_word(read, text):
    assert read(text) == WordFile(frozenset({"CRANE", "WORDS", "ALLOW"}), [])


def test_only_the_column_headed_as_words_is_read(read):
    assert read('Added by,Word,Notes\r\nSusan,crane,birds\r\n"Smith, Henry",naive\r\n,paris,\r\nSusan') == WordFile(
        WORDS, ["line 1: skipped 'Added by,Word,Notes': it looks like a heading, so only its column 2 is read"]
    )


def test_each_skipped_entry_is_named_with_its_line_and_why(read):
    assert read("crane\r\ncat, naive\r\n\r\nx-ray\r\nthese are ours\r\nparis\r\na") == WordFile(
        WORDS,
        [
            "line 2: skipped 'cat': it has 3 letters, not 5",
            "line 4: skipped 'x-ray': it has characters other than the letters A to Z",
            "line 5: skipped 'these are ours': it is not one word or a row of five-letter words",
            "line 7: skipped 'a': it has 1 letter, not 5",
        ],
    )


def test_a_long_entry_is_quoted_in_part(read):
    assert read("z" * 500).skipped == [f"line 1: skipped '{'z' * 40}…': it has 500 letters, not 5"]


def test_an_endless_line_is_refused(read):
    with pytest.raises(WordFileError, match="line too long"):
        read("z" * 200_000)


def test_an_empty_file_has_no_words(read):
    assert read("") == WordFile(frozenset(), [])


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04crane", b"%PDF-1.7\ncrane", b"{\\rtf1 crane}", b"\x89PNG\x00", bytes(64)]
)
def test_a_document_or_binary_file_is_refused(read, content):
    with pytest.raises(WordFileError, match=r"house\.txt is not a plain text file"):
        read(content)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_an_unreadable_path_is_named(tmp_path, name):
    with pytest.raises(WordFileError, match="cannot read") as raised:
        read_word_file(tmp_path / name)
    assert str(tmp_path / name) in str(raised.value)


def test_any_text_gives_only_five_letter_words_and_printable_messages(read):
    pieces = ["crane", "Words", "é", ",", ":", '"', "#", " ", "\t", "\n", "\r", "\x85", "\u202e", "---", "1."]
    draw = random.Random(1)
    for _ in range(300):
        found = read("".join(draw.choices(pieces, k=12)))
        assert all(five_letters(word) == word for word in found.words)
        assert all(message.isprintable() for message in found.skipped)
