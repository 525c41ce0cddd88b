"""Word Party at a table where ana hosts first, then ben, cy and di."""

from tests.games.table import Table
from wordroom.games.party.events import SidesDrawn
from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.moves import Guess, NextRound, Review, SetSecret
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.tiles import tiles_for

# None of them is ever a test's secret.
MISSES = ("MOIST", "BUILD", "FJORD", "GLYPH", "VOUCH", "JUMPY")


class PartyTable(Table):
    def __init__(self, sides="ana ben cy", secret="CRANE", language=None, undrawn=(), **options):
        """`sides` joins teammates with a plus sign."""
        seats = tuple(tuple(side.split("+")) for side in sides.split())
        super().__init__(PARTY, SidesDrawn(seats, PartyOptions(**options)), language, undrawn)
        if secret:
            self.play(self.host, SetSecret(secret))

    @property
    def host(self):
        return self.state.sides[self.state.host].seats[0]

    def guess(self, seat, *words):
        for word in words:
            self.play(seat, Guess(word))

    def reviewed(self, seat, word, tiles=None):
        """A guess and the Host's tiles for it, which are the right ones unless given."""
        self.guess(seat, word)
        self.play(self.host, Review(self.state.side_of(seat), tiles or tiles_for(word, self.state.secret)))

    def find_in(self, **rows):
        """Each seat finds the secret on the given row, or misses if that is 7."""
        for seat, row in rows.items():
            self.guess(seat, *[*MISSES[: row - 1], self.state.secret][:6])

    def next_round(self, secret):
        self.play(self.host, NextRound())
        self.play(self.host, SetSecret(secret))

    def side(self, seat, seen_by):
        return self.view(seen_by).sides[self.state.side_of(seat)]

    def board(self, seat, seen_by):
        """A seat's board as text, a line for each row."""
        return [_drawn(row) for row in self.side(seat, seen_by).rows]


def _drawn(row):
    if row.state == "forfeited":
        return "forfeited"
    result = "pending" if row.state == "pending" else row.tiles or f"{row.green} green {row.yellow} yellow"
    return f"{row.word or '?????'} {result}{' wrong' * row.wrong}{' corrected' * row.corrected}"
