import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from perceptron_lab.classroom import addresses
from perceptron_lab.cli import lab, serve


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
    monkeypatch.setattr(serve, "_listen", listen)
    monkeypatch.setattr(serve, "warm_up_the_rest", lambda: None)
    monkeypatch.setattr(serve, "create_server", lambda *_, **__: SimpleNamespace(run=lambda: None))
    printed = CliRunner().invoke(lab, ["--no-browser", *options]).stdout
    assert asked == [host]
    shared = ["192.168.1.5", "172.17.0.1"] if options else []
    assert re.findall(r"Students .* http://(\S+):8000", printed) == shared
