"""Finds the entries of a list as people type it or spreadsheets save it: a column, a row or a table."""

import csv
import re
from collections.abc import Iterator

from wordroom.languages.lists.entries import Entry, Skipped
from wordroom.languages.lists.refusals import ListReason
from wordroom.languages.spelling import Spelling

_SEPARATORS = "\t;|,"
_SEPARATORS_TO_COMMAS = str.maketrans(dict.fromkeys(_SEPARATORS + "，、•", ","))
# A comment, a ruled line, or the line in which Excel names its separator. "#1" is numbering.
_IGNORED = re.compile(r"#(?!\d+\s).*|^[-=_|:\s]+$|^sep=.$")
_UNDERLINE = re.compile(r"\s*(-{3,}|={3,})\s*")
_LIST_MARKER = re.compile(r"^(?:[-*+–—·◦▪●○☐□✓\uf0b7]|\[[ xX]?\]|\(?[a-z]\)|[a-z]\.\s|[#(]?\d+(?:[.):]|\s[-–]|\s))\s*")
_LATER_NUMBERING = re.compile(r"\s(?=\d+[.)]\s*[^\W\d])")
_WRAPPING = "\"'“”‘’«»[]*` "
_NUMBER = re.compile(r"[-+(]?[$£€]?\d[\d.,' ]*[%)]?")
_WORD_AND_NOTE = re.compile(r"([^\W\d]+)(?:\s?:|\s[-–—=]\s|\s(?=\())\s*(\S.*)")
_TOTAL = re.compile(r"\W*total\b[\W\d]*", re.IGNORECASE)

# What people call a list or its column. Above the first word these make a heading, whatever their length.
_COLUMN_NAMES = frozenset({"WORD", "WORDS", "SPELLING", "SPELLINGS"})
_HEADING_WORDS = _COLUMN_NAMES | {"LIST", "ALLOW", "ALLOWED", "DENY", "DENIED", "BANNED", "BLOCKED", "VOCABULARY"}


def text_entries(lines: list[str], spelling: Spelling) -> list[Entry | Skipped]:
    try:
        return list(_entries(lines, spelling))
    except csv.Error as error:
        raise ListReason.LONG_LINE() from error


def _entries(lines: list[str], spelling: Spelling) -> Iterator[Entry | Skipped]:
    texts = [_IGNORED.sub("", line).strip() for line in lines]
    totals, has_notes = _total_rows(texts, spelling), _has_notes(texts, spelling)
    begun = False
    for index, text in enumerate(texts):
        number, cells = index + 1, _cells(text, spelling)
        below = lines[number] if number < len(lines) else ""
        if not begun and (table := _word_column(lines[index], spelling)):
            separator, column = table
            yield Skipped(number, lines[index].strip(), "heading", column + 1)
            yield from _table_entries(lines, number, separator, column, totals, spelling)
            return
        if not cells:
            continue
        if index in totals:
            yield Skipped(number, text, "total")
        elif not begun and _is_heading(text, below, spelling):
            yield Skipped(number, text, "heading")
        else:
            found = list(_line_entries(number, text, has_notes, spelling))
            begun = begun or any(isinstance(each, Entry) and _is_words(each.text, spelling) for each in found)
            yield from found


def _line_entries(number: int, text: str, has_notes: bool, spelling: Spelling) -> Iterator[Entry | Skipped]:
    if has_notes and (noted := _WORD_AND_NOTE.fullmatch(_bare(text))):
        yield Entry(number, noted[1])
        yield Skipped(number, noted[2], "note")
        return
    label, colon, rest = text.partition(":")
    if colon and not label.isdigit():
        yield Skipped(number, label + colon, "heading")
    cells = _cells(rest if colon else text, spelling)
    # A number beside a word is its place or its count.
    yield from (Entry(number, cell) for cell in cells if len(cells) == 1 or not _NUMBER.fullmatch(cell))


def _table_entries(
    lines: list[str], start: int, separator: str, column: int, totals: set[int], spelling: Spelling
) -> Iterator[Entry | Skipped]:
    """One column of the rows below a heading. A quoted cell may run over several lines."""
    heading = _row(lines[start - 1], separator)
    rows = csv.reader((line + "\n" for line in [*lines[start:], ""]), delimiter=separator, skipinitialspace=True)
    number = start + 1
    for row in rows:
        if row and start + rows.line_num > len(lines):
            raise ListReason.OPEN_QUOTE(line=number)
        if number - 1 in totals:
            yield Skipped(number, lines[number - 1].strip(), "total")
        elif row == heading:
            yield Skipped(number, lines[number - 1].strip(), "heading")
        elif row and not (row[0].startswith("#") and not row[0][1:].isdigit()):
            cell = row[column] if column < len(row) else ""
            yield from (Entry(number, text) for text in _cells(_IGNORED.sub("", " ".join(cell.split())), spelling))
        number = start + rows.line_num + 1


def _row(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _cells(text: str, spelling: Spelling) -> list[str]:
    row = _row(_LATER_NUMBERING.sub(",", text).translate(_SEPARATORS_TO_COMMAS), ",")
    cells = (_bare(part) for cell in row for part in cell.split(","))
    return [cell for cell in cells if spelling.plain(cell)]


def _bare(cell: str) -> str:
    """Without any bullet, numbering, quotes, brackets or closing full stop."""
    return _LIST_MARKER.sub("", cell.strip()).rstrip(".").strip(_WRAPPING).strip()


def _is_words(cell: str, spelling: Spelling) -> bool:
    return all(map(spelling.spell, cell.split()))


def _mentions(cell: str, names: frozenset[str], spelling: Spelling) -> bool:
    return not names.isdisjoint(re.split(r"[\W_]+", spelling.plain(cell)))


def _is_row_of_words(cells: list[str], spelling: Spelling) -> bool:
    """ALLOW and WORDS may simply be among the words on a list's first line."""
    parts = [part for cell in cells for part in cell.split()]
    is_long = len(cells) > 2 or len(parts) > 3
    return is_long and sum(spelling.spell(part) is not None for part in parts) > 0.75 * len(parts)


def _is_heading(text: str, below: str, spelling: Spelling) -> bool:
    cells = _cells(text, spelling)
    if _UNDERLINE.fullmatch(below):
        return True
    # In "Words: crane, moist" only the label is a heading.
    if _is_row_of_words(cells, spelling) or any(map(spelling.spell, _cells(text.partition(":")[2], spelling))):
        return False
    over_figures = any(map(_NUMBER.fullmatch, _cells(below, spelling))) and not any(map(str.isdigit, text))
    names = _HEADING_WORDS if len(cells) <= 2 else _COLUMN_NAMES
    return any(_mentions(cell, names, spelling) for cell in cells) or (over_figures and len(cells) > 1)


def _word_column(line: str, spelling: Spelling) -> tuple[str, int] | None:
    """If the line heads a table and singles out a column of words, the table's separator and that column."""
    separator = max(_SEPARATORS, key=line.count)
    cells = [cell.strip() for cell in _row(line, separator)]
    is_comment = line.lstrip().startswith("#") and cells[0] != "#"
    if is_comment or ":" in line or sum(map(bool, cells)) < 2:
        return None
    exact = [index for index, cell in enumerate(cells) if spelling.plain(cell) in _COLUMN_NAMES]
    # A longer cell is a title that happens to hold a comma.
    loose = [
        index for index, cell in enumerate(cells) if _mentions(cell, _COLUMN_NAMES, spelling) and len(cell.split()) <= 2
    ]
    columns = exact or loose
    return (separator, columns[0]) if len(columns) == 1 and not _is_row_of_words(cells, spelling) else None


def _has_notes(texts: list[str], spelling: Spelling) -> bool:
    """Whether most lines are a word and then its meaning, rather than a label and then words."""
    noted = (_WORD_AND_NOTE.fullmatch(_bare(text)) for text in texts)
    count = sum(1 for match in noted if match and not any(map(spelling.spell, _cells(match[2], spelling))))
    return count > max(1, sum(map(bool, texts)) / 2)


def _total_rows(texts: list[str], spelling: Spelling) -> set[int]:
    """TOTAL is a word too, so it takes two signs: figures after it, no word below it, or capitals that others lack."""
    firsts = {index: cells[0] for index, text in enumerate(texts) if (cells := _cells(text, spelling))}
    words = {index: first for index, first in firsts.items() if spelling.spell(first) and first.upper() != "TOTAL"}
    last = max((index for index in firsts if any(map(spelling.spell, _cells(texts[index], spelling)))), default=0)
    styles = {(word.isupper(), word.islower()) for word in list(words.values())[1:] or words.values()}
    totals = set()
    for index, first in firsts.items():
        if _TOTAL.fullmatch(texts[index]) and not _LIST_MARKER.match(texts[index]):
            figures = any(map(str.isdigit, texts[index]))
            stands_out = bool(styles) and (first.isupper(), first.islower()) not in styles
            if figures + (index >= last) + stands_out >= 2:
                totals.add(index)
    return totals
