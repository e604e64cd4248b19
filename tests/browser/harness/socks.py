"""WebKit has no flag to map a name to loopback, but it leaves names to a SOCKS proxy."""

import select
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tests.browser.harness.chromium import HOST

NO_AUTHENTICATION = b"\x05\x00"
CONNECT_BY_NAME = b"\x05\x01\x00\x03"
GRANTED = b"\x05\x00\x00\x01" + bytes(6)


def _relay(one: socket.socket, other: socket.socket) -> None:
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)


@contextmanager
def socks_proxy(port: int) -> Iterator[int]:
    """Yields the port of a proxy that leads to the test's server, and nowhere else."""
    wanted = CONNECT_BY_NAME + bytes([len(HOST)]) + HOST.encode() + port.to_bytes(2)

    class Tunnel(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with suppress(OSError):
                self.request.recv(257)
                self.request.sendall(NO_AUTHENTICATION)
                if self.request.recv(262) == wanted:
                    with socket.create_connection(("127.0.0.1", port)) as server:
                        self.request.sendall(GRANTED)
                        _relay(self.request, server)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
