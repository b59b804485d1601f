"""That each field reaches the rules. The rules themselves are tested in tests/rules."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from cachito_api import create_app
from tests.support.examples import EXAMPLES, VALIDATE, problem_of

ONE_ACE = {"quantity": 1, "face": 1}
FACE_CHANGE = {"previous": ONE_ACE, "bid": {"quantity": 1, "face": 2}, "palifico": True}


def test_the_public_factory_serves():
    assert create_app().test_client().get("/healthz").json == {"status": "ok"}


@pytest.mark.parametrize(
    ("body", "change"),
    [
        ({"bid": ONE_ACE}, {"palifico": True}),
        ({"bid": ONE_ACE, "ruleset": "dudo_chileno"}, {"bidder_dice": 1}),
        ({"bid": {"quantity": 200, "face": 2}, "total_dice": 199}, {"total_dice": None}),
        (
            FACE_CHANGE | {"house_rules": {"palifico_face_change": "former_palifico"}},
            {"bidder_played_with_one_die": True},
        ),
    ],
)
def test_each_part_of_the_context_counts(client, body, change):
    assert client.post(VALIDATE, json=body).json["valid"] is False
    assert client.post(VALIDATE, json=body | change).json["valid"] is True


# For each route's first example: a house rule, a part of the reply, and what that becomes.
HOUSE_RULE_EFFECTS = {
    "/v1/tables/open": ({"dice_per_player": 2}, ["public", "state", "dice_counts"], [2, 2]),
    "/v1/bids/validate": ({"higher_face": "same_quantity"}, ["valid"], False),
    "/v1/bids/validate-batch": ({"from_aces": "double"}, ["results", 1, "valid"], True),
    "/v1/bids/options": ({"to_aces": "never"}, ["raises", 0, "face"], 2),
    "/v1/bids/odds": ({"wild": "nothing"}, ["odds", 0, "at_least"], 1 / 36),
    "/v1/aces/to": ({"to_aces": "half_plus_one"}, ["minimum_quantity"], 3),
    "/v1/aces/from": ({"from_aces": "double"}, ["minimum_quantity"], 4),
    "/v1/dudo/resolve": ({"wild": "nothing"}, ["count"], 2),
    "/v1/calza/resolve": ({"wild": "nothing"}, ["count"], 1),
    "/v1/palifico/restrictions": ({"palifico_when": "never"}, ["palifico"], False),
    "/v1/games/start": ({"dice_per_player": 2}, ["state", "dice_counts"], [2, 2, 2]),
    "/v1/games/odds": ({"palifico_face_change": "anybody"}, ["raises", 0, "bid", "face"], 1),
    "/v1/rules/explain": ({"paso": True}, ["sections", -1, "topic"], "paso"),
    "/v1/games/suggest": ({"wild": "nothing"}, ["move", "bid", "face"], 1),
    "/v1/games/review": ({"higher_face": "any_quantity"}, ["moves", 0, "better", "bid", "face"], 5),
    "/v1/games/play": ({"dudo_by": "any_player"}, ["turn", "dudo_seats"], [1, 2]),
}


# No rule bears on reading a plain move, and an open table keeps the rules that it was given.
WITHOUT_HOUSE_RULES = {"/v1/moves/parse"} | {
    f"/v1/tables/{name}" for name in ("act", "view", "seat", "review")
}


@pytest.mark.parametrize("path", sorted({path for path, _, _ in EXAMPLES} - WITHOUT_HOUSE_RULES))
def test_house_rules_apply_on_every_route(client, path):
    _, body, usual = deepcopy(next(example for example in EXAMPLES if example[0] == path))
    house_rule, steps, expected = HOUSE_RULE_EFFECTS[path]
    body.get("state", body).setdefault("house_rules", {}).update(house_rule)
    changed = client.post(path, json=body).json
    assert expected == reduce(getitem, steps, changed) != reduce(getitem, steps, usual)


def test_a_house_rule_of_false_overrides_the_ruleset(client):
    body = {"dice_counts": [1, 2], "loser": 0}
    assert client.post("/v1/palifico/restrictions", json=body).json["palifico"]
    body["house_rules"] = {"palifico_with_two_players": False}
    assert not client.post("/v1/palifico/restrictions", json=body).json["palifico"]


def test_played_with_one_die_prevents_a_second_palifico(client):
    call = {"bid": ONE_ACE, "bidder": 0, "cups": [[2, 2], [3, 3]], "played_with_one_die": [0]}
    assert client.post("/v1/dudo/resolve", json=call).json["next_round"]["palifico"] is False
    table = {"dice_counts": [1, 2], "loser": 0, "played_with_one_die": [0]}
    assert client.post("/v1/palifico/restrictions", json=table).json["palifico"] is False


def test_odds_in_palifico_have_no_wilds(client):
    body = {"bids": [{"quantity": 1, "face": 2}], "total_dice": 1, "palifico": True}
    assert client.post("/v1/bids/odds", json=body).json["odds"][0]["at_least"] == 1 / 6


def test_a_face_out_of_reach_has_no_minimum_quantity(client):
    body = {"previous": {"quantity": 3, "face": 1}, "bid": {"quantity": 6, "face": 3}}
    violation = client.post(VALIDATE, json=body | {"total_dice": 6}).json["violation"]
    assert (violation["code"], set(violation)) == ("face_out_of_reach", {"code", "message"})


def test_the_winner_takes_the_place_of_the_next_round(client):
    reply = client.post("/v1/dudo/resolve", json={"bid": ONE_ACE, "bidder": 0, "cups": [[1], [3]]})
    assert reply.json["winner"] == 0
    assert not {"next_round", "gainer", "round", "move_index"} & reply.json.keys()


@pytest.mark.parametrize("path", ["/v1/rulesets", "/v1/rulesets/perudo"])
def test_rulesets_can_be_cached(client, path):
    first = client.get(path)
    again = client.get(path, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert again.headers["Cache-Control"] == "public, max-age=3600"
    assert client.get(path, headers={"If-None-Match": '"older"'}).data == first.data


def test_an_unknown_ruleset_gets_a_suggestion(client):
    problem = problem_of(client.get("/v1/rulesets/Perudo"), 404, "not_found")
    assert 'Did you mean "perudo"?' in problem["detail"]


def test_no_cups_in_a_move_is_the_same_as_absent(client):
    state = client.post("/v1/games/start", json={"players": 2}).json["state"]

    def call_with(cups):
        opening = {"action": "bid", "seat": 0, "bid": {"quantity": 1, "face": 2}, "cups": []}
        moves = [opening, {"action": "dudo", "seat": 1, "cups": cups}]
        return client.post("/v1/games/play", json={"state": state, "moves": moves})

    assert call_with([[2] * 5] * 2).json["valid"]
    assert call_with([[2] * 5]).json["violation"]["code"] == "cups_do_not_match"
    problem_of(call_with([]), 409, "malformed_move")


def test_a_game_that_declines_a_record_has_none(client):
    usual = client.get("/v1/rulesets/perudo").json["rules"]
    for house_rules in (usual, {"dudo_stakes": "margin"}):
        body = {"players": 2, "house_rules": house_rules, "keep_record": False}
        state = client.post("/v1/games/start", json=body).json["state"]
        assert state["house_rules"] == house_rules and "record" not in state


def test_odds_need_a_game_in_play(client):
    state = client.post("/v1/games/start", json={"players": 2, "keep_record": False}).json["state"]
    over = client.post("/v1/games/odds", json={"state": state | {"dice_counts": [1, 0]}})
    assert problem_of(over, 409, "game_over")["errors"][0]["pointer"] == "/state/dice_counts"
