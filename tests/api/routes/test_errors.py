import pytest

import cachito_rules
from tests.support.examples import EXAMPLES, LEGAL, OPERATIONS, VALIDATE, problem_of

CALL = {"bid": {"quantity": 1, "face": 2}, "bidder": 0, "cups": [[2, 2], [3, 3], [4, 4], []]}
STATE = next(body["state"] for path, body, _ in EXAMPLES if path == "/v1/games/play")
FORFEIT = {"action": "forfeit", "seat": 0}


def test_not_found_suggests_a_route(client):
    problem = problem_of(client.post("/v1/bid/validate"), 404, "not_found")
    assert 'Did you mean "/v1/bids/validate"?' in problem["detail"]


def test_method_not_allowed_says_what_is(client):
    response = client.get(VALIDATE)
    problem_of(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_a_bug_is_logged_but_neither_shown_nor_quoted(client, monkeypatch, caplog):
    def broken(*_):
        raise KeyError("".join(["secret", "dice"]))

    monkeypatch.setattr(cachito_rules, "check_bid", broken)
    response = client.post(VALIDATE, json=LEGAL)
    problem_of(response, 500, "internal_error")
    assert "KeyError" in caplog.text and "broken" in caplog.text
    assert "KeyError" not in response.text
    assert "secretdice" not in response.text + caplog.text


@pytest.mark.parametrize(
    ("route", "body", "code", "pointer"),
    [
        ("aces/to", {"quantity": 4, "ruleset": "liars_dice"}, "no_aces_conversion", "/ruleset"),
        (
            "aces/from",
            {"quantity": 4, "house_rules": {"from_aces": "ordinary"}},
            "no_aces_conversion",
            "/house_rules/from_aces",
        ),
        (
            "bids/odds",
            {"bids": [], "total_dice": 1, "known_dice": [1, 2]},
            "too_many_dice",
            "/known_dice",
        ),
        ("dudo/resolve", CALL | {"cups": [[2], [2] * 6]}, "too_many_dice", "/cups/1"),
        ("dudo/resolve", CALL | {"cups": [[], []]}, "game_over", "/cups"),
        ("dudo/resolve", CALL | {"caller": 4}, "no_such_seat", "/caller"),
        ("dudo/resolve", CALL | {"bidder": 3}, "seat_is_out", "/bidder"),
        ("dudo/resolve", CALL | {"caller": 0}, "own_bid", "/caller"),
        ("dudo/resolve", CALL | {"palifico": True}, "no_palifico_player", "/palifico"),
        ("dudo/resolve", CALL | {"caller": 2}, "out_of_turn", "/caller"),
        ("calza/resolve", CALL, "calza_not_allowed", "/ruleset"),
        ("palifico/restrictions", {"dice_counts": [1, 1], "loser": 2}, "no_such_seat", "/loser"),
        ("games/start", {"players": 2, "starter": 2}, "no_such_seat", "/starter"),
        (
            "games/play",
            {"state": STATE | {"starter": 3}, "moves": []},
            "impossible_state",
            "/state/starter",
        ),
        (
            "games/play",
            {"state": STATE, "moves": [FORFEIT, FORFEIT, {"action": "dudo", "seat": 1}]},
            "malformed_move",
            "/moves/2/cups",
        ),
    ],
)
def test_a_contradiction_is_a_documented_409_that_points_at_its_field(
    client, route, body, code, pointer
):
    problem = problem_of(client.post(f"/v1/{route}", json=body), 409, code)
    assert [error["pointer"] for error in problem["errors"]] == [pointer]
    operation = next(operation for _, path, operation in OPERATIONS if path == f"/v1/{route}")
    assert f"`{code}`" in operation["responses"]["409"]["description"]
