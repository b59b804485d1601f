from graphlib import CycleError, TopologicalSorter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import Bid, BidContext, Raise, Violation, check_bid, legal_raises, ruleset
from tests.support import strategies
from tests.support.strategies import bid

CACHITO = ruleset()


def judge(previous, following, rules=CACHITO, **context):
    """None for a legal bid, else its code and minimum quantity."""
    violation = check_bid(bid(following), BidContext(previous and bid(previous), **context), rules)
    return violation and (violation.code, violation.minimum_quantity)


def assert_least(previous, least, code="quantity_too_low", rules=CACHITO, **context):
    """`least` is legal, as is one more, and one fewer is refused with `code`."""
    quantity, face = bid(least).quantity, bid(least).face
    assert judge(previous, least, rules, **context) is None
    assert judge(previous, f"{quantity + 1}x{face}", rules, **context) is None
    if quantity > 1:
        assert judge(previous, f"{quantity - 1}x{face}", rules, **context) == (code, quantity)


def all_bids(dice):
    return [Bid(quantity, face) for quantity in range(1, dice + 1) for face in range(1, 7)]


def legal_pairs(dice, rules):
    return [
        (previous, following)
        for previous, following in product(all_bids(dice), repeat=2)
        if check_bid(following, BidContext(previous, dice), rules) is None
    ]


@pytest.mark.parametrize("face", range(2, 7))
def test_one_die_opens(face):
    assert_least(None, f"1x{face}")


def test_aces_may_not_open():
    assert judge(None, "3x1") == ("aces_cannot_open", None)


@pytest.mark.parametrize(("previous", "least"), [("3x3", "4x3"), ("2x1", "3x1")])
def test_same_face_needs_one_more(previous, least):
    assert_least(previous, least)


@pytest.mark.parametrize(("previous", "least"), [("4x4", "2x1"), ("3x6", "2x1"), ("1x2", "1x1")])
def test_to_aces_needs_half_rounded_up(previous, least):
    assert_least(previous, least, "too_few_aces")


@pytest.mark.parametrize("face", range(2, 7))
def test_from_aces_needs_double_plus_one_whatever_the_face(face):
    assert_least("2x1", f"5x{face}", "too_few_after_aces")


@pytest.mark.parametrize(
    ("previous", "least"),
    [("3x3", "2x4"), ("3x3", "1x5"), ("3x3", "1x6"), ("6x2", "5x3"), ("6x2", "4x4")],
)
def test_higher_face_needs_one_fewer_per_step(previous, least):
    assert_least(previous, least)


def test_higher_face_must_still_meet_its_least_quantity():
    assert judge("6x2", "1x3") == ("quantity_too_low", 5)


def test_lower_face_needs_one_more():
    assert_least("3x3", "4x2")


def test_a_bid_above_the_table_is_refused():
    assert judge("3x3", "10x3", total_dice=10) is None
    assert judge("3x3", "11x3", total_dice=10) == ("exceeds_total_dice", 4)


@pytest.mark.parametrize("following", ["1x3", "6x3", "7x3"])
def test_a_face_that_needs_more_than_the_table_is_out_of_reach(following):
    assert judge("3x1", following, total_dice=6) == ("face_out_of_reach", None)


def test_a_closed_face_is_reported_before_the_size_of_the_table():
    assert judge(None, "9x1", total_dice=2) == ("aces_cannot_open", None)


@pytest.mark.parametrize(
    ("following", "name", "palifico", "code", "numbers"),
    [
        ("4x2", "cachito", True, "face_locked", {}),
        ("3x3", "cachito", False, "quantity_too_low", {"minimum_quantity": 9}),
        ("9x4", "cachito", False, "exceeds_total_dice", {"minimum_quantity": 7}),
        ("3x3", "snyd", False, "quantity_too_low", {"minimum_quantity": 9, "maximum_quantity": 12}),
    ],
)
def test_a_violation_holds_the_numbers_behind_it(following, name, palifico, code, numbers):
    counts = (4, 4) if code == "exceeds_total_dice" else (4, 4, 1)
    context = BidContext(bid("8x3"), palifico=palifico, dice_counts=counts)
    expected = Violation(code, bid(following), bid("8x3"), sum(counts), **numbers)
    assert check_bid(bid(following), context, name) == expected


@pytest.mark.parametrize(("rules", "greatest"), [("cachito", None), ("snyd", 4)])
def test_a_face_out_of_reach_says_what_it_would_need(rules, greatest):
    context = BidContext(bid("4x6"), dice_counts=(1, 1))
    assert check_bid(bid("1x6"), context, rules) == Violation(
        "face_out_of_reach", bid("1x6"), bid("4x6"), 2, None, 5, maximum_quantity=greatest
    )


def test_the_same_bid_has_other_raises_when_it_opened_the_round():
    rules = ruleset(open_with_aces="always", after_opening_aces="any_bid")
    offers = (legal_raises(BidContext(bid("2x1"), bids_made=made), rules) for made in (1, 2, 3))
    assert [each[-1].minimum_quantity for each in offers] == [1, 5, 5]


@pytest.mark.parametrize("face", range(1, 7))
def test_palifico_opens_with_one_of_any_face(face):
    assert_least(None, f"1x{face}", palifico=True)


def test_palifico_checks_the_quantity_as_well_as_the_face():
    assert judge("2x4", "1x4", palifico=True) == ("quantity_too_low", 3)


@pytest.mark.parametrize("face", [1, 2, 3, 5, 6])
def test_palifico_locks_the_face(face):
    assert judge("2x4", f"9x{face}", palifico=True) == ("face_locked", None)


@pytest.mark.parametrize(
    ("who", "allowed"),
    [
        ("nobody", [False, False, False]),
        ("one_die", [False, True, False]),
        ("former_palifico", [False, False, True]),
        ("anybody", [True, True, True]),
    ],
)
def test_who_may_change_the_face_in_palifico(who, allowed):
    rules = ruleset(palifico_face_change=who)
    bidders = [{}, {"bidder_dice": 1}, {"bidder_dice": 2, "bidder_played_with_one_die": True}]
    assert [not judge("2x4", "3x5", rules, palifico=True, **each) for each in bidders] == allowed


def test_aces_are_the_lowest_ordinary_face_when_the_face_changes_in_palifico():
    rules = ruleset(palifico_face_change="anybody", to_aces="never")
    assert_least("4x4", "5x1", rules=rules, palifico=True)
    assert_least("4x1", "2x3", rules=rules, palifico=True)
    no_lower = ruleset(palifico_face_change="anybody", lower_face="never")
    assert judge("4x4", "9x1", no_lower, palifico=True) == ("lower_face_not_allowed", None)


@pytest.mark.parametrize(
    ("when", "allowed"),
    [
        ("palifico_only", [False, False, True]),
        ("one_die", [False, True, True]),
        ("always", [True, True, True]),
        ("never", [False, False, False]),
    ],
)
def test_when_aces_may_open(when, allowed):
    rules = ruleset(open_with_aces=when)
    contexts = [{}, {"bidder_dice": 1}, {"palifico": True}]
    assert [not judge(None, "1x1", rules, **each) for each in contexts] == allowed


def test_to_aces_never():
    assert judge("2x2", "9x1", ruleset(to_aces="never")) == ("aces_not_allowed", None)


def test_lower_face_never_closes_ordinary_aces_but_not_halved_ones():
    closed = ("lower_face_not_allowed", None)
    assert judge("2x3", "9x2", ruleset(lower_face="never")) == closed
    assert judge("2x3", "9x1", ruleset("liars_dice", lower_face="never")) == closed
    assert judge("2x3", "1x1", ruleset(lower_face="never")) is None


def test_ordinary_aces_follow_the_rules_for_faces():
    assert_least("4x4", "5x1", rules=ruleset(to_aces="ordinary"))
    assert_least("4x1", "2x3", rules=ruleset(from_aces="ordinary"))


def test_more_dice_of_a_lower_face_is_a_raise_in_liars_dice():
    assert_least("2x5", "3x3", rules=ruleset("liars_dice"))


def test_the_two_orders_of_bids_are_kept_apart():
    assert judge("2x3", "1x4", ruleset("liars_dice")) == ("quantity_too_low", 2)
    assert judge("2x3", "1x4", ruleset("liars_dice", higher_face="any_quantity")) is None


def test_legal_raises_offer_a_higher_face_at_the_same_quantity():
    assert Raise(3, 1, 2) in legal_raises(BidContext(bid("1x2"), 2), ruleset("liars_dice"))


@given(strategies.rules, st.data())
def test_legal_raises_and_check_bid_agree(rules, data):
    context = data.draw(strategies.contexts_under(rules))
    raises = {(r.face, z): r for z in (False, True) for r in legal_raises(context, rules, zhai=z)}
    always_zhai = rules.wild_faces if rules.has_zhai and not context.palifico else ()
    for plain, zhai in product(all_bids(context.total_dice + 11), (False, True)):
        candidate = Bid(plain.quantity, plain.face, zhai)
        violation = check_bid(candidate, context, rules)
        offer = raises.get((plain.face, zhai or plain.face in always_zhai))
        offered = offer and offer.minimum_quantity <= candidate.quantity <= offer.maximum_quantity
        assert (violation is None) == bool(offered)
        if violation:
            assert violation.minimum_quantity == (offer and offer.minimum_quantity)


@pytest.mark.parametrize(
    ("dice", "default", "without_lower_faces"),
    [(2, 76, 66), (3, 179, 149), (5, 500, 400), (10, 1935, 1485), (30, 16675, 12325)],
)
def test_count_of_legal_pairs(dice, default, without_lower_faces):
    assert len(legal_pairs(dice, CACHITO)) == default
    assert len(legal_pairs(dice, ruleset(lower_face="never"))) == without_lower_faces


@pytest.mark.parametrize(
    ("rules", "loop"),
    [
        (CACHITO, ["3x3", "2x4"]),
        (ruleset(lower_face="never"), ["1x1", "3x2", "1x4"]),
        (ruleset("perudo", from_aces="double"), ["2x1", "4x3"]),
    ],
)
def test_bidding_can_loop(rules, loop):
    for previous, following in zip(loop, loop[1:] + loop[:1], strict=True):
        assert judge(previous, following, rules) is None


@pytest.mark.parametrize(
    ("name", "loops"),
    [("cachito", True), ("perudo", False), ("dudo_chileno", False), ("liars_dice", False)],
)
def test_only_cachito_has_a_cycle_of_raises(name, loops):
    graph = TopologicalSorter()
    for previous, following in legal_pairs(30, ruleset(name)):
        graph.add(following, previous)
    try:
        graph.prepare()
        found = False
    except CycleError:
        found = True
    assert found == loops
