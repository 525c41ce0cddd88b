from tests.games.party.table import PartyTable
from wordroom.games.party.moves import NextRound, Propose, SetSecret

TEAMS = "ana+al ben+bo cy"


def test_a_proposal_is_seen_by_its_team_alone_until_the_team_moves():
    table = PartyTable(TEAMS, secret=None, teams=True)
    table.play("al", Propose("crane"))
    assert [table.view(seat).proposals for seat in ("ana", "ben", None)] == [{"al": "CRANE"}, {}, {}]
    table.play("ana", SetSecret("CRANE"))
    table.play("ben", Propose("moist", row=0))
    table.guess("cy", "BUILD")
    assert [table.view(seat).proposals for seat in ("ana", "bo")] == [{}, {"ben": "MOIST"}]
    table.guess("bo", "FJORD")
    assert table.view("bo").proposals == {}


def test_a_proposal_needs_a_teammate_a_word_to_choose_and_the_row_that_it_was_meant_for():
    table = PartyTable(TEAMS, teams=True)
    table.guess("ben", "MOIST")
    assert table.refusal("cy", Propose("build")).code == "not_allowed"
    assert table.refusal("ana", Propose("build")).code == "not_allowed"
    assert table.refusal("bo", Propose("build", row=0)).code == "stale"
    assert table.refusal("bo", Propose("bui")).code == "bad_word"


def test_the_last_round_can_be_looked_back_at_until_the_next_secret_is_set():
    table = PartyTable("ana ben")
    table.find_in(ben=2)
    table.play("ana", NextRound())
    last = table.view().last_round
    assert (last.round, last.secret, [row.word for row in last.sides[1]]) == (1, "CRANE", ["MOIST", "CRANE"])
    table.play("ben", SetSecret("HOUSE"))
    assert table.view().last_round is None
