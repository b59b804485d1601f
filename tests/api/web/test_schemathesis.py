"""Generated requests against the real server, with every check on."""

from collections import defaultdict
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from cachito_tables import MAX_SECRET
from tests.support.examples import CORE, OPERATIONS, SPEC, objects_in
from tests.support.sitting import opened

pytestmark = pytest.mark.long

schemathesis.checks.load_all_checks()
ALL_CHECKS = schemathesis.checks.CHECKS.get_all()
SCHEMA = schemathesis.openapi.from_dict(SPEC)
TABLE = opened().table
AT_A_TABLE = {
    "act": {"seat": 0, "move": None, "timeout": None, "text": "hint"},
    "view": {"seat": 0, "since": 0},
    "seat": {"seat": 0, "language": "es"},
    "review": {"seat": 0},
}


def make_consistent(body, path):
    """Random fields nearly always contradict one another, which would only ever test the 409."""
    if "seats" in body:
        body |= {"secret": None, "seats": [each | {"language": "es"} for each in body["seats"]]}
    if "table" in body:
        body |= {"table": TABLE} | AT_A_TABLE[path.rpartition("/")[2]]
        return
    holder = body.get("state", body)
    holder["house_rules"] = (holder.get("house_rules") or {}) | {"dice_per_player": 10}
    holder["house_rules"] |= {
        "scoring": "lose_dice",
        "straight": "ordinary",
        "five_alike_bonus": False,
    }
    holder["house_rules"] |= {"opening_minimum": "one"}
    for each in objects_in(body):
        each.pop("zhai", None)
    for item in body.get(
        "items", [body] if path.startswith("/v1/bids/") and "bids" not in body else []
    ):
        item |= {"bids_made": 1, "dice_counts": None}
    if "bids" in body:
        body |= {"wild_was_bid": False, "known_dice": [], "dice_counts": None, "bids_made": 2}
    if path == "/v1/palifico/restrictions":
        body["wild_was_bid"] = False
    if "bidder" in body:
        body["house_rules"] |= {"calza_by": "any_player"}
        body |= {"cups": [cup or [1] for cup in body["cups"]], "bidder": 0, "caller": 1}
        body |= {"palifico": False, "played_with_one_die": [1], "passer": None}
        body |= {"bids_made": 1, "wild_was_bid": True, "reversed": False}
    if holder.get("dice_counts"):
        holder["dice_counts"] = [int(count) or 1 for count in holder["dice_counts"]]
        holder["played_with_one_die"] = []
    if "state" in body:
        holder |= {"starter": 0, "palifico": False, "last_bid": None}
        holder["record"] = {"history": [], "standings": []}
    if path == "/v1/games/suggest":
        body |= {"cup": [3] * holder["dice_counts"][0], "blind": False}
    if path == "/v1/games/odds":
        body["known_dice"] = (body.get("known_dice") or [])[:2]
        body["seat"] = 0
    if path == "/v1/games/play":
        cups = [[2] * count for count in holder["dice_counts"]]
        body["cups"] = None
        body["moves"] = [
            {"action": "bid", "seat": 0, "bid": {"quantity": 1, "face": 2}},
            {"action": "dudo", "seat": 1, "cups": cups},
            *({"action": "forfeit", "seat": move["seat"]} for move in body["moves"]),
        ]


@pytest.mark.parametrize(("method", "path"), [(method, path) for method, path, _ in OPERATIONS])
def test_the_server_keeps_to_its_spec(server, method, path):
    operation = SCHEMA[path][method]
    statuses = defaultdict(set)

    def status_of(case):
        # No keyword of JSON Schema counts bytes, so the spec gives this limit in words.
        secret = case.body.get("secret") if isinstance(case.body, dict) else None
        assume(len((secret or "").encode()) <= MAX_SECRET)
        return case.call_and_validate(server.url, checks=ALL_CHECKS).status_code

    @settings(max_examples=25)
    @given(operation.as_strategy(), st.booleans())
    def send_valid(case, shaped):
        if shaped and method == "post":
            case.body = deepcopy(case.body)  # It may be one of the spec's own examples.
            make_consistent(case.body, path)
        elif shaped and case.path_parameters:
            case.path_parameters["name"] = "liars_dice"
        statuses["valid"].add(status_of(case))

    @settings(max_examples=25)
    @given(operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
    def send_invalid(case):
        statuses["invalid"].add(case.call_and_validate(server.url, checks=ALL_CHECKS).status_code)

    send_valid()
    assert 200 in statuses["valid"]
    if method == "post":
        send_invalid()
        assert 422 in statuses["invalid"]


@pytest.mark.parametrize("mode", [GenerationMode.POSITIVE, GenerationMode.NEGATIVE], ids=str)
@pytest.mark.parametrize("path", CORE["paths"])
def test_and_to_its_core_spec(server, path, mode):
    @settings(max_examples=25)
    @given(schemathesis.openapi.from_dict(CORE)[path]["post"].as_strategy(generation_mode=mode))
    def send(case):
        case.call_and_validate(server.url, checks=ALL_CHECKS)

    send()
