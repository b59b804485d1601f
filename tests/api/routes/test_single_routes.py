"""The single routes, told what the round has seen, agree with `games/play`."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import current_turn, start_game
from cachito_rules.game.state_json import plain
from tests.support import strategies
from tests.support.calling import CLIENT, post
from tests.support.examples import problem_of
from tests.support.games import random_game
from tests.support.strategies import examples

WILD_FACES = {"aces": 1, "sixes": 6, "nothing": None}
LOSS = ("loser", "played_with_one_die")
ONLY_IN_A_GAME = ("round", "move_index", "cups", "history", "hindsight")


def ask_about_the_bids(before, table, told):
    state, counts = plain(before), before.dice_counts
    turn = post("games/play", state=state, moves=[])["turn"]
    context = table | {
        "previous": state.get("last_bid", {}).get("bid"),
        "total_dice": sum(counts),
        "bidder_dice": counts[turn["seat"]],
        "bidder_played_with_one_die": turn["seat"] in before.played_with_one_die,
        "bids_made": told["bids_made"],
        "dice_counts": counts,
    }
    assert post("bids/options", **context).items() <= turn.items()
    random = Random(turn["id"])
    bid = {"quantity": random.randint(1, sum(counts) + 1), "face": random.randint(1, 6)}
    bid["zhai"] = random.random() < 0.2
    move = {"action": "bid", "seat": turn["seat"], "bid": bid}
    played, verdict = (
        post("games/play", state=state, moves=[move]),
        post("bids/validate", bid=bid, **context),
    )
    assert verdict.items() <= played.items()
    assert post("bids/validate-batch", **batch_of(context | {"bid": bid}))["results"] == [verdict]

    if any(turn.get("shown", ())):
        return turn  # Only a game knows of shown dice.
    cup = random.choices(range(1, 7), k=counts[turn["seat"]])
    in_game = post("games/odds", state=state, known_dice=cup)
    asked = table | {"total_dice": sum(counts), "dice_counts": counts, "known_dice": cup}
    asked["wild_was_bid"] = told["wild_was_bid"]
    for odds, more in (
        ([in_game["standing"]] if before.last_bid else [], 0),
        (in_game["raises"], 1),
    ):
        if odds:
            bids, made = [each["bid"] for each in odds], told["bids_made"] + more
            assert post("bids/odds", bids=bids, bids_made=made, **asked)["odds"] == odds
    return turn


def batch_of(item):
    rules = {name: item.pop(name) for name in ("ruleset", "house_rules")}
    return rules | {"items": [item]}


@examples(40)
@given(st.integers(2, 4), strategies.ruleset_names, strategies.house_rules, st.integers(0, 999))
def test_they_agree_with_a_game(players, name, house_rules, seed):
    rules = {"ruleset": name, "house_rules": house_rules}
    opening = start_game(players, name, house_rules=house_rules)
    last_loss = {}
    for before, move, result in islice(random_game(opening, seed), 40):
        state, history = plain(before), before.record.history
        bids = [entry.bid for entry in history if entry.bid]
        table = rules | {"palifico": before.palifico}
        is_wild = [each.face == WILD_FACES[before.rules.wild] for each in bids]
        by_opening = before.rules.opening_wild_ends_wilds and not before.rules.wild_until_bid
        told = {"bids_made": len(bids), "wild_was_bid": any(is_wild[:1] if by_opening else is_wild)}
        doubles = [entry.seat for entry in history if entry.action == "double"]
        # Once the stakes are doubled there is no bid to ask about, and giving up is no question.
        turn = plain(current_turn(before)) if doubles else ask_about_the_bids(before, table, told)
        if move.action == "concede":
            last_loss = {key: getattr(result.resolutions[0], key) for key in LOSS}
            continue
        holds = post(
            "palifico/restrictions",
            dice_counts=before.dice_counts,
            previous=plain(bids[-1]) if bids else None,
            wild_was_bid=any(is_wild[:1] if by_opening else is_wild[:-1]),
            **last_loss,
            **rules,
        )
        assert (holds["palifico"], holds["wild_faces"]) == (before.palifico, turn["wild_faces"])
        assert holds.get("starter") in (None, before.starter)

        for ended in post("games/play", state=state, moves=[plain(move)])["resolutions"]:
            single = post(
                f"{ended['call']}/resolve",
                bid=plain(bids[-1]),
                bidder=before.last_bid.seat,
                caller=[*doubles, move.seat][0],
                stakes=2 ** len(doubles),
                cups=plain(move.cups),
                played_with_one_die=state["played_with_one_die"],
                lives=before.record.lives,
                standings=plain(before.record.standings),
                reversed=bool(history[0].reverse),
                passer=history[-1].seat if history[-1].action == "paso" else None,
                **told,
                **table,
            )
            assert single == {k: v for k, v in ended.items() if k not in ONLY_IN_A_GAME}
            last_loss = {key: ended.get(key) for key in LOSS}


@pytest.mark.parametrize(
    ("told", "chance"),
    [
        ({"bids_made": 2}, 0.79),
        ({"bids_made": 1, "dice_counts": [5, 5, 5]}, 0.23),
        ({"bids_made": 1, "dice_counts": [8, 0, 7]}, 0.79),
    ],
)
def test_the_odds_of_an_opening_bid_under_siciliana(told, chance):
    table = {"total_dice": 15, "house_rules": {"siciliana": True, "dice_per_player": 8}}
    [odds] = post("bids/odds", bids=[{"quantity": 4, "face": 3}], **table, **told)["odds"]
    assert round(odds["at_least"], 2) == chance


@pytest.mark.parametrize(
    ("counts", "code"),
    [([5, 4], "cups_do_not_match"), ([4, 6], "too_many_dice"), ([5, 5, 0], None), ([], None)],
)
def test_dice_counts_must_fit_the_table(counts, code):
    table = {"total_dice": 10, "dice_counts": counts}
    for route, body in (("odds", {"bids": []}), ("options", {}), ("validate", {"bid": BID})):
        assert CLIENT.post(f"/v1/bids/{route}", json=table | body).json.get("code") == code


def test_dice_counts_give_the_total():
    body = {"bid": {"quantity": 8, "face": 2}, "dice_counts": [3, 4]}
    assert post("bids/validate", **body)["violation"]["code"] == "exceeds_total_dice"
    for counts in ([0, 0], [3]):
        problem_of(
            CLIENT.post("/v1/bids/validate", json=body | {"dice_counts": counts}), 409, "game_over"
        )


@pytest.mark.parametrize(
    ("told", "wild"),
    [({}, [1]), ({"previous": {"quantity": 1, "face": 1}}, []), ({"wild_was_bid": True}, [])],
)
def test_restrictions_know_when_the_wild_face_has_been_bid(told, wild):
    asked = {"dice_counts": [3, 3], **told}
    tamed = post("palifico/restrictions", house_rules={"wild_until_bid": True}, **asked)
    assert (tamed["wild_faces"], post("palifico/restrictions", **asked)["wild_faces"]) == (
        wild,
        [1],
    )


def test_rules_that_need_a_record_have_its_limit_on_bids():
    asked = {"previous": BID, "total_dice": 9, "bids_made": 1200}
    assert post("bids/options", **asked)["raises"]
    assert not post("bids/options", house_rules={"paso": True}, **asked)["raises"]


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
        ("bids/validate", {"bid": BID}, {"opening_minimum": "players"}, "/dice_counts"),
        ("bids/validate", RAISE, {"straight": "staircase"}, "/dice_counts"),
        ("bids/options", {"total_dice": 9}, {"five_alike_bonus": True}, "/dice_counts"),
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
