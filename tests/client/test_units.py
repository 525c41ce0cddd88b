"""The client's logic that needs no browser, run by Deno."""

import json
import re

import pytest

from scripts.client.deno import deno
from wordroom.languages import language_codes, load_spelling


def test_the_clients_unit_tests_pass():
    assert re.search(r"ok \| [1-9]\d* passed \| 0 failed", deno("test", "--frozen", "--allow-read"))


@pytest.mark.parametrize("code", language_codes())
def test_the_page_spells_every_character_as_the_server_does(code):
    script = """
      import { plainLetters } from "./ui/spelling.ts";
      const { texts, language } = await new Response(Deno.stdin.readable).json();
      console.log(JSON.stringify(texts.map((text) => plainLetters(text, language))));
    """
    latin_blocks = [range(0x20, 0x370), range(0x1E00, 0x1F00), range(0xFB00, 0xFB07), range(0xFF21, 0xFF5B)]
    texts = ["ægis", " Crâne\u200b", "nin\u0303ez", *(chr(point) for block in latin_blocks for point in block)]
    spelling = load_spelling(code)
    language = {"code": code, "alphabet": spelling.alphabet}
    in_the_page = json.loads(deno("eval", script, stdin=json.dumps({"texts": texts, "language": language})))
    assert in_the_page[:2] == ["AEGIS", "CRANE"]
    assert in_the_page == [re.sub(f"[^{spelling.alphabet}]", "", spelling.plain(text)) for text in texts]
