import pickle
from collections import Counter
from functools import cache
from math import log2
from statistics import fmean

import pytest
from msgspec import json

from tests.games.table import Table
from tests.games.wordde.listing import SEATS, bot_game, chances_among, deals_seen, play_out, unseen_in
from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.ai.hindsight import CLEARLY
from wordroom.games.wordde.events import Answered, Dealt, RoundBegan
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Answer, Ask, Open
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.report import WordDeReport
from wordroom.languages import load_language

NAMES = dict(zip(SEATS, ["Ana", "Ben", "Cy", "Di", "Ed"], strict=True))
HANDS = {"s1": "ACHIRUZ", "s2": "BDEGLNO", "s3": "FKMPSTW"}
OPENINGS = {"s1": "CHAIR", "s2": "BLOND", "s3": "STAMP"}
# These give the whole deal away by the end of round 3.
QUESTIONS = "s2 LODGE, s3 SWIFT, s1 CRAZE, s3 KAYAK, s1 CHURN, s2 JOLLY, s3 JUMPS, s1 JUICE, s2 VEXED"


def analyse(events, **facts):
    parts = [engine.analyse_part(events, part, load_language()) for part in range(engine.count_parts(events))]
    game = FinishedGame(events, **{"winners": events[-1].winners, **facts})
    return engine.report(game, pickle.loads(pickle.dumps(parts[::-1]))).in_english(NAMES)


@cache
def small_game():
    """Hands of two, so that every deal can be listed from the start. Returns the states and the report."""
    deal = Dealt({"s1": "AT", "s2": "EN", "s3": "OR"}, "ILS", "BCDFGHJKMPQUVWXYZ", "s2", WordDeOptions())
    table = Table(WORDDE, deal)
    table.play("s1", Open("TRAIN"))
    return play_out(table, ["easy", "easy", "normal"]), analyse(table.events)


@cache
def listed(event, seat):
    """The deals that a seat of the small game could not rule out after an event."""
    return deals_seen(WORDDE.view(small_game()[0][event], seat), seat)


def bits_expected(deals, target, word):
    counts = Counter(len(deal[target].intersection(word)) for deal in deals)
    return sum(times / len(deals) * log2(len(deals) / times) for times in counts.values())


def bits_given(event, seat, target, word, count):
    deals = listed(event - 1, seat)
    return 0 if seat == target else log2(len(deals) / sum(len(d[target].intersection(word)) == count for d in deals))


def scripted_game(answers):
    table = Table(WORDDE, Dealt(HANDS, "JQX", "VY", "s1", WordDeOptions()))
    for seat, word in OPENINGS.items():
        table.play(seat, Open(word))
    for question in QUESTIONS.split(", "):
        table.play(table.waiting[0], Ask(*question.split()))
    idle = iter(["MUMMY", "PUPPY", "DADDY", "NANNY", "TATTY", "SISSY", "BOBBY", "FUZZY", "GEESE"])
    while not table.outcome:
        seat = table.waiting[0]
        asking = table.state.phase == "asking"
        table.play(seat, Ask("s2" if seat == "s1" else "s1", next(idle)) if asking else Answer(answers[seat]))
    return table.events


def test_each_clue_teaches_what_listing_the_deals_says():
    _, report = small_game()
    assert len(report.clues) == 21
    for clue in report.clues:
        given = {seat: bits_given(clue.event, seat, clue.target, clue.word, clue.count) for seat in report.players}
        assert clue.taught == pytest.approx(given.pop(clue.by))
        assert clue.gave == pytest.approx(given)
        expected = bits_expected(listed(clue.event - 1, clue.by), clue.target, clue.word) if clue.round else 0
        assert clue.expected == pytest.approx(expected)


def test_a_better_clue_is_legal_familiar_and_clearly_better():
    states, report = small_game()
    bettered = [clue for clue in report.clues if clue.better]
    assert {clue.round > 0 for clue in bettered} == {False, True}
    for clue in bettered:
        better, table = clue.better, Table(WORDDE, states[0].deal)
        table.state = states[clue.event - 1]
        table.play(clue.by, Ask(better.target, better.word) if clue.round else Open(better.word))
        assert table.state.clues[-1].count == better.count
        assert better.word in table.language.lexicon.well_known
        gifts = [bits_given(clue.event, seat, better.target, better.word, better.count) for seat in clue.gave]
        assert better.gave == pytest.approx(fmean(gifts))
        if clue.round:
            expected = bits_expected(listed(clue.event - 1, clue.by), better.target, better.word)
            assert better.expected == pytest.approx(expected)
            assert better.expected >= clue.expected + CLEARLY
        else:
            assert better.gave <= fmean(clue.gave.values()) - CLEARLY


def test_the_odds_on_the_true_rogues_follow_every_clue_and_spare():
    states, report = small_game()
    odds = report.players["s2"].odds
    assert len(odds) == 1 + 21 + 5
    for point in odds:
        deals = listed(point.event, "s2")
        chances = chances_among(deals, unseen_in(WORDDE.view(states[point.event], "s2")))["rogue"]
        assert point.deals == len(deals)
        assert point.rogues == pytest.approx([chances[letter] for letter in "ILS"])


def test_each_answer_stands_beside_the_best_that_listing_the_deals_allows():
    events, states = bot_game("easy", "normal", "expert")
    truth = {"rogue": states[0].deal.rogues, **states[0].deal.hands}
    for seat, player in analyse(events).players.items():
        assert player.score == events[-1].parts[seat].total
        assert [answer.round for answer in player.answers] == [4, 5, 6]
        best_score = 0
        for answer, stake in zip(player.answers, (4, 7, 10), strict=True):
            view, given = WORDDE.view(states[answer.event], seat), events[answer.event]
            chances = chances_among(deals_seen(view, seat), unseen_in(view))
            for row, naming in {"rogue": answer.rogues, **answer.agents}.items():
                points = stake if row == "rogue" else 2
                assert naming.named == {"rogue": given.rogues, **given.agents}[row]
                assert naming.expected == pytest.approx(points * sum(chances[row][c] for c in naming.named))
                likeliest = sorted(chances[row].values())[-len(truth[row]) :]
                assert naming.best_expected == pytest.approx(points * sum(likeliest))
                assert sorted(chances[row][letter] for letter in naming.best) == likeliest
                best_score += points * len(set(naming.best) & set(truth[row]))
                if seat == "s3":
                    assert naming.best == naming.named
        assert player.best_score == best_score


def test_a_player_could_be_sure_from_the_event_that_left_only_the_true_rogues():
    events, states = bot_game("expert", "expert", "expert")
    sure = {seat: player.sure_at for seat, player in analyse(events).players.items() if player.sure_at}
    assert sure

    def suspects(event, seat):
        view = WORDDE.view(states[event], seat)
        return {c for deal in deals_seen(view, seat) for c in unseen_in(view).difference(*deal.values())}

    for seat, event in sure.items():
        assert suspects(event - 1, seat) > suspects(event, seat) == set(states[0].deal.rogues)
    assert [player.sure_at for player in small_game()[1].players.values()] == [None] * 3


def test_moments_tell_who_won_and_who_had_the_clues_to():
    events = scripted_game({"s1": "JQX", "s2": "JQA", "s3": "JAB"})
    moments = {moment.title: moment for moment in analyse(events).moments}
    assert moments["The winning answer"].text == (
        "In round 6, Ana answered for 30 points, and Ben for 20. Ana won by 21 points."
    )
    assert events[moments["The winning answer"].event] == Answered("s1", "JQX", {})
    assert moments["Within reach"].text == (
        "Cy had the clues to win. In round 6 the clues pointed to J, Q and X as the rogues. "
        "The likeliest letters in every answer would have made 91 points."
    )
    assert events[moments["The rogues run out of cover"].event] == RoundBegan(3, "Y")
    assert moments["The rogues run out of cover"].text.startswith("In round 3, the last spare was revealed. From then")


def test_a_stand_ins_answers_and_questions_are_told_as_its_own():
    events = scripted_game({"s1": "JQX", "s2": "JQA", "s3": "JAB"})
    movers = {at: Mover(event.by, stand_in=True) for at, event in enumerate(events) if hasattr(event, "by")}
    moments = {moment.title: moment.text for moment in analyse(events, movers=movers).moments}
    assert moments["The winning answer"] == (
        "In round 6, Ana’s stand-in answered for 30 points, and Ben’s stand-in for 20. Ana won by 21 points."
    )
    assert moments["Within reach"].startswith("Cy’s stand-in had the clues to win.")
    told = [moment for moment in analyse(events, movers=movers, left={"s2", "s3"}).moments if "asked" in moment.text]
    assert told
    assert all(f"{NAMES[events[moment.event].by]}’s stand-in asked" in moment.text for moment in told)


def test_one_who_left_neither_won_nor_could_have():
    events = scripted_game({"s1": "JQX", "s2": "JQA", "s3": "JAB"})
    moments = analyse(events, winners=["s2"], left={"s1", "s3"}).moments
    assert moments[-1].text == "Nobody scored better than Ana, who did not finish the game, so the win went to Ben."
    assert not {"The winning answer", "Within reach"} & {moment.title for moment in moments}


def test_a_tie_is_told_as_a_shared_win():
    texts = [moment.text for moment in analyse(scripted_game({"s1": "JQX", "s2": "JAB", "s3": "JQX"})).moments]
    assert "Ana and Cy finished level on 63 points, and share the win." in texts


@pytest.mark.parametrize("levels", [("easy",) * 3, ("normal",) * 4, ("normal",) * 5], ids=len)
def test_a_report_has_two_or_three_moments_in_order_and_survives_json(levels):
    report = analyse(bot_game(*levels)[0])
    events = [moment.event for moment in report.moments]
    assert len(events) in (2, 3)
    assert events == sorted(set(events))
    assert json.decode(json.encode(report), type=WordDeReport) == report


def test_an_unfinished_game_is_not_analysed():
    with pytest.raises(ValueError, match="whole game"):
        engine.count_parts(bot_game("easy", "easy", "easy")[0][:-1])
