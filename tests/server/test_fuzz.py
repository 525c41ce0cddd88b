"""Whatever is sent, the answer is a proper refusal or a proper success, and a refusal changes nothing.

The server answers a fault of its own as `server_fault` and logs it, so either of those fails a test.
"""

import json
import re
from itertools import product
from typing import get_args
from urllib.parse import quote
from uuid import uuid4

import msgspec.inspect as kinds
import pytest
from hypothesis import HealthCheck, example, given, seed, settings
from hypothesis import strategies as st

from tests.games.registered import CLIENT_FRAMES
from tests.players import PATIENCE, open_socket
from tests.server.parts import browser, finished_game
from wordroom.protocol.room_bodies import NewRoom, NewSeat
from wordroom.protocol.server_bodies import QrRequest, WordRequest
from wordroom.protocol.settings import RoomSettings
from wordroom.refusal import Code
from wordroom.server.api import ROUTES
from wordroom.server.pages import SCREENS

# The sockets' threads draw their pings from `random`, which Hypothesis takes for a strategy doing so.
pytestmark = pytest.mark.filterwarnings("ignore:Do not use the `random` module")

REFUSALS = set(get_args(Code)) - {"unavailable", "server_fault"}


def fuzz(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


AWKWARD = ["", " ", "\x00", "\ud800", "ß" * 5, "İ", "ǆ", "٣", "A\n", "GGGGG\n", "%s{}", "../..", "𝐀𝐁𝐂", "x" * 300]
FITTING = ["s1", "s2", "s3", "s9", "rogue", "HOUSE", "chair", "XYZ", "A", "GY-GY", "GGGGG", "Ana", "Ben", "👍"]
FITTING += ["es", "slow", "waiting", "owner", "off", "computer", "b1tch"]
OPTIONS = ["fast", "timer", "review", "teams", "first_host", "secrets", "assist", "clue_ban", "host", "hard"]
OPTIONS += RoomSettings.__struct_fields__

texts = st.sampled_from(FITTING) | st.sampled_from(AWKWARD) | st.text(max_size=8)
numbers = st.integers(-1, 6) | st.sampled_from([60, 2**31, 2**63, -(2**64), 10**30])
scalars = st.none() | st.booleans() | numbers | st.floats() | texts
anything = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner), max_leaves=4
)


def fitting(kind):
    """Values of about the right shape, so that they get past the parser and reach the rules."""
    match kind:
        case kinds.StructType():
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}
            needed = {field.name: fitting(field.type) for field in kind.fields if field.required}
            optional = {field.name: fitting(field.type) for field in kind.fields if not field.required}
            return st.fixed_dictionaries(tag | needed, optional=optional)
        case kinds.UnionType():
            return st.one_of(*map(fitting, kind.types))
        case kinds.DictType():
            return st.dictionaries(st.sampled_from(OPTIONS) | texts, fitting(kind.value_type), max_size=2)
        case kinds.VarTupleType():
            return st.lists(fitting(kind.item_type), max_size=2)
        case kinds.LiteralType():
            return st.sampled_from(kind.values)
    plain = {kinds.StrType: texts, kinds.IntType: numbers, kinds.BoolType: st.booleans(), kinds.NoneType: st.none()}
    return plain.get(type(kind), anything)


@st.composite
def messages(draw, shapes):
    """JSON that is mostly well formed, sometimes wrong in one field, and sometimes not JSON."""
    message = draw(shapes)
    if "type" in message:
        message["id"] = "ID"
    harm = draw(st.sampled_from([None, None, None, None, "field", "field", "bytes", "all"]))
    if harm == "field" and message:
        message[draw(st.sampled_from(sorted(message)))] = draw(anything)
    data = json.dumps(draw(anything) if harm == "all" else message).encode()
    if harm == "bytes":
        cut = draw(st.integers(0, len(data)))
        return data[:cut] + draw(st.binary(max_size=3)) + data[cut + 1 :]
    return data


def faults(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


def room_of(server, name):
    return server.call(server.node.registry.room, name).room


frames = messages(st.one_of([fitting(kinds.type_info(frame)) for frame in CLIENT_FRAMES]))


@pytest.mark.parametrize(
    ("game", "phase", "options"),
    [
        ("party", None, {"teams": True}),
        ("party", "secret", {}),
        ("party", "guessing", {"review": "host", "timer": 60}),
        ("wordde", "asking", {}),
        ("wordde", "answering", {}),
    ],
)
def test_no_frame_drops_a_socket_or_changes_a_room_without_an_ack(shared, caplog, game, phase, options):
    table, outcomes = shared.table(game, 3, start=phase is not None, **options), set()
    if phase:
        table.play_until(phase)

    @fuzz(100)
    @seed(f"{game} {phase}")
    @example(b'{"type": "chat", "id": "ID", "text": "hello"}')
    @example(b'{"type": "chat", "id": "ID"}')
    @given(frames)
    def check(frame):
        if re.search(rb'"(leave|remove|lock|abandon)"', frame) and b'"ID"' in frame:
            senders = [table.watcher]  # these end sockets or games, as they should
        else:
            senders = [table.watcher, *table.players]
        for sender in senders:
            before = room_of(shared, table.room)
            sender.frames.clear()
            sender.socket.send(frame.replace(b'"ID"', f'"{uuid4().hex}"'.encode()))
            sender.attempt("end of the answer", id="end")
            sender.until(lambda sender=sender: any(error["id"] == "end" for error in sender.received("error")))
            codes = {error["code"] for error in sender.received("error")}
            assert codes <= REFUSALS
            assert sender.received("ack") or room_of(shared, table.room) is before
            assert faults(caplog) == []
            outcomes.update(codes, ["ack"] * len(sender.received("ack")))

    check()
    assert outcomes >= {"ack", "bad_request", "not_allowed"}


def test_no_awkward_text_in_a_request_about_people_lists_or_proofs_is_a_fault(shared, caplog):
    table = shared.table("wordde", 3, start=True, assist="facts")
    key, seat = shared.post("/api/people", {"name": "Ana"}).json()["token"], table.owner.token
    body = {"name": "Ana", "game": "party", "settings": {"family": True, "door": "waiting"}}
    classroom = shared.post("/api/rooms", body).json()["room"]
    requests = [
        ("/api/people", None, {"name": "Ana"}),
        ("/api/rooms", None, {"name": "Ana", "game": "party", "person": key}),
        ("/api/me/seats", key, {"room": table.room, "token": seat}),
        ("/api/me/merge", key, {"token": key}),
        ("/api/daily", key, {"game": "party", "date": "2026-12-25", "language": "en"}),
        ("/api/word-lists", None, {"text": "plank", "language": "fr"}),
        (f"/api/rooms/{classroom}/seats", key, {"name": "Ben", "browser": "phone", "knock": True}),
        ("/api/me/push", key, {"endpoint": "https://push.example/1", "keys": {"p256dh": "", "auth": ""}}),
        (f"/api/rooms/{table.room}/proofs", seat, {"row": "rogue", "letter": "A"}),
    ]
    for path, token, usual in requests:
        for field, text in product(usual, [*AWKWARD, "0001-01-01", "9999-12-31"]):
            body, headers = json.dumps({**usual, field: text}), {"Authorization": f"Bearer {token}"}
            assert shared.request("POST", path, content=body, headers=headers).status_code < 500, (path, body)
    for date in ("", "0001-01-01", "9999-12-31", "%00"):
        assert shared.get(f"/api/rooms/{table.room}/daily?date={date}", seat).status_code == 400
    assert faults(caplog) == []


def awkward_moves():
    """Each awkward text in each text field that a move needs, which chance alone would be slow to cover."""
    usual = {kinds.StrType: "s2", kinds.IntType: 1}
    for kind in map(kinds.type_info, CLIENT_FRAMES):
        needed = {field.name: usual.get(type(field.type)) for field in kind.fields if field.required}
        for name in (name for name, value in needed.items() if value == "s2" and kind.tag != "signal"):
            yield from ((kind.tag, {**needed, name: text}) for text in AWKWARD)


@pytest.mark.parametrize(
    ("game", "phase"),
    [("party", "secret"), ("party", "guessing"), ("wordde", "opening"), ("wordde", "asking"), ("wordde", "answering")],
)
def test_no_awkward_text_from_the_player_on_turn_is_a_fault(shared, caplog, game, phase):
    table = shared.table(game, 3, start=True)
    table.move(table.owner, "settings", settings={"family": True})
    table.play_until(phase)
    player = table.at(table.watcher.view["waiting"][0]["seats"][0])
    outcomes = {player.attempt(type_, **fields).get("code", "ack") for type_, fields in awkward_moves()}
    assert {"ack", "not_allowed"} < outcomes <= {"ack", *REFUSALS}
    assert faults(caplog) == []


def test_any_first_frame_gets_a_view_or_a_refusal(shared, caplog):
    table = shared.table("party", 2, start=True)
    before = room_of(shared, table.room)
    hellos = st.fixed_dictionaries({"type": st.just("hello")}, optional={"token": texts, "tv_key": texts})

    @fuzz(60)
    @given(
        st.just(table.room) | st.text(st.characters(codec="utf-8", exclude_characters="/"), min_size=1),
        messages(hellos),
    )
    def check(room, hello):
        with open_socket(shared, room) as socket:
            socket.send(hello)
            first = json.loads(socket.recv(PATIENCE))
        assert first["view"]["you"] is None if first["type"] == "view" else first["code"] in REFUSALS
        assert room_of(shared, table.room) is before
        assert faults(caplog) == []

    check()


BODIES = {"/api/rooms": NewRoom, "/api/words": WordRequest, "/api/qr": QrRequest}
PAGES = [("GET", path) for path in (*SCREENS, "/assets/{name}")]


@pytest.fixture(scope="module")
def game_id(shared):
    return finished_game(shared)


@pytest.mark.parametrize(("method", "route"), [route[:2] for route in ROUTES] + PAGES)
def test_no_request_is_a_server_error_or_changes_a_room_when_refused(shared, caplog, game_id, method, route):
    table, client = shared.table("party", 2), browser(shared)
    segments = texts.map(lambda text: quote(text, safe="", errors="surrogatepass").replace(".", "%2E"))
    values = st.binary(max_size=12).map(lambda data: re.sub(rb"[\x00-\x20\x7f]", b"", data))
    tokens = (st.just(table.owner.token.encode()) | values).map(lambda token: (b"Bearer " + token).strip())
    optional = dict.fromkeys(["Idempotency-Key", "Host", "Accept", "Accept-Encoding", "X-Forwarded-For"], values)

    @fuzz(50 if method == "POST" else 15)
    @given(
        st.just(game_id if "{game_id}" in route else table.room) | segments,
        st.just("") | segments.map("?seat={}".format),
        st.fixed_dictionaries({}, optional={"Authorization": tokens, **optional}),
        messages(fitting(kinds.type_info(BODIES.get(route, NewSeat)))) if method == "POST" else st.none(),
    )
    def check(name, query, headers, body):
        before = room_of(shared, table.room)
        answer = client.request(method, re.sub(r"{\w+}", name, route) + query, headers=headers, content=body)
        assert answer.status_code < 500
        if not answer.is_success:
            assert answer.json()["code"] in REFUSALS
        assert answer.status_code == 201 or room_of(shared, table.room) is before
        assert faults(caplog) == []

    check()
