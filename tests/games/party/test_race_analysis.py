from msgspec.structs import replace

from tests.games.party.table import MISSES, PartyTable
from tests.games.party.test_analysis import analysed, texts
from tests.games.party.test_race import race
from tests.games.sampling import SEATS
from wordroom.games.finished import FinishedGame
from wordroom.games.party.ai import engine
from wordroom.games.party.hard_mode import required_by
from wordroom.games.party.moment_kinds import PartyNearMiss
from wordroom.games.party.moves import EndRound, GiveUp, NextRound
from wordroom.languages import load_language


def test_in_hard_mode_a_guess_is_judged_against_those_that_were_allowed():
    def second_row(hard):
        table = race("ana", ["NIGHT"], rounds=1, hard=hard)
        table.guess("ana", "FIGHT", "LIGHT", "NIGHT")
        return analysed(table).rounds[0].boards[0].rows[1].figures

    free, hard = second_row(False), second_row(True)
    assert not free.best.endswith("IGHT")
    required_by([("FIGHT", "-GGGG")]).check(hard.best)
    assert hard.skill > free.skill


def test_giving_up_and_being_stopped_count_as_misses_against_the_computers_word():
    table = race(rounds=1)
    table.find_in(ana=1)
    table.guess("ben", "MOIST")
    table.play("ben", GiveUp())
    table.play("ana", EndRound(), by_owner=True)
    report = analysed(table)
    (played,) = report.rounds
    assert [(board.ending, board.score) for board in played.boards] == [("solved", 1), ("gave_up", 7), ("cut_short", 7)]
    assert (played.host, played.secret.table_mean) == (None, 5)
    assert [side.place for side in report.sides] == [1, 2, 2]
    assert texts(report)[0].startswith("The computer chose CRANE, and only Ana found it.")


def test_a_fixed_host_is_not_the_winner_for_scoring_nothing():
    table = PartyTable(host="fixed", rounds=1)
    table.find_in(ben=2, cy=5)
    report = analysed(table)
    assert [(side.ranked, side.place) for side in report.sides] == [(False, None), (True, 1), (True, 2)]
    assert texts(report)[-1] == "In round 1, Ben found CRANE on row 2, and won by 3 points."


def test_a_lone_racer_is_told_how_they_did_with_a_word_that_is_not_in_the_dictionary():
    table = race("ana", ["ZORBO"], rounds=2, language=load_language().with_words(["ZORBO"]))
    table.find_in(ana=3)
    table.play("ana", NextRound())
    table.play("ana", GiveUp())
    report = analysed(table, load_language())
    assert report.rounds[0].secret.familiarity == "unlisted"
    assert texts(report)[-1] == "Ana found 1 of 2 words, for 10 points."


def test_the_last_placed_in_a_race_is_not_held_up():
    def near_misses(**options):
        table = PartyTable("host ana ben cy", "WATCH", host="fixed", rounds=1, **options)
        table.guess("ana", "MATCH", "CATCH", "WATCH")
        table.guess("ben", "MATCH", "CATCH", "HATCH", "WATCH")
        table.guess("cy", "MATCH", "CATCH", "HATCH", "PATCH", "LATCH", "BATCH")
        return [moment for moment in analysed(table).moments if isinstance(moment, PartyNearMiss)]

    assert near_misses() == []
    two = race("ana cy", ["WATCH"], rounds=1)
    two.guess("ana", "MATCH", "CATCH", "WATCH")
    two.guess("cy", "MATCH", "CATCH", "HATCH", "PATCH", "LATCH", "BATCH")
    assert "Cy tried BATCH on the last row. It fitted every tile, but the word was WATCH." in texts(analysed(two))


def test_a_crowd_is_counted_and_each_reader_has_a_preview_of_their_own_board():
    table = race(" ".join(SEATS[:20]), rounds=1)
    for seat in SEATS[:12]:
        table.guess(seat, MISSES[0], "CRANE")
    table.play("s1", EndRound(), by_owner=True)
    report = analysed(table)
    assert texts(report)[0].startswith("The computer chose CRANE, and 12 of 20 sides found it.")
    assert texts(report)[-1] == "12 sides finished level on 2 points, and share the win."

    parts = [
        engine.analyse_part(table.events, part, table.language) for part in engine.preview_parts(table.events, "s7")
    ]
    preview = engine.preview(FinishedGame(table.events, table.outcome.winners), parts)
    assert preview.rounds == (replace(report.rounds[0], boards=(report.rounds[0].boards[6],)),)
    assert [(side.total, side.place) for side in preview.sides] == [(side.total, side.place) for side in report.sides]
