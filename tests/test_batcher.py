import asyncio

import pytest

from wordroom.batcher import Batcher


async def test_what_is_asked_together_runs_together_up_to_a_size_and_once_for_each_key():
    batches = []

    async def shout(words):
        batches.append(words)
        return [word.upper() if word != "bad" else ValueError(word) for word in words]

    batcher = Batcher(shout, 3, key=lambda word: word[0])
    words = ["ant", "ape", "bad", "cat", "dog"]
    *_, fault, _, last = answers = await asyncio.gather(*map(batcher.submit, words), return_exceptions=True)
    assert batches == [["ant", "bad", "cat"], ["ape", "dog"]]
    assert (answers[:2], type(fault), last) == (["ANT", "APE"], ValueError, "DOG")


async def test_a_batch_that_fails_whole_fails_those_behind_it_and_the_next_is_tried_afresh():
    async def invert(numbers):
        return [1 / number for number in numbers]

    batcher = Batcher(invert, 1)
    for future in [batcher.submit(0), batcher.submit(1)]:
        with pytest.raises(ZeroDivisionError):
            await future
    batcher.submit(4).cancel()
    assert await batcher.submit(2) == 0.5
