"""WordDe Challenge's moments in plain and kind English."""

from collections.abc import Mapping
from typing import assert_never

from msgspec.structs import replace

from wordroom.games.english import Names, counted, leader_left, listed, mover_name
from wordroom.games.game import Seat
from wordroom.games.teams import TEAM_NAMES
from wordroom.games.wordde import moment_kinds as k
from wordroom.games.wordde.events import WordDeTeam

Teams = Mapping[Seat, WordDeTeam]


def worded(moment: k.WordDeMoment, names: Names, teams: Teams) -> k.WordDeMoment:
    title, text = _title_and_text(moment, names, teams)
    return replace(moment, title=title, text=text)


def _title_and_text(moment: k.WordDeMoment, names: Names, teams: Teams) -> tuple[str, str]:
    # What each seat's agency is called.
    agencies = {seat: TEAM_NAMES[team.number] for team in teams.values() for seat in team.members} or names

    def asked(question: k.WordDeQuestion) -> str:
        asker = mover_name(question.by, names)
        return f"{asker} asked {agencies[question.target]} about {question.word} and heard {question.count}"

    def whose(seat: Seat) -> str:
        return f"{agencies[seat]}’" if teams else f"{agencies[seat]}’s"

    match moment:
        case k.WordDeWon():
            return "The winning answer", (
                f"In round {moment.round}, {mover_name(moment.by, names)} answered for "
                f"{counted(moment.points, 'point')}, and {mover_name(moment.rival, names)} for {moment.rival_points}. "
                f"{agencies[moment.by.seat]} won by {counted(moment.margin, 'point')}."
            )
        case k.WordDeTied():
            level, total = listed(agencies[seat] for seat in moment.seats), counted(moment.total, "point")
            return "Nothing between them", f"{level} finished level on {total}, and share the win."
        case k.WordDeLeaderLeft():
            return leader_left([agencies[seat] for seat in moment.gone], [agencies[seat] for seat in moment.winners])
        case k.WordDeWithinReach():
            hint = f"pointed to {listed(moment.rogues)} as the rogues" if moment.rogues else "had more to tell"
            return "Within reach", (
                f"{mover_name(moment.by, names)} had the clues to win. In round {moment.round} the clues {hint}. "
                f"The likeliest letters in every answer would have made {counted(moment.best_score, 'point')}."
            )
        case k.WordDeFirstSure():
            cause = asked(moment.question) if moment.question else "the last spare was revealed"
            who = "everyone" if moment.everyone else listed(agencies[seat] for seat in moment.seats)
            return "The rogues run out of cover", (
                f"In round {moment.round}, {cause}. From then on, {who} had enough to be sure of all three rogues."
            )
        case k.WordDeBreakthrough():
            own = moment.question.by.seat in (teams[moment.seat].members if teams else [moment.seat])
            return "The breakthrough" if own else "A generous question", (
                f"In round {moment.round}, {asked(moment.question)}. That lifted {whose(moment.seat)} odds "
                f"on the true rogues from {moment.before:.0%} to {moment.after:.0%}, on average."
            )
        case k.WordDeSharpestQuestion():
            return "The sharpest question", (
                f"In round {moment.round}, {asked(moment.question)}. That ruled out "
                f"{min(moment.ruled_out, 0.99):.0%} of the deals that still fitted {whose(moment.question.by.seat)} "
                "clues."
            )
        case _:
            assert_never(moment)
