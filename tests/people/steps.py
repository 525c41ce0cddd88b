"""People, and their tries at the daily word."""

from datetime import UTC, date, datetime, timedelta

HOUR = 3600
NOON = int(datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()) * 1000
MISSES = ("FUZZY", "QUAFF", "XYLEM", "PHLOX", "GLYPH", "CRWTH")


def day(offset=0):
    return (date(2027, 3, 10) + timedelta(days=offset)).isoformat()


def word_of(server, offset=0):
    scout = Person(server, "Scout").daily(offset)
    scout.do("give_up")
    return scout.play["secret"]


class Person:
    def __init__(self, server, name, key=None):
        self.server, self.name = server, name
        self.key = key or server.post("/api/people", {"name": name}).json()["token"]

    def ask(self, method, path, body=None):
        return self.server.request(method, path, json=body, headers={"Authorization": f"Bearer {self.key}"}).json()

    @property
    def me(self):
        return self.ask("GET", "/api/me")

    def figures(self, *names):
        figures = self.me["daily"]["party"]
        return [figures[name] for name in names]

    def ask_for_daily(self, offset=0, game="party"):
        return self.ask("POST", "/api/daily", {"game": game, "date": day(offset)})

    def daily(self, offset=0, game="party"):
        granted = self.ask_for_daily(offset, game)
        return self.server.connect(granted["room"], granted["token"])

    def solve(self, offset=0, rows=1):
        word, player = word_of(self.server, offset), self.daily(offset)
        for guess in [*[miss for miss in MISSES if miss != word][: rows - 1], word]:
            player.do("guess", word=guess)
        return player

    def join(self, table):
        granted = self.server.join(table.room, self.name, person=self.key).json()
        table.tokens.append(granted["token"])
        table.players.append(self.server.connect(table.room, granted["token"]))
        return table.players[-1]
