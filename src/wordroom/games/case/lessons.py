"""The set lessons: one for each kind of step, which is all that its goal needs. A language has its own."""

from typing import NamedTuple

from wordroom.games.case.events import CaseClue, CaseDealt, CaseLesson
from wordroom.games.case.options import CaseOptions
from wordroom.games.game import Seat
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.steps import StepRule
from wordroom.games.wordde.scoring import count
from wordroom.games.wordde.state import Marks


class _Lesson(NamedTuple):
    rule: StepRule
    clues: list[tuple[str, str]]
    goal: dict[str, str]
    known: dict[str, str]  # for each row, the letters that come marked


class _Course(NamedTuple):
    """All the lessons share a deal, so that the learner's own hand soon looks familiar."""

    hand: str
    rivals: dict[str, str]
    rogues: str
    spares: str
    lessons: list[_Lesson]


COURSES = {
    "en": _Course(
        hand="CHMPSUW",
        rivals={"a": "ADEIJLV", "b": "BFGNRTY"},
        rogues="KOX",
        spares="QZ",
        lessons=[
            _Lesson("clue", [("b", "WOULD"), ("b", "SHORT"), ("b", "TRUCK")], {"b": "DKLORT"}, {}),
            _Lesson("place", [], {"b": "EN", ROGUE_ROW: "EK"}, {"a": "EKN", "b": "K", ROGUE_ROW: "N"}),
            _Lesson("size", [], {"a": "KO", "b": "NY"}, {"a": "ADEIJLV", "b": "ABDEFGIJKLORTVX"}),
            _Lesson(
                "overlap", [("a", "SPOIL"), ("a", "LOGIC"), ("b", "SHORE"), ("b", "STORE")], {"a": "G", "b": "T"}, {}
            ),
            _Lesson("suppose", [("a", "CHOSE"), ("a", "CHEST"), ("a", "COAST")], {"a": "E"}, {}),
        ],
    ),
    "es": _Course(
        hand="ABCMOST",
        rivals={"a": "EGHNPQX", "b": "DFIJLVY"},
        rogues="ÑRU",
        spares="KZ",
        lessons=[
            _Lesson("clue", [("b", "NACER"), ("b", "DOLER"), ("b", "DUELO")], {"b": "DELNRU"}, {}),
            _Lesson("place", [], {"b": "GJ", ROGUE_ROW: "GÑ"}, {"a": "GJÑ", "b": "Ñ", ROGUE_ROW: "J"}),
            _Lesson("size", [], {"a": "ÑR", "b": "JY"}, {"a": "EGHNPQX", "b": "DEFGHILNÑPQRUVX"}),
            _Lesson(
                "overlap", [("a", "SIGNO"), ("a", "DIGNA"), ("b", "PRIMO"), ("b", "PILAR")], {"a": "D", "b": "L"}, {}
            ),
            _Lesson("suppose", [("a", "METRO"), ("a", "CABLE"), ("a", "POLAR")], {"a": "E"}, {}),
        ],
    ),
    "fr": _Course(
        hand="ABCMPTU",
        rivals={"a": "EGHNQRY", "b": "DFIJLXZ"},
        rogues="OSV",
        spares="KW",
        lessons=[
            _Lesson("clue", [("b", "SUPER"), ("b", "PLAIE"), ("b", "AVRIL")], {"b": "EILRSV"}, {}),
            _Lesson("place", [], {"b": "GJ", ROGUE_ROW: "GO"}, {"a": "GJO", "b": "O", ROGUE_ROW: "J"}),
            _Lesson("size", [], {"a": "OS", "b": "JZ"}, {"a": "EGHNQRY", "b": "DEFGHILNOQRSVXY"}),
            _Lesson(
                "overlap", [("a", "SUCRE"), ("a", "MORSE"), ("b", "MORDU"), ("b", "RADIO")], {"a": "O", "b": "I"}, {}
            ),
            _Lesson("suppose", [("a", "HABIT"), ("a", "CHAUD"), ("a", "MARDI")], {"a": "H"}, {}),
        ],
    ),
    "pt": _Course(
        hand="ABCMPTU",
        rivals={"a": "EGHNQRY", "b": "DFIJLXZ"},
        rogues="OSV",
        spares="KW",
        lessons=[
            _Lesson("clue", [("b", "QUASE"), ("b", "DAQUI"), ("b", "MEDIR")], {"b": "DEIQRS"}, {}),
            _Lesson("place", [], {"b": "GJ", ROGUE_ROW: "GO"}, {"a": "GJO", "b": "O", ROGUE_ROW: "J"}),
            _Lesson("size", [], {"a": "OS", "b": "JZ"}, {"a": "EGHNQRY", "b": "DEFGHILNOQRSVXY"}),
            _Lesson(
                "overlap", [("a", "QUASE"), ("a", "ESQUI"), ("b", "BICHO"), ("b", "MILHO")], {"a": "I", "b": "L"}, {}
            ),
            _Lesson("suppose", [("a", "TOCAR"), ("a", "MURAL"), ("a", "APELO")], {"a": "R"}, {}),
        ],
    ),
}


def deal_lesson(seat: Seat, options: CaseOptions, number: int, language_code: str) -> CaseDealt:
    course = COURSES[language_code]
    lesson = course.lessons[number - 1]
    truth = {**course.rivals, ROGUE_ROW: course.rogues}
    clues = tuple(CaseClue(rival, word, count(word, truth[rival])) for rival, word in lesson.clues)
    known: Marks = {
        row: {letter: "yes" if letter in truth[row] else "no" for letter in letters}
        for row, letters in lesson.known.items()
    }
    task = CaseLesson(lesson.rule, lesson.goal, known)
    return CaseDealt(seat, options, course.hand, course.rivals, course.rogues, course.spares, clues, lesson=task)
