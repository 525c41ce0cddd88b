"""The routes that answer for words, whatever the room."""

import asyncio

from starlette.requests import Request

from wordroom.games.words import refusal_for, spelled
from wordroom.languages import Language, language_codes, meaning_of
from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.server_bodies import SkippedEntry, WordCheck, WordListCheck, WordListRequest, WordRequest
from wordroom.rooms.model import room_list
from wordroom.server.limits import LARGEST_WORD_LIST, address_of
from wordroom.server.node import Node
from wordroom.server.responses import body_of

MOST_SKIPPED_SHOWN = 300
_LONGEST_QUOTATION = 80


def _language(node: Node, code: str) -> Language:
    if code not in language_codes():
        raise ServerReason.NO_SUCH_LANGUAGE(codes=", ".join(language_codes()))
    return node.services.language(code)


async def check_word(node: Node, request: Request) -> WordCheck:
    body = await body_of(request, WordRequest)
    language = _language(node, body.language)
    word, lexicon = spelled(body.word, language), language.lexicon
    known = word in lexicon.guesses
    meaning = meaning_of(word, language.code) if known else None
    guess_fault, secret_fault = lexicon.guess_fault(word), lexicon.secret_fault(word)
    return WordCheck(
        word=word,
        written=lexicon.written(word),
        why_not_guess=guess_fault and refusal_for(word, guess_fault).message,
        why_not_secret=secret_fault and refusal_for(word, secret_fault).message,
        rare=known and lexicon.is_rare(word),
        everyday=word in lexicon.everyday,
        meaning=meaning.text if meaning else None,
        meaning_of=meaning.base if meaning else None,
    )


async def check_list(node: Node, request: Request) -> WordListCheck:
    node.limits.word_lists.spend(address_of(request))
    body = await body_of(request, WordListRequest, LARGEST_WORD_LIST)
    language = _language(node, body.language)
    found = await asyncio.to_thread(room_list.read, body.text, language)
    shown = found.skipped[:MOST_SKIPPED_SHOWN]
    return WordListCheck(
        words=found.words,
        unknown=tuple(word for word in found.words if word not in language.lexicon.guesses),
        skipped=tuple(SkippedEntry(each.line, each.text[:_LONGEST_QUOTATION], each.kind) for each in shown),
        skipped_count=len(found.skipped),
    )
