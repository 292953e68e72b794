import errno
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, nullcontext
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from click import ClickException
from click.testing import CliRunner
from flask import Flask
from waitress import wasyncore

from perceptron_lab.classroom import addresses
from perceptron_lab.cli import connections, lab, port, serve


def command(*arguments):
    line = [sys.executable, "-m", "perceptron_lab", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, check=False)


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = command("--no-browser", "--port", port)
    assert result.returncode == 1
    assert f"Port {port} is already in use" in result.stderr


@pytest.mark.parametrize(("options", "host"), [([], "127.0.0.1"), (["--share"], "0.0.0.0")])
def test_only_share_leaves_loopback(monkeypatch, options, host):
    asked = []

    def listen(address, port):
        asked.append(address)
        return SimpleNamespace(getsockname=lambda: (address, port))

    ips = [
        SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "172.17.0.1", "192.168.1.5", ("::1", 0, 0))
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    monkeypatch.setattr(serve, "listen", listen)
    monkeypatch.setattr(serve, "warm_up_the_rest", lambda: None)
    monkeypatch.setattr(serve, "RoomyServer", lambda *_, **__: SimpleNamespace(run=lambda: None))
    printed = CliRunner().invoke(lab, ["--no-browser", *options]).stdout
    assert asked == [host]
    shared = ["192.168.1.5", "172.17.0.1"] if options else []
    assert re.findall(r"Students .* http://(\S+):8000", printed) == shared


@pytest.mark.parametrize(
    ("first", "second", "noticed"),
    [
        ("127.0.0.1", "0.0.0.0", True),
        ("0.0.0.0", "127.0.0.1", True),
        ("192.168.1.5", "0.0.0.0", True),
        ("::", "::1", True),
        ("192.168.1.5", "127.0.0.1", False),
    ],
)
def test_a_second_lab_notices_the_first_on_macos_and_windows(monkeypatch, first, second, noticed):
    def bind(address):
        """Those systems refuse only the very same address."""
        if address == (first, 8000):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    probe = MagicMock()
    probe.__enter__.return_value.bind = bind
    monkeypatch.setattr(port, "network_addresses", lambda: ["192.168.1.5"])
    monkeypatch.setattr(port.socket, "socket", lambda _: probe)
    monkeypatch.setattr(port.socket, "create_server", lambda address, family: bind(address))
    with pytest.raises(ClickException, match="already in use") if noticed else nullcontext():
        port.listen(second, 8000)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on open files.")
@pytest.mark.parametrize(
    ("limits", "raised", "count"),
    [((256, 10240), [(1064, 10240)], 500), ((256, 256), [], 96), ((4096, 4096), [], 500)],
)
def test_connections_fit_the_limit_on_open_files(monkeypatch, limits, raised, count):
    asked = []
    monkeypatch.setattr("resource.getrlimit", lambda _: limits)
    monkeypatch.setattr("resource.setrlimit", lambda _, wanted: asked.append(wanted))
    assert (connections.affordable_connections(), asked) == (count, raised)


@pytest.fixture(params=[True, False], ids=["poll", "select"])
def small_server(request):
    """Holds three connections and never times one out. Windows has only select()."""
    app, entered, may_finish = Flask(__name__), threading.Event(), threading.Event()
    app.add_url_rule("/", "quick", lambda: "quick")
    app.add_url_rule("/slow", "slow", lambda: str(entered.set() or may_finish.wait(60)))
    listener = socket.create_server(("127.0.0.1", 0))
    server = connections.RoomyServer(
        app, listener, 3, channel_timeout=3600, asyncore_use_poll=request.param
    )
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    with ExitStack() as stack:

        def connect():
            connection = HTTPConnection(*listener.getsockname(), timeout=30)
            connection.connect()
            return stack.enter_context(closing(connection))

        yield SimpleNamespace(connect=connect, entered=entered, may_finish=may_finish)
    may_finish.set()
    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
    thread.join(30)


def get(connection):
    connection.request("GET", "/")
    return connection.getresponse().read()


def test_idle_connections_make_way_and_a_busy_one_is_kept(small_server):
    busy = small_server.connect()
    busy.request("GET", "/slow")
    assert small_server.entered.wait(30)
    phones = []
    for _ in range(20):
        phones.append(small_server.connect())
        assert get(phones[-1]) == b"quick"
    assert phones[0].sock.recv(1) == b""
    assert get(phones[-1]) == b"quick"
    small_server.may_finish.set()
    assert busy.getresponse().read() == b"True"


@pytest.mark.parametrize("sent", [b"", b"GET / HT"], ids=["silent", "cut off"])
def test_stalled_connections_make_way(small_server, sent):
    for _ in range(3):
        small_server.connect().send(sent)
    assert get(small_server.connect()) == b"quick"
