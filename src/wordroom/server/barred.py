"""The one place where an address is shut out. It is the player's own address, whatever proxy stands between."""

from wordroom.protocol.refusals import ServerReason
from wordroom.rooms.runtime.viewers import Outbox


class Barred:
    def __init__(self) -> None:
        self.addresses: frozenset[str] = frozenset()
        self._inside: dict[Outbox, str] = {}

    def bar(self, addresses: frozenset[str]) -> None:
        """Refuse these addresses and no others, and close their sockets. Each is as `address_group` gives it."""
        newly_barred, self.addresses = addresses - self.addresses, addresses
        if newly_barred:
            for socket in [socket for socket, address in self._inside.items() if address in newly_barred]:
                socket.close(ServerReason.BANNED())

    def let_in(self, socket: Outbox, address: str) -> None:
        if address in self.addresses:
            raise ServerReason.BANNED()
        self._inside[socket] = address

    def let_out(self, socket: Outbox) -> None:
        self._inside.pop(socket, None)
