"""Where the server listens, and the address by which phones can reach it."""

import errno
import re
import socket
from ipaddress import ip_address

from wordroom.server.settings import Settings

_BACKLOG = 2048
_NOWHERE = ("192.0.2.1", 9)  # reserved for documentation, so only the default route leads there
# Containers, virtual machines and tunnels have addresses too, but no phone can reach them.
_NOT_THE_LAN = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|tun|tap|wg|tailscale|virtual|vpn|bridge\d{3}", re.IGNORECASE
)


class CannotListen(Exception):
    """The message is one line for the host."""


def listen(settings: Settings) -> socket.socket:
    host = "0.0.0.0" if settings.lan else settings.host
    where = f"{host}:{settings.port}"
    try:
        family, _, _, _, address = socket.getaddrinfo(host, settings.port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"Cannot listen on {where}: there is no host of that name.") from None
    except OSError as fault:
        reasons = {
            errno.EADDRINUSE: "the port is in use. Choose another with --port",
            errno.EACCES: "that port needs special rights. Choose one above 1023 with --port",
            errno.EADDRNOTAVAIL: "that address is not this machine's",
        }
        raise CannotListen(f"Cannot listen on {where}: {reasons.get(fault.errno or 0, fault.strerror)}.") from None
    # Connections inherit this. Without it, on asyncio's own loop, an ack waits 40 ms behind its view.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("localhost" if ip_address(host).is_unspecified else host, port)


def invite_url(settings: Settings, listener: socket.socket) -> str | None:
    """The address for invite links, if there is one that other devices can reach."""
    if settings.public_url:
        return settings.public_url
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = _lan_address() if settings.lan else None
    return _url(host, port) if host and not ip_address(host).is_loopback else None


def _lan_address() -> str | None:
    import ifaddr  # late, as only --lan needs it

    found = [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return likeliest_lan_address(found, default_route_address())


def default_route_address() -> str | None:
    """This machine's own address on its default route. Connecting a UDP socket picks the route and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def likeliest_lan_address(interfaces: list[tuple[str, str]], routed: str | None) -> str | None:
    """Of these (interface, IPv4 address) pairs, the address that a home's wifi most likely gave.

    That is `routed`, the default route's, unless a VPN has taken the route over.
    """
    ranked = [
        (
            bool(_NOT_THE_LAN.search(name)),
            address != routed,
            not address.startswith("192.168."),
            not parsed.is_private,
            address,
        )
        for name, address in interfaces
        if not ((parsed := ip_address(address)).is_loopback or parsed.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
