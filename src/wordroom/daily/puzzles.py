"""Each date's puzzle. It is drawn when first asked for, and the database settles whose draw stands."""

from msgspec import json

from wordroom.daily.tables import SEAT, DailyTables, PuzzleKey, StoredPuzzle
from wordroom.games.game import Event
from wordroom.games.registry import GAMES
from wordroom.rooms.runtime.services import Services
from wordroom.workers import jobs


async def puzzle_for(key: PuzzleKey, tables: DailyTables, services: Services) -> StoredPuzzle:
    while (stored := await tables.puzzle(key)) is None:
        lap, word = await _unused_word(key, tables, services)
        await tables.offer(key, lap, StoredPuzzle(word, json.encode(await _deal(key, services))))
    return stored


async def _unused_word(key: PuzzleKey, tables: DailyTables, services: Services) -> tuple[int, str | None]:
    """With its lap: how many times all the words have been used up before it."""
    puzzle = GAMES[key.game].puzzle
    assert puzzle is not None
    words = puzzle.words(services.language(key.language))
    if not words:
        return 0, None
    lap, used = await tables.words_used(key)
    unused = words - used
    return lap if unused else lap + 1, services.rng.choice(sorted(unused or words))


async def _deal(key: PuzzleKey, services: Services) -> Event:
    game = GAMES[key.game]
    assert game.puzzle is not None
    options, rng = game.puzzle.options, services.rng
    if game.deal is None:
        seed = rng.getrandbits(128)
        return await services.workers.run(jobs.deal, key.game, key.language, {SEAT: None}, options, seed)
    opening: Event = game.deal({SEAT: None}, options, services.language(key.language), rng)
    return opening
