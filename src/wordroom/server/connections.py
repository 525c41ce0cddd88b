"""Limits on raw connections, which uvicorn leaves open for as long as a client likes."""

from asyncio import Transport
from ipaddress import ip_address, ip_network

from wordroom.clock import Alarm
from wordroom.protocol.refusals import ServerReason
from wordroom.server.limits import MOST_CONNECTIONS, READ_WITHIN_MS, address_group
from wordroom.server.node import Node

_WRITING_PAUSES_AT = 64 * 1024  # both event loops' high-water mark


class Connections:
    """Every open connection, HTTP or WebSocket, by the address at its other end."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._proxies = [ip_network(proxy) for proxy in node.settings.trusted_proxies]
        self._open: dict[str, list[Transport]] = {}
        self._unread: dict[Transport, int] = {}
        self._alarm = self._plan_sweep()

    def is_proxy(self, peer: str) -> bool:
        return bool(peer) and any(ip_address(peer) in network for network in self._proxies)

    def admit(self, peer: str, transport: Transport) -> None:
        transports = self._open.setdefault(address_group(peer), [])
        if len(transports) >= MOST_CONNECTIONS and self.node.settings.rate_limits and not self.is_proxy(peer):
            transports[:] = filter(_is_open, transports)
            if len(transports) >= MOST_CONNECTIONS:
                raise ServerReason.TOO_MANY_CONNECTIONS(most=MOST_CONNECTIONS)
        transports.append(transport)

    def transports(self) -> list[Transport]:
        return [transport for transports in self._open.values() for transport in transports if _is_open(transport)]

    def stop(self) -> None:
        """Drop the clients that are not reading, so that they cannot hold up a shutdown."""
        self._alarm.cancel()
        for transport in self._backed_up():
            transport.abort()

    def _plan_sweep(self) -> Alarm:
        return self.node.services.clock.call_later(READ_WITHIN_MS, self._sweep)

    def _sweep(self) -> None:
        # Closing is not enough: that waits until the client has read what was written.
        self._alarm = self._plan_sweep()
        before, self._unread = self._unread, self._backed_up()
        stalled = {each for each, size in self._unread.items() if each in before and size >= before[each]}
        for transport in stalled:
            transport.abort()
        self._open = {
            address: kept
            for address, transports in self._open.items()
            if (kept := [each for each in transports if each not in stalled and _is_open(each)])
        }

    def _backed_up(self) -> dict[Transport, int]:
        return {
            transport: size
            for transports in self._open.values()
            for transport in transports
            if (size := transport.get_write_buffer_size()) > (0 if transport.is_closing() else _WRITING_PAUSES_AT)
        }


def _is_open(transport: Transport) -> bool:
    return not transport.is_closing() or transport.get_write_buffer_size() > 0
