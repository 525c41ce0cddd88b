"""The page words the server's facts for itself. In English, the two say the same."""

import json
from importlib import import_module
from pathlib import Path
from string import Formatter

import wordroom
from scripts.client.deno import WEB, deno
from wordroom.protocol.lines import Notice
from wordroom.refusal import Reason
from wordroom.wording import in_english

SCRIPT = """
  import { noticeText } from "./net/notice.ts";
  import { messageOf, refusalFrom } from "./net/refusal.ts";
  const { games, refusals, notices } = await new Response(Deno.stdin.readable).json();
  const refused = refusals.map(refusalFrom);
  for (const game of games) await import(game);
  console.log(JSON.stringify([...refused.map(messageOf), ...notices.map(noticeText)]));
"""


def in_the_page(refusals=(), notices=()):
    wordings = [WEB / "net/rare-refusals/index.ts", WEB / "dossier/refusals.ts", *WEB.glob("games/*/refusals.ts")]
    games = [path.as_uri() for path in wordings]
    return json.loads(
        deno("eval", SCRIPT, stdin=json.dumps({"games": games, "refusals": refusals, "notices": notices}))
    )


def every_reason():
    package = Path(wordroom.__file__).parent
    for path in package.rglob("refusals.py"):
        import_module(".".join(path.relative_to(package.parent).with_suffix("").parts))
    return [reason for table in Reason.__subclasses__() for reason in table]


def sample(template, number):
    names = [name for _, name, _, _ in Formatter().parse(template) if name]
    return {name: number + place for place, name in enumerate(dict.fromkeys(names))}


def test_the_page_words_every_refusal_and_notice_as_the_server_does():
    refusals = [reason(**sample(reason.template, number)) for reason in every_reason() for number in (0, 1, 2)]
    notices = [(notice, sample(notice.template, 1)) for notice in Notice]
    names = [None if notice.template[0].isupper() else "Ana" for notice in Notice]
    worded = in_the_page(
        [{"kind": refusal.reason.kind, "params": refusal.params, "message": "unworded"} for refusal in refusals],
        [
            {"detail": notice.name.lower(), "params": params, "name": name, "text": "unworded"}
            for (notice, params), name in zip(notices, names, strict=True)
        ],
    )
    expected = [refusal.message for refusal in refusals] + [
        f"{name or ''} {in_english(notice.template, params)}".strip()
        for (notice, params), name in zip(notices, names, strict=True)
    ]
    assert len(refusals) > 300
    assert [text.replace("‘", "").replace("’", "") for text in worded] == expected


def test_what_a_newer_server_says_is_shown_in_its_own_english():
    refusal = {"kind": "room.on_fire", "params": {}, "message": "The room is on fire"}
    notice = {"detail": "waved", "params": {}, "name": "Ana", "text": "waved"}
    assert in_the_page([refusal], [notice]) == ["The room is on fire", "Ana waved"]
