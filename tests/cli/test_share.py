"""`--share` on a network of two computers, each a namespace made here, with no way out."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from scripts.server import running_server

LAB, PHONE = "192.168.77.1", "192.168.77.2"
KEY = "student-key-0000000001"
FETCH = """
import http.client, json, sys
host, method, path, key, body = sys.argv[1:]
connection = http.client.HTTPConnection(host, 8000, timeout=60)
headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
try:
    connection.request(method, path, body, headers)
except ConnectionRefusedError:
    print(json.dumps([None, "refused"]))
else:
    response = connection.getresponse()
    print(json.dumps([response.status, response.read().decode()]))
"""


class Computer:
    def __init__(self, pid):
        self.pid = pid
        self.launcher = ["nsenter", "--target", str(pid), "--net"]

    def run(self, *command, check=True):
        line = [*self.launcher, *command]
        return subprocess.run(line, capture_output=True, text=True, check=check, timeout=120)

    def fetch(self, host, method, path, key="", body=None):
        request = host, method, path, key, json.dumps(body)
        return json.loads(self.run(sys.executable, "-c", FETCH, *request).stdout)

    def start_another_lab(self, *options):
        line = [sys.executable, "-m", "perceptron_lab", "--no-browser", *options]
        return self.run(*line, check=False).stderr


@contextmanager
def computer():
    """The namespace lasts as long as `cat` has its input."""
    line = ["unshare", "--net", "sh", "-c", "echo ready && exec cat"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(line, text=True, **pipes) as holder:
        if not holder.stdout.readline():
            pytest.skip(f"Making a network namespace needs root: {holder.stderr.read().strip()}")
        yield Computer(holder.pid)


@pytest.fixture
def network():
    if sys.platform != "linux" or not all(map(shutil.which, ["unshare", "nsenter", "ip"])):
        pytest.skip("Network namespaces need Linux, with util-linux and iproute2.")
    with computer() as lab, computer() as phone:
        cable = f"ip link add wifi type veth peer name wifi netns {phone.pid}"
        if (made := lab.run(*cable.split(), check=False)).returncode:
            pytest.skip(f"This kernel cannot join two namespaces: {made.stderr.strip()}")
        for each, address in [(lab, LAB), (phone, PHONE)]:
            each.run("ip", "address", "add", f"{address}/24", "dev", "wifi")
            for device in ("wifi", "lo"):
                each.run("ip", "link", "set", device, "up")
        yield lab, phone


def test_a_phone_joins_a_shared_lab_at_the_address_that_it_prints(network, tmp_path):
    lab, phone = network
    with running_server(tmp_path, 8000, launcher=lab.launcher, options=["--share"]) as server:
        printed = server.process.stdout.readline()
        assert printed == f"Students on this network use http://{LAB}:8000\n"
        room = json.loads(lab.fetch("127.0.0.1", "POST", "/api/rooms")[1])
        code, path = room["code"], f"/api/rooms/{room['code']}"
        assert f"http://{LAB}:8000" in lab.fetch("127.0.0.1", "GET", f"/class/{code}")[1]

        assert phone.fetch(LAB, "GET", f"/join/{code}")[0] == 200
        assert phone.fetch(LAB, "PUT", f"{path}/me", KEY)[0] == 204
        phone.fetch(LAB, "PUT", f"{path}/me/tokens/a", KEY, {"x": 1, "y": 2, "label": 0})
        view = json.loads(lab.fetch("127.0.0.1", "GET", path, room["secret"])[1])
        assert [(token["x"], token["y"]) for token in view["tokens"]] == [(1, 2)]
        assert "Port 8000 is already in use" in lab.start_another_lab()


def test_a_phone_cannot_reach_a_lab_that_is_not_shared(network, tmp_path):
    lab, phone = network
    with running_server(tmp_path, 8000, launcher=lab.launcher):
        assert lab.fetch("127.0.0.1", "GET", "/")[0] == 200
        assert phone.fetch(LAB, "GET", "/") == [None, "refused"]
        assert "Port 8000 is already in use" in lab.start_another_lab("--share")
