"""Why the server refuses, whatever the room or game."""

from wordroom.refusal import Reason


class ServerReason(Reason):
    SEAT_NOT_IN_GAME = "bad_request", "Nobody had that seat in this game"
    WRONG_METHOD = "bad_request", "That route does not take {method}"
    NOT_UPGRADED = "bad_request", "This is a WebSocket's address, and no Upgrade header reached it"
    SLOW_REQUEST = "bad_request", "A request has to arrive within {seconds} s"
    DEEP_JSON = "bad_request", "That JSON is nested more than {most} deep"
    BAD_MESSAGE = "bad_request", "That message has a fault: {fault}"
    NO_SUCH_LANGUAGE = "bad_request", "This server has words only in these languages: {codes}"
    BAD_SEPARATOR = "bad_request", "The separator is comma or semicolon"
    BAD_JSON = "bad_request", "That is not valid JSON in UTF-8"
    REQUEST_CUT_SHORT = "bad_request", "The request was cut short"
    NO_HELLO = "bad_request", "No hello came within {seconds} s"
    HELLO_FIRST = "bad_request", "The first frame has to be a hello"
    HELLO_TWICE = "bad_request", "This socket has already said hello"
    BAD_MOVE_ID = "bad_request", "A move needs an id of 1 to {most} characters"
    ROOM_DELETED = "no_such_room", "The server's host has deleted this room"
    NO_SUCH_GAME = "no_such_game", "No finished game has that address"
    FOREIGN_ORIGIN = (
        "not_allowed",
        "This page's address is not the server's. Behind a proxy, pass on the Host header or set --public-url",
    )
    BANNED = "not_allowed", "The server's host has blocked this address"
    CODE_NEEDED = "not_allowed", "This server needs a code to create a room: ask its host"
    WRONG_CODE = "not_allowed", "That is not this server's code"
    FAMILY_ONLY = "not_allowed", "The server's host has made every room a family room"
    NO_SUCH_ROUTE = "not_found", "There is no such route"
    NO_SUCH_FILE = "not_found", "There is no such file: reload the page"
    MANY_ANALYSES = "rate_limited", "The server is analysing many games: try again in a moment"
    TOO_MANY_CONNECTIONS = "rate_limited", "One address can have {most:,} connections open"
    BUSY = "rate_limited", "The server has too much thinking to do: try again in a moment"
    TOO_MANY_SOCKETS = "rate_limited", "One address can have {most:,} sockets open: close some tabs"
    FAULT = "server_fault", "Something went wrong in the server, and its log says what. Try again"
    LARGE_HEADERS = "too_large", "A request's headers can have at most {most:,} bytes"
    LARGE_REQUEST = "too_large", "A request can have at most {most:,} bytes"
    LARGE_REPLAY = "too_large", "This game is too big to replay in whole views: ask for patches"
    LARGE_FRAME = "too_large", "A frame can have at most {most:,} bytes"
    ANALYSIS_FAILED = "unavailable", "The analysis could not be worked out: try again"
    CLIENT_NOT_BUILT = "unavailable", "The web client was not built: install Wordroom with pip"
    FULL = "unavailable", "The server is too busy for a new room: try again in a few minutes"
    STOPPING = "unavailable", "The server is stopping: try again shortly"
    DATABASE_DOWN = "unavailable", "The server cannot reach its database just now. Nothing is lost: try again shortly"


class PersonReason(Reason):
    UNKNOWN_KEY = "bad_token", "That key belongs to nobody on this server"
    TOO_MANY_KEYS = "not_allowed", "A person can have {most} keys: sign the other devices out first"
    BAD_DATE = "bad_request", "A date is written as year, month and day, such as 2026-12-25"
    DATE_TO_COME = "bad_request", "That date has not begun anywhere yet. Check this device's clock"
    DATE_TOO_OLD = "bad_request", "The puzzles go back to {first}"
    NO_PUZZLE = "bad_request", "There is no daily puzzle for that game and language"
    PUZZLE_GONE = "no_such_room", "You have had your try at that puzzle, and the server no longer keeps it"
    UNKNOWN_PUSH_SERVICE = (
        "bad_request",
        "This server does not send to that push service. Its host can allow it with --push-origin",
    )
    BAD_PUSH_KEYS = (
        "bad_request",
        "This browser gave keys that no notification can be sent with: p256dh needs a P-256 key, and auth 16 bytes",
    )


class RateReason(Reason):
    NEW_PEOPLE = "rate_limited", "Too many new players: try again in {seconds} s"
    PUZZLES = "rate_limited", "Too many puzzles: try again in {seconds} s"
    CHANGES = "rate_limited", "Too many changes: try again in {seconds} s"
    PROOFS = "rate_limited", "Too many proofs: try again in {seconds} s"
    REQUESTS = "rate_limited", "Too many requests: try again in {seconds} s"
    CONNECTIONS = "rate_limited", "Too many connections: try again in {seconds} s"
    NEW_ROOMS = "rate_limited", "Too many new rooms: try again in {seconds} s"
    ATTEMPTS_TO_JOIN = "rate_limited", "Too many attempts to join: try again in {seconds} s"
    REQUESTS_FOR_A_SEAT = "rate_limited", "Too many requests for a seat: try again in {seconds} s"
    REPLAYS = "rate_limited", "Too many replays: try again in {seconds} s"
    QR_CODES = "rate_limited", "Too many QR codes: try again in {seconds} s"
    WORD_LISTS = "rate_limited", "Too many word lists: try again in {seconds} s"
    WRONG_REJOIN_CODES = "rate_limited", "Too many wrong rejoin codes: try again in {seconds} s"
    WRONG_ROOM_CODES = "rate_limited", "Too many wrong codes: try again in {seconds} s"
    MOVES = "rate_limited", "Too many moves: try again in {seconds} s"
    MESSAGES = "rate_limited", "Too many messages: try again in {seconds} s"
    REACTIONS = "rate_limited", "Too many reactions: try again in {seconds} s"
    SUGGESTIONS = "rate_limited", "Too many suggestions: try again in {seconds} s"
    FRAMES = "rate_limited", "Too many frames: try again in {seconds} s"
