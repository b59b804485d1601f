"""What a question says ahead of a move, or apart from a game, is what a game then does."""

from itertools import islice

import pytest

from cachito_rules import (
    Bid,
    BidContext,
    GameState,
    bid_odds,
    call_tally,
    check_bid,
    concession_stakes,
    current_round,
    current_turn,
    legal_actions,
    legal_raises,
    next_tallies,
    palifico_restrictions,
    paso_stakes,
    resolve,
    ruleset,
    start_game,
)
from tests.support.games import CUPS, random_game, script


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    "rules",
    [
        ruleset("perudo", dice_per_player=2),
        ruleset(siciliana=True),
        ruleset("dahua"),
        ruleset(wild_until_bid=True),
    ],
    ids=["palifico", "siciliana", "zhai", "wild_until_bid"],
)
def test_the_next_bid_is_counted_as_was_foretold(rules, seats):
    for state, move, result in islice(random_game(start_game(seats, rules), 1), 40):
        if move.action == "bid":
            tallies = next_tallies(current_round(state))
            assert len(tallies) == (12 if rules.has_zhai else 6)
            foretold = tallies[move.bid.face, move.bid.zhai]
            assert foretold == call_tally(current_round(result.state), "dudo")


@pytest.mark.parametrize(("cup", "is_true"), [([1, 2, 3, 4, 5], True), ([2, 2, 3, 4, 5], False)])
def test_a_doubted_paso_costs_what_was_foretold_and_what_resolve_says(cup, is_true):
    cups, rules = [CUPS[0], cup, cup, CUPS[1]], ruleset("perudo", paso=True)
    passed = script("2x3 paso paso", start_game(4, rules), cups)
    [ended] = script("dudo", passed.state, cups).resolutions
    assert ended.loser == (3 if is_true else 2)
    assert paso_stakes(current_round(passed.state), 3, is_true).loser == ended.loser
    asked = resolve("dudo", Bid(2, 3), bidder=0, passer=2, cups=cups, rules=rules)
    assert (asked.caller, asked.loser, asked.dice_counts) == (3, ended.loser, ended.dice_counts)


def test_a_concession_costs_what_was_foretold():
    doubled = script("2x3 double double", doubling=2)
    [ended] = script("concede", doubled.state).resolutions
    stakes = concession_stakes(current_round(doubled.state))
    assert stakes.loser == ended.loser == 1 and ended.dice_counts == (5, 3, 5)


def test_a_paso_is_among_the_actions_of_the_seat_to_move():
    state = script("2x3", paso=True).state
    assert current_turn(state).may_paso
    assert ["paso" in legal_actions(state, seat) for seat in range(3)] == [False, True, False]


def test_restrictions_know_that_the_wild_face_was_bid():
    def wild(was_bid):
        asked = {"previous": Bid(3, 4), "wild_was_bid": was_bid, "rules": rules}
        return palifico_restrictions([5, 5], **asked).wild_faces

    rules = ruleset(wild_until_bid=True)
    assert (wild(False), wild(True)) == ((1,), ())


def test_an_opening_bids_odds_under_siciliana_count_no_wilds():
    def chance(**more):
        rules = ruleset(siciliana=True)
        return bid_odds([Bid(1, 4)], 3, rules=rules, **more)[0].at_least

    assert chance(bids_made=1, dice_counts=[1, 1, 1]) == 91 / 216
    assert chance(bids_made=2) == 19 / 27


def test_a_bid_above_the_table_has_no_chance_and_keeps_its_zhai():
    [odds] = bid_odds([Bid(11, 4, zhai=True)], 10, rules=ruleset(to_zhai="ordinary"))
    assert (odds.bid, odds.at_least, odds.exactly) == (Bid(11, 4, zhai=True), 0, 0)


@pytest.mark.parametrize(("direction", "caller"), [("fixed", 1), ("opener_chooses", 2)])
def test_play_is_reversed_only_where_it_can_be(direction, caller):
    asked = {"bidder": 0, "cups": CUPS, "rules": ruleset(direction=direction), "reversed": True}
    assert resolve("dudo", Bid(2, 3), **asked).caller == caller


def test_the_raises_of_a_state_are_those_of_its_turn():
    state = script("4x3", name="dahua").state
    turn = current_turn(state)
    assert (legal_raises(state), legal_raises(state, zhai=True)) == (turn.raises, turn.zhai_raises)
    assert legal_raises(GameState(dice_counts=(2, 0))) == ()
    assert legal_raises() == legal_raises(BidContext(), "cachito")


def test_a_bid_past_the_rounds_limit_must_be_a_call():
    context, rules = BidContext(Bid(2, 3), bids_made=3), ruleset(bids_per_round=3)
    assert check_bid(Bid(3, 3), context, rules).code == "must_call"
