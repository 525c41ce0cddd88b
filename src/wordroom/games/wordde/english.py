"""WordDe Challenge's moments in plain and kind English."""

from typing import assert_never

from msgspec.structs import replace

from wordroom.games.english import Names, counted, leader_left, listed, mover_name
from wordroom.games.wordde import moment_kinds as k


def worded(moment: k.WordDeMoment, names: Names) -> k.WordDeMoment:
    title, text = _title_and_text(moment, names)
    return replace(moment, title=title, text=text)


def _title_and_text(moment: k.WordDeMoment, names: Names) -> tuple[str, str]:
    match moment:
        case k.WordDeWon():
            return "The winning answer", (
                f"In round {moment.round}, {mover_name(moment.by, names)} answered for "
                f"{counted(moment.points, 'point')}, and {mover_name(moment.rival, names)} for {moment.rival_points}. "
                f"{names[moment.by.seat]} won by {counted(moment.margin, 'point')}."
            )
        case k.WordDeTied():
            level, total = listed(names[seat] for seat in moment.seats), counted(moment.total, "point")
            return "Nothing between them", f"{level} finished level on {total}, and share the win."
        case k.WordDeLeaderLeft():
            return leader_left([names[seat] for seat in moment.gone], [names[seat] for seat in moment.winners])
        case k.WordDeWithinReach():
            hint = f"pointed to {listed(moment.rogues)} as the rogues" if moment.rogues else "had more to tell"
            return "Within reach", (
                f"{mover_name(moment.by, names)} had the clues to win. In round {moment.round} the clues {hint}. "
                f"The likeliest letters in every answer would have made {counted(moment.best_score, 'point')}."
            )
        case k.WordDeFirstSure():
            cause = _asked(moment.question, names) if moment.question else "the last spare was revealed"
            who = "everyone" if moment.everyone else listed(names[seat] for seat in moment.seats)
            return "The rogues run out of cover", (
                f"In round {moment.round}, {cause}. From then on, {who} had enough to be sure of all three rogues."
            )
        case k.WordDeBreakthrough():
            return "The breakthrough" if moment.question.by.seat == moment.seat else "A generous question", (
                f"In round {moment.round}, {_asked(moment.question, names)}. That lifted {names[moment.seat]}’s odds "
                f"on the true rogues from {moment.before:.0%} to {moment.after:.0%}, on average."
            )
        case k.WordDeSharpestQuestion():
            return "The sharpest question", (
                f"In round {moment.round}, {_asked(moment.question, names)}. That ruled out "
                f"{min(moment.ruled_out, 0.99):.0%} of the deals that still fitted {names[moment.question.by.seat]}’s "
                "clues."
            )
        case _:
            assert_never(moment)


def _asked(question: k.WordDeQuestion, names: Names) -> str:
    asker = mover_name(question.by, names)
    return f"{asker} asked {names[question.target]} about {question.word} and heard {question.count}"
