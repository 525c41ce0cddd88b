import pytest

from wordroom.languages import WordFileError, WordList, load_spelling, read_word_file

ENGLISH = load_spelling("en")
WHOLE = WordList(("CRANE", "NAIVE", "PARIS"), (), ENGLISH)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "house.txt"
        path.write_bytes(content)
        return read_word_file(path, ENGLISH)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(read, encoding):
    assert read("\ufeffcrane\r\nnaïve\r\nparis\r\n".encode(encoding)) == WHOLE


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1252"])
def test_an_encoding_without_a_mark_is_recognised(read, encoding):
    assert read("crane\r\nnaïve\r\nparis\r\n\x1a".encode(encoding)) == WHOLE


def test_a_list_that_cannot_be_read_is_refused_by_the_files_name(read):
    with pytest.raises(WordFileError, match=r"house\.txt has a line too long"):
        read(b"z" * 200_000)


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04crane", b"%PDF-1.7\ncrane", b"{\\rtf1 crane}", b"\x89PNG\x00", bytes(64)]
)
def test_a_document_or_binary_file_is_refused(read, content):
    with pytest.raises(WordFileError, match=r"house\.txt is not a plain text file"):
        read(content)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_an_unreadable_path_is_named(tmp_path, name):
    with pytest.raises(WordFileError, match="cannot read") as raised:
        read_word_file(tmp_path / name, ENGLISH)
    assert str(tmp_path / name) in str(raised.value)
