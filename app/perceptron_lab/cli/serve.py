"""Serving the lab with waitress."""

import ipaddress
import logging
import sys
import threading
import webbrowser
from pathlib import Path

import click

from perceptron_lab.classroom.addresses import network_addresses
from perceptron_lab.cli.connections import RoomyServer, affordable_connections
from perceptron_lab.cli.port import listen
from perceptron_lab.experiment import limits
from perceptron_lab.experiment.warm_up import warm_up, warm_up_the_rest
from perceptron_lab.web import create_app
from perceptron_lab.web.heavy_queue import THREADS

IDLE_SECONDS = 20


def serve(host: str, port: int, *, open_browser: bool, lessons: Path | None) -> None:
    listener = listen(host, port)
    address, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(address)
    own = "127.0.0.1" if bound.is_unspecified else f"[{bound}]" if bound.version == 6 else address
    reachable = [] if bound.is_loopback else network_addresses() if bound.is_unspecified else [own]
    shared_at = [f"http://{each}:{port}" for each in reachable]

    click.echo("Getting the kraken ready…", err=True)
    # A short request waits this long for its turn, several times over, beside a busy thread.
    sys.setswitchinterval(0.001)
    warm_up("perceptron")
    server = RoomyServer(
        create_app(shared_at=shared_at, lessons=lessons),
        listener,
        affordable_connections(),
        threads=THREADS,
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
