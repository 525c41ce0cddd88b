import pickle
from statistics import fmean

import pytest
from msgspec import json

from tests.games.party.table import PartyTable
from tests.games.random_play import CASES, played
from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.party.ai import engine
from wordroom.games.party.ai.candidates import likelihood
from wordroom.games.party.events import Forfeited, Guessed, RoundEnded, SecretSet
from wordroom.games.party.moves import Challenge, Correct
from wordroom.games.party.report import PartyReport
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import HouseWords, load_language

ENGLISH = load_language()
LEXICON = ENGLISH.lexicon
# Four equally likely secrets, and words to tell them apart with.
FOUR = ("BATCH", "CATCH", "HATCH", "MATCH")
SMALL = load_language(house=HouseWords(deny=LEXICON.guesses.difference(FOUR, ["BOMBS", "COMBS", "FOODS"])))


def analysed(table, language=None, **facts):
    """The report as it is served. Teams are numbered from the last side, so that none is taken for its side."""
    events = table.events
    parts = [
        engine.analyse_part(events, part, language or table.language) for part in range(engine.count_parts(events))
    ]
    sides = enumerate(reversed(table.state.sides))
    teams = {seat: team for team, side in sides for seat in side.seats if table.state.options.teams}
    game = FinishedGame(events, **{"winners": table.outcome.winners, "teams": teams, **facts})
    stored = json.encode(engine.report(game, pickle.loads(pickle.dumps(parts))))
    return json.decode(stored, type=PartyReport).in_english(
        {seat: seat.title() for side in table.state.sides for seat in side.seats}
    )


def texts(report):
    return [moment.text for moment in report.moments]


def first_round(table, language=None):
    """Finish a game of two as quickly as can be, and give the report on its first round."""
    secret = table.state.secret
    table.next_round(secret)
    table.guess("ana", secret)
    return analysed(table, language).rounds[0]


def small_game(secret, *guesses):
    table = PartyTable("ana ben", secret, SMALL)
    table.guess("ben", *guesses)
    return first_round(table).boards[0]


def test_words_left_and_luck_agree_with_a_count_through_the_dictionary():
    table = PartyTable("ana ben")
    table.guess("ben", "MOIST", "BLAND", "CRANK", "CRANE")
    left = LEXICON.secrets
    for row in first_round(table).boards[0].rows:
        figures, groups = row.figures, {}
        for word in left:
            groups.setdefault(tiles_for(row.word, word), set()).add(word)
        to_find = {tiles: 0 if tiles == "GGGGG" else len(group) for tiles, group in groups.items()}
        weights = {tiles: sum(likelihood(word, ENGLISH) for word in group) for tiles, group in groups.items()}
        worse = sum(weights[tiles] for tiles in groups if to_find[tiles] > to_find[row.tiles])
        same = sum(weights[tiles] for tiles in groups if to_find[tiles] == to_find[row.tiles])
        luck = round(100 * (worse + same / 2) / sum(weights.values())) if len(left) > 1 else None
        with_best = sum(tiles_for(figures.best, word) == tiles_for(figures.best, "CRANE") for word in left)

        assert (figures.words_before, figures.words_after) == (len(left), len(groups[row.tiles]))
        assert (figures.luck, figures.best_words_after, figures.could_win) == (luck, with_best, row.word in left)
        assert set(figures.likely_after) <= groups[row.tiles]
        left = groups[row.tiles]


def test_skill_runs_from_a_wasted_row_to_the_best_guess():
    # COMBS tells all four apart, so it always takes two rows. BOMBS cannot tell CATCH from HATCH: 2 + 1/4.
    best, fair, wasted = (small_game("HATCH", word, "HATCH").rows[0].figures for word in ("COMBS", "BOMBS", "FOODS"))
    assert (best.best, best.expected, best.skill) == ("COMBS", 2, 100)
    assert (fair.best, fair.best_expected, fair.expected) == ("COMBS", 2, 2.25)
    assert fair.skill == pytest.approx(100 * (wasted.expected - 2.25) / (wasted.expected - 2), abs=1)
    assert (wasted.skill, wasted.luck, wasted.words_after) == (0, 50, 4)


def test_skill_is_blind_to_the_secret_and_luck_evens_out():
    figures = [small_game(secret, "BOMBS", secret).rows[0].figures for secret in FOUR]
    assert len({each.skill for each in figures}) == 1
    assert [each.luck for each in figures] == [75, 25, 25, 75]


def test_playing_the_only_word_left_is_all_skill_and_no_luck():
    board = small_game("HATCH", "COMBS", "HATCH")
    last = board.rows[1].figures
    assert (last.skill, last.luck, last.expected, last.likely_after) == (100, None, 1, ())
    assert (board.solved, board.rows_used, board.score, board.skill, board.luck) == (True, 2, 2, 100, 50)


def test_forfeits_challenges_slips_and_erased_guesses_each_tell_their_story():
    table = PartyTable("ana ben", review="host", timer=60)
    table.wait(60)
    table.guess("ben", "QZXJK")
    table.play("ana", Challenge(1))
    table.reviewed("ben", "REACT", "-----")
    table.reviewed("ben", "BUILD")
    table.play("ana", Correct(1, 1))
    table.reviewed("ben", "AEIOU", "G----")
    table.guess("ben", "CRANE")
    board = first_round(table).boards[0]
    assert [(row.row, row.word, row.tiles, row.fate) for row in board.rows] == [
        (0, None, None, "stood"),
        (1, "QZXJK", None, "challenged"),
        (1, "REACT", "YYGY-", "stood"),
        (2, "BUILD", "-----", "erased"),
        (2, "AEIOU", "G----", "stood"),
        (3, "CRANE", "GGGGG", "stood"),
    ]
    forfeit, challenged, mended, erased, slip, winner = board.rows
    assert forfeit.figures is challenged.figures is None
    assert [row for row in board.rows if row.corrected] == [mended]
    assert [row for row in board.rows if row.wrong] == [slip]
    assert [row for row in board.rows if row.misled] == [erased, winner]
    assert [row for row in board.rows if not row.in_dictionary] == [challenged, slip]
    assert slip.true_tiles == "YY---"
    assert erased.figures.words_before == slip.figures.words_before == mended.figures.words_after
    assert board.skill == round(fmean([mended.figures.skill, slip.figures.skill]))
    assert board.rows_used == 4


def test_a_secret_that_has_left_the_dictionary_still_counts_as_possible():
    table = PartyTable("ana ben", "HATCH", SMALL)
    table.guess("ben", "COMBS", "HATCH")
    report = first_round(
        table, load_language(house=HouseWords(deny=LEXICON.guesses - SMALL.lexicon.guesses | {"HATCH"}))
    )
    assert report.secret.familiarity == "unlisted"
    assert [(row.figures.words_before, row.figures.words_after) for row in report.boards[0].rows] == [(4, 1), (1, 1)]


def test_a_word_among_many_rhymes_is_harder_than_one_on_its_own():
    table = PartyTable(secret="WATCH")
    table.find_in(ben=4, cy=7)
    table.next_round("TRAIN")
    table.find_in(ana=2, cy=3)
    table.next_round("SWARF")
    table.find_in(ana=7, ben=7)
    watch, train, swarf = (each.secret for each in analysed(table).rounds)
    assert watch.par > train.par + 0.5
    assert watch.difficulty in ("tough", "fiendish")
    assert train.difficulty in ("gentle", "fair")
    assert [(each.table_mean, each.found_by) for each in (watch, train, swarf)] == [(5.5, 1), (2.5, 2), (7, 0)]
    assert {"MATCH", "WITCH"} <= set(watch.neighbours)
    assert (watch.familiarity, swarf.familiarity, watch.solver_path[-1]) == ("everyday", "rare", "WATCH")


def test_the_advice_and_the_neighbours_are_words_that_most_adults_know():
    table = PartyTable("ana ben", "SHINE")
    table.guess("ben", "WHINE", "CHINE", "FUZZY", "SHINE")
    report = first_round(table)
    advised = {row.figures.best for row in report.boards[0].rows if row.figures.best != row.word}
    assert "THINE" in report.boards[0].rows[1].figures.likely_after
    assert advised
    assert {*advised, *report.secret.neighbours, *report.secret.solver_path} <= LEXICON.well_known - {"THINE"}


def test_in_fast_mode_a_board_cut_short_says_nothing_of_the_word():
    table = PartyTable(fast=True, review="host")
    table.guess("cy", "MOIST")
    table.guess("ben", "CRANE")
    for seat in ("ana", "ben"):
        table.next_round("HOUSE")
        table.guess(seat, "HOUSE")
    first = analysed(table).rounds[0]
    assert first.secret.table_mean == 1
    assert (first.boards[1].rows[0].fate, first.boards[1].skill) == ("unreviewed", None)


def test_the_moments_name_teams_as_the_screens_do_credit_the_teammate_and_point_at_their_events():
    table = PartyTable("ana+al ben+bo+bea", teams=True)
    table.find_in(bo=7)
    table.next_round("HOUSE")
    table.guess("al", "HOUSE")
    moments = analysed(table).moments
    assert [type(table.events[moment.event]) for moment in moments] == [SecretSet, Guessed, RoundEnded]
    assert moments[0].text.startswith("Ana chose CRANE, and nobody found it.")
    assert moments[1].text == "Al found HOUSE on the very first row."
    assert moments[2].text == "In round 2, Al found HOUSE on row 1, and Whales won by 6 points."
    assert [side.name for side in analysed(table).sides] == ["Whales", "Foxes"]


def ben_wins():
    table = PartyTable("ana ben cy")
    table.find_in(ben=2, cy=7)
    table.next_round("HOUSE")
    table.find_in(ana=3, cy=4)
    table.next_round("TRAIN")
    table.find_in(ana=3, ben=1)
    return table


@pytest.mark.parametrize(("stand_in", "name"), [(True, "Ben’s stand-in"), (None, "Ben (or a stand-in)")])
def test_a_stand_ins_guess_is_not_credited_to_the_person(stand_in, name):
    table = ben_wins()
    last = table.events.index(Guessed("ben", 1, "TRAIN", "GGGGG"))
    report = analysed(table, movers={last: Mover("ben", stand_in)})
    assert texts(report)[-2:] == [
        f"{name} found TRAIN on the very first row.",
        f"In round 3, {name} found TRAIN on row 1, and Ben won by 3 points.",
    ]
    own, other = report.sides[1].guessers
    assert (own.by, own.guesses, other.by, other.guesses) == (Mover("ben"), 2, Mover("ben", stand_in), 1)
    assert (own.skill, other.skill) == (report.rounds[0].boards[0].skill, report.rounds[2].boards[1].skill)
    assert texts(analysed(table))[-1] == "In round 3, Ben found TRAIN on row 1, and won by 3 points."


@pytest.mark.parametrize(("winners", "outcome"), [(["ana"], "the win went to Ana"), ([], "nobody won")])
def test_one_who_left_wins_nothing(winners, outcome):
    report = analysed(ben_wins(), winners=winners, left={"ben"})
    assert [side.won for side in report.sides] == [bool(winners), False, False]
    assert texts(report)[-1] == f"Nobody scored better than Ben, who did not finish the game, so {outcome}."


def test_the_pages_examples_of_luck_are_what_the_figures_give():
    def luck_of_finding(word, other):
        language = load_language(house=HouseWords(deny=LEXICON.guesses - {word, other}))
        table = PartyTable("ana ben", word, language)
        table.guess("ben", word)
        figures = first_round(table).boards[0].rows[0].figures
        assert figures.luck == round(100 - 100 * figures.chance / 2)
        return figures.luck

    rarest = min(LEXICON.secrets, key=lambda word: (likelihood(word, ENGLISH), word))
    assert likelihood("BATCH", ENGLISH) / likelihood(rarest, ENGLISH) == 200
    assert (luck_of_finding("BATCH", "MATCH"), luck_of_finding("BATCH", rarest)) == (75, 50)


def test_a_game_in_which_nobody_guessed_still_has_its_moments():
    table = PartyTable("ana ben+bo+bea", timer=60, teams=True)
    while not table.outcome:
        table.wait(60)
        if table.state.phase == "round_over":
            table.next_round("HOUSE")
    report = analysed(table)
    assert len(report.moments) == 2
    assert report.moments[1].text == "Whales and Foxes finished level on 7 points, and share the win."
    assert {side.skill for side in report.sides} == {None}


@pytest.mark.parametrize("case", [case for case in CASES if case.name == "party"][::7], ids=str)
def test_any_game_is_analysed_guess_by_guess(case):
    table = played(case).table
    report = analysed(table)
    rows = [row for each in report.rounds for board in each.boards for row in board.rows]
    assert json.decode(json.encode(report), type=PartyReport) == report
    assert len(report.moments) in (2, 3)
    assert {seat: side.total for side in report.sides if side.ranked for seat in side.seats} == table.outcome.scores
    assert sorted(row.event for row in rows) == [
        index for index, event in enumerate(table.events) if isinstance(event, Guessed | Forfeited)
    ]
    for figures in filter(None, (row.figures for row in rows)):
        assert 1 <= figures.words_after <= figures.words_before
        assert 1 <= figures.best_expected <= figures.expected
        assert 0 <= figures.skill <= 100
