"""Serving the lab with waitress."""

import errno
import ipaddress
import logging
import socket
import sys
import threading
import webbrowser
from pathlib import Path

import click
from waitress.server import create_server

from perceptron_lab.classroom.addresses import network_addresses
from perceptron_lab.experiment import limits
from perceptron_lab.experiment.warm_up import warm_up, warm_up_the_rest
from perceptron_lab.web import create_app
from perceptron_lab.web.heavy_queue import THREADS

# A browser holds up to six connections. Windows' select() takes at most 512 sockets.
CONNECTIONS = 500
IDLE_SECONDS = 20


def serve(host: str, port: int, *, open_browser: bool, lessons: Path | None) -> None:
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(address)
    own = "127.0.0.1" if bound.is_unspecified else f"[{bound}]" if bound.version == 6 else address
    reachable = [] if bound.is_loopback else network_addresses() if bound.is_unspecified else [own]
    shared_at = [f"http://{each}:{port}" for each in reachable]

    click.echo("Getting the kraken ready…", err=True)
    # A short request waits this long for its turn, several times over, beside a busy thread.
    sys.setswitchinterval(0.001)
    warm_up("perceptron")
    server = create_server(
        create_app(shared_at=shared_at, lessons=lessons),
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=5,
        channel_request_lookahead=1,  # Lets a long run notice that its client has gone.
        asyncore_use_poll=True,
        # Above the app's own limit, so that the app is the one to refuse, in words.
        max_request_body_size=8 * limits.BODY_BYTES,
    )
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    threading.Thread(target=warm_up_the_rest, daemon=True).start()

    click.echo(f"Perceptron Lab is at http://{own}:{port}  (Ctrl+C stops it)")
    for each in shared_at:
        click.echo(f"Students on this network use {each}")
    if not bound.is_loopback and not shared_at:
        click.echo("This computer is on no network, so students cannot reach it yet.")
    if open_browser:
        threading.Thread(
            target=webbrowser.open, args=(f"http://{own}:{port}",), daemon=True
        ).start()
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is already in use, perhaps by another Perceptron Lab. "
                f"Close that, or add --port {port + 1}."
            ) from None
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
