from msgspec import json

from tests.games.case.cases import ME, hint, new_case
from wordroom.games.case.ai import engine
from wordroom.games.case.moves import Accuse, GiveUpCase
from wordroom.games.case.report import CaseReport
from wordroom.games.finished import FinishedGame
from wordroom.games.wordde.moves import Ask


def analysed(table):
    events = [event for event in table.events if not event.private]
    parts = [engine.analyse_part(events, part, table.language) for part in range(engine.count_parts(events))]
    stored = json.encode(engine.report(FinishedGame(events, table.outcome.winners), parts))
    return events, json.decode(stored, type=CaseReport).in_english({ME: "Ann"})


def test_whoever_asks_the_experts_questions_is_sure_when_it_was():
    table = new_case()
    deal = table.state.deal
    table.play(ME, Accuse(deal.hand[:3]))
    for clue in deal.expert:
        table.play(ME, Ask(clue.target, clue.word))
    table.play(ME, Accuse(deal.rogues))
    events, report = analysed(table)
    assert report.questions == report.expert
    assert (report.sure_after, report.used) == (len(deal.expert), deal.par)
    assert [question.suspects == 3 for question in report.questions] == [False] * (report.sure_after - 1) + [True]
    assert all(rogue.steps[-1].holds for rogue in report.rogues)
    sharpest, settled, ended = report.moments
    assert events[sharpest.event].word == max(report.questions, key=lambda question: question.bits).word
    assert events[settled.event].word == deal.expert[-1].word
    assert ended.text == f"Ann solved it with {deal.par} questions. Par was {deal.par}."


def test_a_case_given_up_at_once_proves_nothing():
    table = new_case()
    table.play(ME, GiveUpCase())
    _, report = analysed(table)
    assert (report.questions, report.sure_after) == ((), None)
    assert [rogue.steps for rogue in report.rogues] == [None] * 3
    assert [moment.text for moment in report.moments] == ["Ann did not solve this case."]


def test_a_training_case_was_sure_from_the_start_and_counts_its_hints():
    table = new_case(level=1)
    hint(table)
    table.play(ME, Accuse(table.state.deal.rogues))
    _, report = analysed(table)
    assert report.sure_after == 0
    assert [moment.text for moment in report.moments] == ["Ann solved it with one hint."]
