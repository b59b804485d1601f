"""The npm module, as `npm pack` ships it, under Node.js. Run `make offline` first."""

import json
import subprocess
import tarfile
from base64 import b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from itertools import chain
from pathlib import Path
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_api.conformance import cases
from cachito_api.offline import answer
from cachito_api.routes import OPERATIONS
from tests.support.bodies import ODD_BODIES, bodies, damaged, request_in
from tests.support.pages.hosting import OFFLINE, hosted
from tests.support.serving import PATIENCE, free_port
from tests.support.strategies import examples

ACES, FOUR = "/v1/aces/to", b'{"quantity": 4}'
TWO = '{"minimum_quantity":2}\n'


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    subprocess.run(["npm", "pack", "--silent", OFFLINE / "module"], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("cachito-offline-*.tgz"))) as packed:
        packed.extractall(folder, filter="data")
    return folder / "package"


@contextmanager
def referee(package, **options):
    command = ["node", Path(__file__).with_name("calls.mjs"), (package / "index.js").as_uri()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, json.dumps(options)], **pipes) as node:

        def call(url, body=b"", method="POST", headers=None, **more):
            headers = {"Content-Type": "application/json"} | (headers or {})
            request = {"url": url, "method": method, "headers": headers, **more}
            print(
                json.dumps(request | {"base64": b64encode(body).decode()}),
                file=node.stdin,
                flush=True,
            )
            return json.loads(node.stdout.readline())

        yield call
        node.stdin.close()
        assert node.wait(PATIENCE) == 0, "an idle engine must let Node.js exit"


@pytest.fixture(scope="module")
def call(package):
    with referee(package) as function:
        yield function


def test_it_passes_the_conformance_set(call):
    # Another seed than the one by which the library was trimmed.
    for case in cases(seed=1):
        body, headers = request_in(case)
        reply = call(case["path"], body, case["method"], headers)
        assert (reply["status"], json.loads(reply["text"])) == (case["status"], case["reply"])


def check_as_on_cpython(call, path, body):
    status, _, content = answer("POST", path, body)
    reply, expected = call(path, body), json.loads(content)
    got = json.loads(reply["text"])
    # Python's JSON parser words its complaints differently from version to version.
    if "is not valid JSON" in expected.get("detail", ""):
        expected["detail"] = got["detail"]
    assert (reply["status"], got) == (status, expected)


@examples(500)
@given(st.sampled_from([each for each in OPERATIONS if each.name != "suggestMove"]), st.data())
def test_damaged_bodies_need_nothing_that_was_trimmed(call, operation, data):
    body = data.draw(bodies(operation).filter(bool))
    check_as_on_cpython(call, operation.path, data.draw(damaged(body)))


@pytest.mark.parametrize("body", ODD_BODIES, ids=lambda body: repr(body[:12]))
def test_odd_bodies(call, body):
    check_as_on_cpython(call, ACES, body)


def test_a_host_and_a_prefix_are_ignored(call, server):
    assert call(f"{server.url}/api/v1/dice{ACES}", FOUR) == {
        "status": 200,
        "text": TWO,
        "offline": True,
    }
    assert call(f"{ACES}?ruleset=perudo", FOUR)["status"] == 422


def test_a_call_can_be_aborted_and_the_engine_stopped(call):
    assert call(ACES, FOUR, stopFirst=True, abortAfter=1)["name"] == "TimeoutError"
    assert call(ACES, FOUR, stopFirst=True)["text"] == TWO


def test_a_missing_engine_and_a_misspelt_option_are_named(package, tmp_path):
    with referee(package, engineUrl=tmp_path.as_uri()) as call:
        failure = call(ACES, FOUR)
    assert failure["name"] == "TypeError" and "worker.js" in failure["message"]
    script = f"(await import('{(package / 'index.js').as_uri()}')).createFetch({{timeOut: 1}})"
    result = subprocess.run(["node", "--input-type=module", "-e", script], capture_output=True)
    assert b"There is no option timeOut." in result.stderr


class Gateway(BaseHTTPRequestHandler):
    """It misbehaves as the path's first part says."""

    released = Event()
    asked = 0

    def do_POST(self):
        Gateway.asked += 1
        self.rfile.read(int(self.headers["Content-Length"]))
        how = self.path.split("/")[1]
        if how != "silent":
            self.send_response(int(how) if how.isdigit() else 200)
            self.send_header("Content-Type", "text/html" if how == "portal" else "application/json")
            self.send_header("Content-Length", "99" if how in ("cut", "stalled") else "2")
            self.end_headers()
            self.wfile.write(b"{}")
        if how in ("silent", "stalled"):
            self.released.wait(PATIENCE)


def test_server_first_keeps_the_servers_answers_and_its_errors(package, server):
    with referee(package, serverFirst=True, timeout=PATIENCE * 1000) as call:
        replies = [call(server.url + ACES, body) for body in (FOUR, b"{}")]
    assert [(each["status"], each["offline"]) for each in replies] == [(200, False), (422, False)]


def test_server_first_falls_back_on_every_kind_of_failure(package):
    with (
        hosted(Gateway) as url,
        referee(package, serverFirst=True, timeout=300, retryAfter=0) as call,
    ):
        failures = ["503", "429", "408", "portal", "cut", "stalled", "silent"]
        for base in chain([f"http://127.0.0.1:{free_port()}"], (url + how for how in failures)):
            assert call(base + ACES, FOUR) == {"status": 200, "text": TWO, "offline": True}, base
        assert call(f"{url}silent{ACES}", FOUR, abortAfter=1)["name"] == "TimeoutError"
        Gateway.released.set()


def test_a_failed_server_is_left_alone_for_a_while(package):
    options = {"serverFirst": True, "timeout": PATIENCE * 1000, "retryAfter": 10**9}
    with hosted(Gateway) as url, referee(package, **options) as call:
        before = Gateway.asked
        assert [call(f"{url}503{ACES}", FOUR)["text"] for _ in range(3)] == [TWO] * 3
    assert Gateway.asked == before + 1
