"""What is kept of a finished game for each person's figures, so that nobody's page has to read records."""

from wordroom.games.registry import GAMES
from wordroom.protocol.record import GameRecord
from wordroom.store import Result


def results_of(record: GameRecord) -> tuple[Result, ...]:
    seats = [player.seat for player in record.players if not player.bot]
    game = record.game_id, record.game, record.finished_at
    if record.daily and (puzzle := GAMES[record.game].puzzle):
        solved, score, grid = puzzle.result([step.event for step in record.events])
        return (Result(seats[0], *game, int(solved), score, grid),)
    return tuple(Result(seat, *game, int(seat in record.winners), record.scores.get(seat), None) for seat in seats)
