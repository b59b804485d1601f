"""Zhai, aces high, and the least for an opening bid."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

import pytest

from cachito_rules import (
    Bid,
    BidContext,
    ContradictionError,
    GameState,
    LastBid,
    Move,
    Violation,
    bid_odds,
    check_bid,
    describe,
    from_aces,
    legal_raises,
    play,
    resolve,
    ruleset,
    to_aces,
)
from tests.rules.mechanics.test_raising import assert_least, judge
from tests.support.games import digits, script
from tests.support.strategies import bid

DAHUA = {"name": "dahua", "cups": digits("22551 53366 11452")}
ZHAI = ruleset("perudo", to_zhai="ordinary")


@pytest.mark.parametrize(
    ("moves", "code", "needs"),
    [
        ("4x5", "opening_too_low", 5),
        ("3x5z", None, None),
        ("3x1", None, None),
        ("2x1", "opening_too_low", 3),
        ("3x5z 5x6", "too_few_after_zhai", 6),
        ("3x6z 3x1 3x6z", "quantity_too_low", 4),
        ("5x5 5x5z", "quantity_too_low", 6),
    ],
)
def test_bidding_at_dahua(moves, code, needs):
    violation = script(moves, **DAHUA).violation
    assert (violation and violation.code, violation and violation.minimum_quantity) == (code, needs)


@pytest.mark.parametrize(("moves", "count"), [("5x5 dudo", 7), ("5x2 5x5z dudo", 4)])
def test_nothing_is_wild_for_zhai(moves, count):
    [ended] = script(moves, **DAHUA).resolutions
    assert (ended.count, ended.lives, ended.dice_counts) == (count, (3, 2, 3), (5, 5, 5))
    assert ("Nothing is wild for a zhai bid." in describe(ended)) == ("z" in moves)


@pytest.mark.parametrize(
    ("house_rules", "previous", "least", "code"),
    [
        ({"to_zhai": "one_fewer", "lower_face": "never"}, "5x4", "4x2z", "too_few_for_zhai"),
        ({"to_zhai": "one_fewer"}, "5x4", "4x1z", "too_few_for_zhai"),
        ({"to_zhai": "one_fewer"}, "1x4", "1x4z", "too_few_for_zhai"),
        ({"to_zhai": "half_rounded_up"}, "5x4", "3x4z", "too_few_for_zhai"),
        ({"to_zhai": "half_rounded_up"}, "4x4", "2x6z", "too_few_for_zhai"),
        ({}, "4x3", "2x1z", "too_few_aces"),
        ({}, "2x1z", "5x3z", "too_few_after_aces"),
        ({}, "2x1", "4x3", "too_few_after_zhai"),
        ({"from_zhai": "double_plus_one"}, "3x5z", "7x2", "too_few_after_zhai"),
        ({"from_zhai": "plus_two", "lower_face": "never"}, "3x5z", "5x2", "too_few_after_zhai"),
        ({"wild": "sixes", "to_aces": "never"}, "3x1z", "6x1", "too_few_after_zhai"),
    ],
)
def test_changing_kind(house_rules, previous, least, code):
    rules, needs = ruleset(ZHAI, **house_rules), bid(least)
    assert judge(previous, least, rules) is None
    if needs.quantity > 1:
        fewer = least.replace(str(needs.quantity), str(needs.quantity - 1), 1)
        assert judge(previous, fewer, rules) == (code, needs.quantity)


def test_aces_stay_closed_whatever_the_kind():
    rules = ruleset(ZHAI, to_zhai="one_fewer", to_aces="never")
    assert judge("3x3", "9x1z", rules) == ("aces_not_allowed", None)
    assert judge(None, "9x1z", rules) == ("aces_cannot_open", None)


def test_the_wild_face_is_stored_and_offered_as_zhai():
    made = script("3x1", **DAHUA)
    assert made.state.last_bid.bid == made.state.record.history[0].bid == bid("3x1z")
    assert [each.face for each in made.turn.raises] == [2, 3, 4, 5, 6]
    assert [each.face for each in made.turn.zhai_raises] == [1, 2, 3, 4, 5, 6]
    assert bid_odds([bid("3x1")], 9, rules=ZHAI)[0].bid == bid("3x1z")
    stored = GameState(
        house_rules={"to_zhai": "ordinary"}, dice_counts=(5, 5), last_bid=LastBid(0, bid("3x1"))
    )
    assert stored.last_bid.bid.zhai and Bid(3, 1, False) == Bid(3, 1)


def test_an_opening_offers_each_kind_at_its_own_least():
    turn = script("", **DAHUA).turn
    assert [each.minimum_quantity for each in turn.raises] == [5] * 5
    assert [each.minimum_quantity for each in turn.zhai_raises] == [3] * 6


def test_in_palifico_aces_are_not_zhai():
    house_rules = {"to_zhai": "one_fewer"}
    opening = GameState(house_rules=house_rules, dice_counts=(1, 5, 5), palifico=True)
    assert [each.face for each in script("", opening).turn.raises] == [1, 2, 3, 4, 5, 6]
    made = script("2x1", opening).state
    assert made.last_bid.bid == bid("2x1") and replace(made) == made
    assert script("2x1", made).violation == Violation(
        "quantity_too_low", bid("2x1"), bid("2x1"), 11, minimum_quantity=3
    )
    assert play(made, [Move("dudo", 1)], digits("1 11111 11111")).valid


def test_wilds_return_with_a_wild_bid_unless_they_have_been_ended():
    table = {"to_zhai": "ordinary", "open_with_aces": "always"}
    assert script("1x1 4x3 dudo", **table).resolutions[0].count == 5
    assert script("1x1 4x3 dudo", wild_until_bid=True, **table).resolutions[0].count == 3
    assert script("2x1 3x3", wild_until_bid=True, **table).violation.code == "too_few_after_zhai"


@pytest.mark.parametrize(
    ("rules", "palifico", "words"),
    [
        (ruleset(), False, "in this game"),
        (ruleset(ZHAI, wild="nothing"), False, "in this game"),
        (ZHAI, True, "in palifico"),
    ],
)
def test_where_there_is_no_zhai(rules, palifico, words):
    context = BidContext(palifico=palifico)
    assert words in describe(check_bid(bid("2x1z"), context, rules))
    assert legal_raises(context, rules, zhai=True) == ()
    table = {"palifico": palifico, "rules": rules}
    for ask, path in [
        (lambda: check_bid(bid("9x3"), BidContext(bid("2x3z"), 9, palifico), rules), ("previous",)),
        (lambda: bid_odds([bid("1x2"), bid("2x3z")], 9, **table), ("bids", 1)),
        (lambda: resolve("dudo", bid("2x3z"), bidder=0, cups=[[1], [2]], **table), ("bid",)),
    ]:
        with pytest.raises(ContradictionError) as caught:
            ask()
        assert (caught.value.code, caught.value.path) == ("zhai_not_allowed", (*path, "zhai"))


def test_aces_can_rank_highest():
    high = ruleset(to_aces="highest", from_aces="highest", open_with_aces="always")
    assert_least("5x6", "4x1", rules=high)
    assert_least("5x4", "2x1", rules=high)
    assert_least("3x1", "4x6", rules=high)
    assert judge("3x1", "9x6", ruleset(high, lower_face="never")) == (
        "lower_face_not_allowed",
        None,
    )
    assert_least("3x1", "2x2", rules=ruleset(high, after_opening_aces="ordinary"), bids_made=1)
    in_palifico = ruleset(to_aces="highest", palifico_face_change="anybody")
    assert_least("3x6", "2x1", rules=in_palifico, palifico=True)
    assert_least("3x1", "4x6", rules=in_palifico, palifico=True)
    assert_least("3x4", "2x5", rules=in_palifico, palifico=True)
    for convert in (to_aces, from_aces):
        with pytest.raises(ContradictionError, match="is highest"):
            convert(4, high)


@pytest.mark.parametrize(
    ("minimum", "counts", "palifico", "aces", "twos"),
    [
        ("players", (5, 0, 5, 5), False, 3, 3),
        ("players_plus_one", (5, 5, 5), False, 4, 4),
        ("players_and_a_half", (5, 5, 5, 5), False, 4, 6),
        ("players_and_a_half", (1, 5, 5), True, 3, 3),
        ("players_and_a_half", (1, 1, 2), False, 3, 4),
    ],
)
def test_the_least_opening_bid(minimum, counts, palifico, aces, twos):
    rules = ruleset("liars_dice", opening_minimum=minimum)
    offers = legal_raises(BidContext(palifico=palifico, dice_counts=counts), rules)
    assert [each.minimum_quantity for each in offers[:2]] == [aces, twos]


@pytest.mark.parametrize(("rules", "loops"), [(ZHAI, True), ("dahua", False), ("snyd", False)])
def test_which_tables_can_loop(rules, loops):
    graph = TopologicalSorter()
    for quantity in range(1, 22):
        for face in range(1, 7):
            for zhai in {face == 1, True} if ruleset(rules).has_zhai else [False]:
                context = BidContext(Bid(quantity, face, zhai), dice_counts=(4, 4, 4))
                for kind in (False, True):
                    for offer in legal_raises(context, rules, zhai=kind):
                        for raised in range(offer.minimum_quantity, offer.maximum_quantity + 1):
                            graph.add(Bid(raised, offer.face, kind), context.previous)
    try:
        graph.prepare()
    except CycleError:
        assert loops
    else:
        assert not loops
