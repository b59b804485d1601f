"""The fast path answers exactly as plain Flask does, or not at all."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from marshmallow import ValidationError, post_load
from marshmallow import fields as stock

import cachito_rules
from cachito_api.app import build_service
from cachito_api.contract.schemas import RequestSchema
from cachito_api.routes import OPERATIONS
from cachito_api.server.derived_types import request_type
from cachito_api.server.dispatch import Dispatcher
from cachito_api.server.fast_path import FastPath
from cachito_api.server.framing import Request
from cachito_api.settings import AppSettings
from tests.support.bodies import ODD_BODIES, bodies, damaged
from tests.support.examples import ILLEGAL, VALIDATE
from tests.support.strategies import examples

SERVICES = [
    build_service(AppSettings()),
    build_service(AppSettings(cors_origins=frozenset({"https://app.example"}))),
]
FAST_PATHS = list(map(FastPath, SERVICES))
DISPATCHER = Dispatcher(SERVICES[0])

header_sets = st.fixed_dictionaries(
    {},
    optional={
        "accept-language": st.sampled_from(["es-PE,en;q=0.5", "tlh", "\xe9"]),
        "origin": st.sampled_from(["https://app.example", "https://other.example"]),
        "content-type": st.sampled_from(["application/json", "text/plain; charset=latin1"]),
        "content-encoding": st.just("gzip"),
    },
)


def compare(which, path, raw, headers, query=""):
    """Flask's status, and whether the fast path answered. If it did, the replies must match."""
    plain = SERVICES[which].app.test_client().post(path + query, data=raw, headers=headers)
    request = Request("POST", (path + query).encode(), raw)
    request.headers = {name.encode(): value.encode("latin-1") for name, value in headers.items()}
    ways, given = FAST_PATHS[which], (path, request, None, False)
    fast = ways.answer_clean(*given)
    assert plain.status_code < 500
    for reply in filter(None, [fast, ways.answer_unusual(*given)]):
        status, fast_headers, content = reply
        assert (status, content) == (plain.status_code, plain.data)
        lines = fast_headers.decode().splitlines()
        assert dict(line.split(": ") for line in lines) == dict(plain.headers)
    return plain.status_code, bool(fast)


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.path)
@given(data=st.data(), which=st.integers(0, 1), headers=header_sets)
def test_good_input_is_answered_and_alike(operation, data, which, headers):
    raw = json.dumps(data.draw(bodies(operation))).encode()
    status, is_fast = compare(which, operation.path, raw, headers)
    # A schema cannot say which actions take a bid, or need a turn_id.
    may_be_invalid = status == 422 and b'"action"' in raw
    assert (status, is_fast) == (200, True) or status == 409 or may_be_invalid


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.path)
@examples(150)
@given(data=st.data(), which=st.integers(0, 1), headers=header_sets)
def test_bad_input_is_never_accepted(operation, data, which, headers):
    raw = data.draw(bodies(operation).filter(bool).flatmap(damaged))
    status, answered = compare(which, operation.path, raw, headers)
    assert status in (200, 409) or not answered


@pytest.mark.parametrize("ruleset", cachito_rules.RULESETS)
def test_a_reply_that_goes_back_whole_stays_on_the_fast_path(ruleset):
    opening = cachito_rules.start_game(3, ruleset)
    cups = [[2] * dice for dice in opening.dice_counts]
    body = {"state": cachito_rules.state_to_json(opening), "cups": cups}
    bid = {"action": "bid", "seat": 0, "bid": {"quantity": 6, "face": 5}}
    moves = {"moves": [bid, {"action": "dudo", "seat": 1}]}
    [whole] = (
        SERVICES[0].app.test_client().post("/v1/games/play", json=body | moves).json["resolutions"]
    )

    def outcome(earlier):
        asked = {"state": body["state"], "cup": cups[0], "seed": 1, "earlier": [earlier]}
        return compare(0, "/v1/games/suggest", json.dumps(asked).encode(), {})

    too_deep = json.loads("[" * 99 + "null" + "]" * 99)
    assert outcome(whole) == (200, True)
    assert outcome(whole | {"next_round": {"extra": too_deep}}) == (400, False)


@pytest.mark.parametrize(
    ("method", "target", "raw"),
    [
        ("PUT", VALIDATE, json.dumps(ILLEGAL)),
        ("POST", VALIDATE + "?ruleset=perudo", json.dumps(ILLEGAL)),
        ("POST", VALIDATE, '{"palifico": null, "palifico": true, ' + json.dumps(ILLEGAL)[1:]),
    ],
)
def test_an_unusual_request_is_not_taken_for_a_clean_one(method, target, raw):
    assert (
        FAST_PATHS[0].answer_clean(
            VALIDATE, Request(method, target.encode(), raw.encode()), None, False
        )
        is None
    )


@pytest.mark.parametrize(
    ("query", "outcome"),
    [
        *((each, (200, True)) for each in ("?", "?key=a%20b&&x", "?key=ruleset", "?bids=%FF")),
        *((each, (422, False)) for each in ("?ruleset=perudo", "?key=1&palifico", "?%62id=&bid")),
    ],
)
def test_a_gateways_query_string_stays_on_the_fast_path_and_a_field_there_is_refused(
    query, outcome
):
    raw = json.dumps(ILLEGAL).encode()
    assert compare(0, VALIDATE, raw, {}) == (200, True)
    assert compare(0, VALIDATE, raw, {}, query) == outcome


@pytest.mark.parametrize("suffix", ["", "/", "?key=1"])
@pytest.mark.parametrize("padding", [0, 20_000, 300_000])
@pytest.mark.parametrize(
    ("error", "status"),
    [(KeyError(), 500), (cachito_rules.ContradictionError("c", "D.", (0,)), 409)],
)
def test_a_handler_that_fails_has_run_once(monkeypatch, suffix, padding, error, status):
    runs = []

    def failing(*arguments):
        runs.append(arguments)
        raise error

    monkeypatch.setattr(cachito_rules, "check_bid", failing)
    request = Request("POST", f"{VALIDATE}{suffix}".encode(), json.dumps(ILLEGAL).encode())
    request.body += b" " * padding
    reply = DISPATCHER.answer(DISPATCHER.route_of(request), request, None, False)
    assert (reply[0], len(runs)) == (status, 1)


@pytest.mark.parametrize("raw", ODD_BODIES[:-5], ids=lambda raw: repr(raw[:12]))
def test_odd_bodies_are_answered_alike(raw):
    compare(0, "/v1/aces/to", raw[:20_000], {"content-type": "application/json"})


def test_a_check_that_cannot_be_mirrored_stops_the_server_from_starting():
    class WithStockField(RequestSchema):
        name = stock.String()

    class WithHook(RequestSchema):
        @post_load
        def refuse(self, *_, **__):
            raise ValidationError("No.")

    for schema in (WithStockField, WithHook):
        with pytest.raises(TypeError, match="cannot mirror"):
            request_type(schema())
