"""Each game, played out by the computer in each dictionary but the English one."""

from random import Random

import pytest

from tests.games.case.cases import ME, follow_hints, new_case
from tests.games.table import Table
from tests.games.wordde.listing import new_table, play_out
from tests.games.wordde.proofs.checker import Checker
from wordroom.games.case.ai.knowledge import first_position
from wordroom.games.finished import FinishedGame
from wordroom.games.party.ai import solver
from wordroom.games.party.moves import NextRound
from wordroom.games.party.options import PartyOptions
from wordroom.games.registry import GAMES, engine_of
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.languages import DEFAULT_LANGUAGE, language_codes, load_language

pytestmark = pytest.mark.parametrize("code", [code for code in language_codes() if code != DEFAULT_LANGUAGE])


def report_on(table, engine):
    parts = [engine.analyse_part(table.events, n, table.language) for n in range(engine.count_parts(table.events))]
    return parts, engine.report(FinishedGame(table.events, table.outcome.winners), parts)


def test_word_party(code):
    language, engine, rng = load_language(code), engine_of("party"), Random(1)
    levels = {"s1": "expert", "s2": "normal", "s3": "easy"}
    table = Table.dealt(GAMES["party"], dict.fromkeys(levels), PartyOptions(), 1, language)
    while not table.outcome:
        if table.waiting:
            seat = table.waiting[0]
            table.play(seat, engine.choose_move(table.view(seat), seat, levels[seat], language, rng))
        else:
            table.play("s1", NextRound(), by_owner=True)
    assert len(language.lexicon.picks.intersection(table.view().past_secrets)) == len(levels)
    assert language.lexicon.well_known.issuperset(solver.OPENERS.get(code, ()))
    parts, _ = report_on(table, engine)
    first_rows = [part.rows[0] for part in parts if hasattr(part, "rows")]
    assert {row.figures.words_before for row in first_rows} == {len(language.lexicon.secrets)}


def test_wordde(code):
    language, engine = load_language(code), engine_of("wordde")
    table = new_table(3, language=language, assist="odds")
    states = play_out(table, ["expert", "normal", "easy"])
    assert {clue.word for clue in table.state.clues} <= language.lexicon.well_known
    assist = engine.assist(table.game.view(states[-2], "s1"), "s1", language)
    assert "".join(assist.odds["rogue"]) == language.spelling.native_letters
    assert assist.facts["s2"]
    assert all(fact.holds == (letter in table.state.deal.hands["s2"]) for letter, fact in assist.facts["s2"].items())
    _, report = report_on(table, engine)
    assert {seat: player.score for seat, player in report.players.items()} == table.outcome.scores


def test_the_case(code):
    table = new_case(code=code, level=2)
    deal = table.state.deal
    assert {clue.word for clue in deal.clues} <= table.language.lexicon.well_known
    position = first_position(deal, table.language)
    for rogue in deal.rogues:
        assert ("rogue", rogue, True) in Checker(position).check(Prover(position).prove("rogue", rogue))
    follow_hints(table)
    assert {letter for letter, mark in table.view(ME).marks["rogue"].items() if mark == "yes"} == set(deal.rogues)
