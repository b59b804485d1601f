import json
import re
import subprocess
from http.client import HTTPConnection
from itertools import islice
from typing import get_args

import pytest

from cachito_api.conformance import cases
from cachito_rules import OPTIONS
from cachito_rules.values.violations import BidCode, MoveCode
from tests.support.bodies import request_in
from tests.support.examples import OPERATIONS, SPEC, objects_in
from tests.support.serving import COMMAND, PATIENCE

# These are about a connection or a server, and no request by itself brings them on.
NOT_OF_THE_RULES = {"bad_request", "request_timeout", "overloaded", "internal_error"}


@pytest.fixture(scope="module")
def printed():
    output = subprocess.check_output([COMMAND, "conformance"], timeout=5 * PATIENCE)
    return list(map(json.loads, output.splitlines()))


@pytest.mark.long
def test_every_route_succeeds_in_it(printed):
    seen = {(case["method"], case["path"]) for case in printed if case["status"] == 200}
    routes = {(method.upper(), path.replace("{name}", "perudo")) for method, path, _ in OPERATIONS}
    assert routes <= seen


@pytest.mark.long
def test_every_value_of_every_option_is_in_it(printed):
    bodies = [case.get("body") for case in printed if case["status"] == 200]
    seen = {pair for each in objects_in(bodies) for pair in each.get("house_rules", {}).items()}
    assert seen == {(name, value) for name, option in OPTIONS.items() for value in option.values}


@pytest.mark.long
def test_every_code_is_in_it(printed):
    replies = objects_in([case["reply"] for case in printed])
    violations = {each["violation"]["code"] for each in replies if "violation" in each}
    assert violations == {*get_args(BidCode), *get_args(MoveCode)}

    conflicts = [each["responses"].get("409", {}).get("description", "") for *_, each in OPERATIONS]
    others = [each["description"] for each in SPEC["components"]["responses"].values()]
    documented = set(re.findall(r"`(\w+)`: ", " ".join(conflicts + others)))
    problems = {case["reply"]["code"] for case in printed if case["status"] != 200}
    assert problems == documented - NOT_OF_THE_RULES


@pytest.mark.long
def test_the_real_server_gives_the_same_replies(printed, server):
    replay(printed, server)


def replay(recorded, server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    for case in recorded:
        connection.request(case["method"], case["path"], *request_in(case))
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)) == (case["status"], case["reply"])


@pytest.mark.long
def test_the_seed_decides_the_set(printed):
    assert list(islice(cases(0), 600)) == printed[:600] != list(islice(cases(1), 600))


def test_its_first_cases_hold_on_the_real_server(server):
    replay(islice(cases(), 400), server)


def test_a_reader_may_stop_early():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "conformance"], **pipes) as process:
        assert json.loads(process.stdout.readline())["status"] == 200
        process.stdout.close()
        assert process.stderr.read() == b""
