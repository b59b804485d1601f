"""The single routes, told what the round has seen, agree with `games/play`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cachito_rules import start_game
from cachito_rules.game.state_json import plain
from tests import strategies
from tests.calling import CLIENT, post
from tests.examples import problem_of
from tests.games import random_game

WILD_FACES = {"aces": 1, "sixes": 6, "nothing": None}
ONLY_IN_A_GAME = ("round", "move_index", "cups", "history")


@settings(max_examples=40)
@given(st.integers(2, 4), strategies.ruleset_names, strategies.house_rules, st.integers(0, 999))
def test_they_agree_with_a_game(players, name, house_rules, seed):
    rules = {"ruleset": name, "house_rules": house_rules}
    opening = start_game(players, name, house_rules=house_rules, keep_record=True)
    for before, move, _ in random_game(opening, seed):
        state, counts = plain(before), before.dice_counts
        played, history = (
            post("games/play", state=state, moves=[plain(move)]),
            before.record.history,
        )
        bids = [entry.bid for entry in history if entry.bid]
        table = rules | {"palifico": before.palifico}
        wild_was_bid = any(each.face == WILD_FACES[before.rules.wild] for each in bids)
        if move.action == "bid":
            context = table | {
                "previous": plain(bids[-1]) if bids else None,
                "total_dice": sum(counts),
                "bidder_dice": counts[move.seat],
                "bidder_played_with_one_die": move.seat in before.played_with_one_die,
                "bids_made": len(bids),
            }
            turn = post("games/play", state=state, moves=[])["turn"]
            assert post("bids/options", **context)["raises"] == turn["raises"]
            assert post("bids/validate", bid=plain(move.bid), **context) == {"valid": True}
        for ended in played["resolutions"]:
            odds = post(
                "bids/odds",
                bids=plain(bids[-1:]),
                total_dice=sum(counts),
                wild_was_bid=wild_was_bid,
                **table,
            )
            in_game = post("games/odds", state=state)["standing"]
            assert odds["odds"][0]["exactly"] == in_game["exactly"]
            single = post(
                f"{move.action}/resolve",
                bid=plain(bids[-1]),
                bidder=before.last_bid.seat,
                caller=move.seat,
                cups=plain(move.cups),
                played_with_one_die=state["played_with_one_die"],
                bids_made=len(bids),
                wild_was_bid=wild_was_bid,
                reversed=bool(history[0].reverse),
                passer=history[-1].seat if history[-1].action == "paso" else None,
                **table,
            )
            assert single == {k: v for k, v in ended.items() if k not in ONLY_IN_A_GAME}
            if following := ended.get("next_round"):
                asked = {
                    key: ended.get(key) for key in ("dice_counts", "loser", "played_with_one_die")
                }
                holds = post("palifico/restrictions", **asked, **rules)
                assert holds["palifico"] == following["palifico"]
                assert holds.get("starter") in (None, following["starter"])


BID = {"quantity": 2, "face": 3}
RAISE = {"previous": BID, "bid": BID}
CALL = {"bid": BID, "bidder": 0, "cups": [[2] * 5, [3] * 4, [4] * 5]}
REVERSING = {"direction": "opener_chooses"}


@pytest.mark.parametrize(
    ("route", "body", "house_rules", "pointer"),
    [
        ("bids/validate", RAISE, {"bids_per_round": 3}, "/bids_made"),
        ("bids/validate", RAISE | {"bids_made": 0}, {"bids_per_round": 3}, "/bids_made"),
        (
            "bids/validate-batch",
            {"items": [{"bid": BID}, RAISE]},
            {"bids_per_round": 3},
            "/items/1/bids_made",
        ),
        (
            "bids/options",
            {"previous": BID, "total_dice": 9},
            {"after_opening_aces": "any_bid"},
            "/bids_made",
        ),
        ("bids/odds", {"bids": [], "total_dice": 9}, {"wild_until_bid": True}, "/wild_was_bid"),
        ("dudo/resolve", CALL, {"siciliana": True}, "/bids_made"),
        ("dudo/resolve", CALL, REVERSING, "/reversed"),
        ("calza/resolve", CALL, REVERSING, "/reversed"),
        ("calza/resolve", CALL, {"wild_until_bid": True}, "/wild_was_bid"),
    ],
)
def test_missing_context_is_never_guessed(route, body, house_rules, pointer):
    reply = CLIENT.post(f"/v1/{route}", json=body | {"house_rules": house_rules})
    assert problem_of(reply, 409, "context_needed")["errors"][0]["pointer"] == pointer


def test_context_that_no_option_needs_changes_nothing():
    context = {"bids_made": 1, "wild_was_bid": True, "reversed": True}
    assert post("dudo/resolve", **CALL, **context) == post("dudo/resolve", **CALL)


@pytest.mark.parametrize(("paso", "passer"), [(False, 1), (True, 1), (True, 2)])
def test_a_passer_that_could_not_have_passed(paso, passer):
    body = CALL | {"passer": passer, "house_rules": {"paso": paso}}
    problem_of(CLIENT.post("/v1/dudo/resolve", json=body), 409, "paso_not_allowed")


def test_restrictions_leave_out_a_starter_that_they_cannot_know():
    table = {"loser": 0, "house_rules": {"next_starter": "winner"}}
    unknown = post("palifico/restrictions", dice_counts=[2, 2], **table)
    assert not {"starter", "may_open_with_aces"} & unknown.keys()
    assert post("palifico/restrictions", dice_counts=[1, 2], **table)["starter"] == 0
