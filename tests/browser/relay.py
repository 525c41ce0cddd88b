"""A bad network, between one device and the test's own server."""

import socket
import threading
from contextlib import suppress


class Relay:
    """Passes bytes both ways on loopback.  Its faults touch only WebSockets."""

    def __init__(self, server):
        self.drops_upgrade = False
        self.prefix = b""  # the only path under which the server is then found
        self._server_port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._refusing = False
        self._connections = []
        self._websockets = []
        self._muted = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def lose_answers(self):
        """What the device sends still arrives, and it hears nothing back."""
        self._muted.update(server for _, server in self._websockets)

    def stall(self):
        """Open sockets stay open and carry nothing, for good. New ones fail until `mend`."""
        self._refusing = True
        self._muted.update(end for pair in self._websockets for end in pair)

    def mend(self):
        self._refusing = False

    def cut(self):
        _shut(end for pair in self._websockets for end in pair)

    def close(self):
        ends = [self._listener, *self._connections]
        _shut(ends)
        for end in ends:
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._connections += [device, server]
                for source, sink in ((device, server), (server, device)):
                    threading.Thread(target=self._pass_on, args=(source, sink), daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.prefix and data.startswith((b"GET /", b"POST /")):
                    method, rest = data.split(b" ", 1)
                    path = rest.removeprefix(self.prefix) if rest.startswith(self.prefix) else b"/elsewhere" + rest
                    data = method + b" " + path
                if data.startswith(b"GET ") and b"Upgrade: websocket\r\n" in data:
                    if self._refusing:
                        break
                    self._websockets.append((source, sink))
                    if self.drops_upgrade:
                        data = data.replace(b"Upgrade: websocket\r\n", b"")
                if source not in self._muted:
                    sink.sendall(data)
        _shut([source, sink])


def _shut(ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
