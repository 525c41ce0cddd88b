from random import Random

import pytest

from tests.games.case.cases import ME, hint, new_case
from wordroom.games.case.game import GAME
from wordroom.games.case.moves import Accuse, GiveUpCase
from wordroom.games.case.options import CaseOptions
from wordroom.games.game import Outcome
from wordroom.games.wordde.moves import Ask, AskHint, Mark
from wordroom.refusal import Refusal


def ask(table, times=1):
    words = sorted(table.language.lexicon.picks)
    Random(0).shuffle(words)
    for _ in range(times):
        used = [set(clue.word) for clue in table.state.clues]
        table.play(ME, Ask("a", next(word for word in words if set(word) not in used)))


def accuse_wrongly(table):
    table.play(ME, Accuse(table.state.deal.hand[:3]))


def test_it_seats_just_one():
    for players, code in (({}, "not_enough_players"), ({"s1": None, "s2": None}, "room_full")):
        with pytest.raises(Refusal) as refused:
            GAME.seating.line_up(players, CaseOptions())
        assert refused.value.code == code


def test_a_question_is_answered_truly_and_keeps_wordde_s_rules():
    table = new_case()
    table.play(ME, Ask("b", " level "))
    clue = table.view(ME).clues[-1]
    assert (clue.target, clue.word, clue.count) == ("b", "LEVEL", len(set("LEV") & set(table.state.deal.rivals["b"])))
    table.play(ME, Ask("a", "LEAST"))
    refused = {
        Ask("b", "STEAL"): "clue_used",
        Ask("b", table.state.clues[0].word): "clue_used",
        Ask("b", "QZXJK"): "unknown_word",
        Ask(ME, "CRANE"): "bad_target",
        Ask("a", "CRANE", round=1): "stale",
        Accuse("ABC", round=1): "stale",
        Accuse("AAB"): "bad_answer",
        Mark(ME, "A", "no"): "bad_target",
        AskHint(): "not_allowed",
    }
    assert {move: table.refusal(ME, move).code for move in refused} == refused
    assert table.view(ME).used == 2


def test_the_right_accusation_is_free_and_shows_the_deal_and_par():
    table = new_case()
    deal = table.state.deal
    ask(table, 3)
    assert table.view(ME).result is None
    table.play(ME, Accuse(deal.rogues[::-1].lower()))
    assert table.outcome == Outcome({ME: 3}, (ME,))
    result = table.view().result
    assert (result.solved, result.rogues, result.hands, result.par) == (True, deal.rogues, deal.rivals, deal.par)
    assert result.expert == deal.expert


@pytest.mark.parametrize(("asked", "used", "over"), [(0, 2, False), (13, 15, False), (14, 15, True), (15, 15, True)])
def test_a_wrong_accusation_costs_two_and_ends_the_case_if_fewer_were_left(asked, used, over):
    table = new_case()
    ask(table, asked)
    accuse_wrongly(table)
    assert table.view(ME).used == used
    assert table.outcome == (Outcome({ME: used}, ()) if over else None)


def test_with_every_question_used_one_may_still_accuse():
    table = new_case()
    ask(table, 15)
    assert table.refusal(ME, Ask("a", "FUZZY")).reason.kind == "case.out_of_questions"
    table.play(ME, Accuse(table.state.deal.rogues))
    assert table.outcome == Outcome({ME: 15}, (ME,))


def test_the_daily_grid_has_counts_and_accusations_and_no_letters():
    table = new_case()
    ask(table)
    accuse_wrongly(table)
    table.play(ME, Accuse(table.state.deal.rogues))
    assert GAME.puzzle.result(table.events) == (True, 3, f"{table.state.clues[-1].count}x!")


def test_giving_up():
    table = new_case()
    table.play(ME, GiveUpCase())
    assert (table.outcome.winners, table.view(ME).result.gave_up) == ((), True)


def test_a_training_case_has_no_questions_and_any_number_of_accusations():
    table = new_case(level=1)
    assert table.refusal(ME, Ask("a", "FUZZY")).reason.kind == "case.no_questions"
    for _ in range(20):
        accuse_wrongly(table)
    table.play(ME, Accuse(table.state.deal.rogues))
    assert table.outcome == Outcome({ME: 0}, (ME,))
    assert table.view(ME).result.par is None


def test_hints_point_first_stay_still_and_are_counted_once():
    table = new_case(level=1)
    pointer = hint(table, explain=True)
    assert (pointer.step, hint(table), table.view(ME).hints) == (None, pointer, 1)
    step = hint(table, explain=True).step
    assert step.clues == pointer.clues
    for letter in step.letters:
        table.play(ME, Mark(step.row, letter, "yes" if step.holds else "no"))
    assert (hint(table, explain=True).step, table.view(ME).hints) == (step, 2)
    assert hint(table).step is None
    assert hint(table, explain=True).step != step
    table.play(ME, GiveUpCase())
    assert table.events[-1].hints == table.view().hints == 4


def test_proofs_are_for_training_and_for_cells_that_exist():
    def code(table, row, letter):
        with pytest.raises(Refusal) as refused:
            GAME.assists.check_may_prove(table.state, ME, row, letter, table.language)
        return refused.value.code

    assert code(new_case(), "rogue", "A") == "not_allowed"
    assert code(new_case(level=1), ME, "A") == "bad_target"
    assert code(new_case(level=1), "a", "?") == "bad_request"
