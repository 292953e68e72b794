"""A waitress server that always has room for one more phone."""

import socket
import sys
import time
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

# Windows' select() takes at most 512 sockets.
MOST_CONNECTIONS = 500
# Each connection may be sending a file. The rest are for the database, imports and the like.
FILES_EACH, OTHER_FILES = 2, 64
STALLED_SECONDS = 1


def affordable_connections() -> int:
    """Raises the limit on open files, which macOS starts at 256, as far as is needed or allowed."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    needed = MOST_CONNECTIONS * FILES_EACH + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return (allowed - OTHER_FILES) // FILES_EACH


class RoomyServer(TcpWSGIServer):
    """When it is full, it closes the connection that has been idle longest.

    Browsers keep spare connections open, and reconnect unasked. Plain waitress would leave a
    newcomer waiting until one of those timed out.
    """

    active_channels: dict[int, HTTPChannel]  # type: ignore[assignment]  # The stubs are wrong.

    def __init__(self, app: Flask, listener: socket.socket, most: int, **options: Any) -> None:
        self._most = most
        super().__init__(
            app,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            sockets=[listener],
            connection_limit=sys.maxsize,
            **options,
        )

    def set_reuse_addr(self) -> None:
        """On Windows, this would let another program take the port."""

    def readable(self) -> bool:
        return super().readable() and (self._has_room() or any(map(_is_idle, self._channels())))

    def handle_accept(self) -> None:
        if self._has_room():
            super().handle_accept()
        elif idle := list(filter(_is_idle, self._channels())):
            # In this order, or the newcomer would get the other's number, and its pending events.
            super().handle_accept()
            min(idle, key=lambda channel: channel.last_activity).handle_close()

    def _channels(self) -> list[HTTPChannel]:
        return list(self.active_channels.values())

    def _has_room(self) -> bool:
        return len(self.active_channels) < self._most


def _is_idle(channel: HTTPChannel) -> bool:
    """Between two requests, or stalled, as when a phone has left the Wi-Fi."""
    if channel.requests:
        return False
    used = channel.last_activity > channel.creation_time
    between_requests = used and channel.request is None and not channel.total_outbufs_len
    return between_requests or time.time() - channel.last_activity > STALLED_SECONDS
