"""The house rules of the games that people ask for by name, in each place that they reach."""

from dataclasses import replace

import pytest

from cachito_rules import (
    Bid,
    BidContext,
    ContradictionError,
    Move,
    bid_odds,
    check_bid,
    describe,
    explain,
    game_odds,
    narrate,
    palifico_restrictions,
    resolve,
    ruleset,
    start_game,
)
from cachito_tables import act
from tests.support import sitting
from tests.support.games import CUPS, script
from tests.support.strategies import bid

BOXED = {"calza_by": "all_but_next_player"}
FRENCH = {"higher_face": "same_quantity_only", "lower_face": "never"}
OPENING_ACES = {"opening_wild_ends_wilds": True, "open_with_aces": "always"}


def test_calza_is_for_anyone_but_the_bidder_and_the_next_player():
    assert script("4x3", **BOXED).turn.calza_seats == (2,)
    assert script("4x3r", direction="opener_chooses", **BOXED).turn.calza_seats == (1,)
    refused = script("4x3 calza", **BOXED).violation
    assert describe(refused) == "You can’t call calza on your own turn."
    duel = script("4x3", cups=CUPS[:2], calza_with_two_players=True, **BOXED)
    assert duel.turn.calza_seats == ()


def test_a_question_about_such_a_calza_must_name_its_caller():
    call = {"bidder": 0, "cups": CUPS, "rules": ruleset("perudo", **BOXED)}
    assert resolve("calza", Bid(5, 3), caller=2, **call).caller_was_right
    with pytest.raises(ContradictionError, match="Name another seat") as refused:
        resolve("calza", Bid(5, 3), **call)
    assert refused.value.path == ("caller",)


def test_such_a_calza_can_be_typed_at_a_table():
    reply = sitting.bid(sitting.opened(3, "perudo", **BOXED), 4, 3)
    assert act(reply.table, 1, text="calza").violation.code == "calza_not_allowed"
    assert act(reply.table, 2, text="calza").outcome == "played"


@pytest.mark.parametrize(
    ("following", "code"),
    [
        *((legal, None) for legal in ("5x5", "5x6", "6x4", "9x4", "3x1", "7x1")),
        *((other, "quantity_must_stay") for other in ("6x5", "4x5", "9x6")),
        ("6x3", "lower_face_not_allowed"),
        ("2x1", "too_few_aces"),
    ],
)
def test_a_raise_is_of_the_quantity_or_the_face_and_not_both(following, code):
    violation = check_bid(bid(following), BidContext(Bid(5, 4)), ruleset("perudo", **FRENCH))
    assert (violation and violation.code) == code


def test_the_offers_the_odds_and_the_words_agree_that_the_quantity_stays():
    result = script("5x4", **FRENCH)
    offers = {r.face: (r.minimum_quantity, r.maximum_quantity) for r in result.turn.raises}
    assert offers == {1: (3, 15), 4: (6, 15), 5: (5, 5), 6: (5, 5)}
    assert [o.bid for o in game_odds(result.state).raises if o.bid.face > 4] == [
        Bid(5, 5),
        Bid(5, 6),
    ]
    start = start_game(3, "perudo", house_rules=FRENCH)
    prompt = narrate(start, [Move("bid", 0, Bid(5, 4))], viewer=1).prompt
    assert "at least three aces, or six fours. For a higher face, bid exactly five" in prompt
    assert describe(script("5x4 6x5", **FRENCH).violation).endswith("bid exactly five fives.")
    assert "exactly four fours, fives or sixes" in explain("perudo", house_rules=FRENCH).brief
    assert script("2x1 9x6", open_with_aces="always", **FRENCH).valid


@pytest.mark.parametrize(("value", "opener"), [("next_seat", 2), ("winner", 0)])
def test_who_opens_after_a_knockout(value, opener):
    rules = {"starter_after_knockout": value}
    state = start_game(3, "liars_dice", house_rules=rules)
    state = replace(state, dice_counts=(5, 1, 5), played_with_one_die=(1,))
    cups = [CUPS[0], [3], CUPS[2]]
    assert script("2x3 dudo", state, cups).turn.seat == opener
    assert script("2x3 dudo", name="liars_dice", **rules).turn.seat == 1
    known = palifico_restrictions([5, 0, 5], loser=1, rules=ruleset("perudo", **rules))
    assert known.starter == (None if value == "winner" else opener)
    said = " ".join(each.text for each in explain("perudo", house_rules=rules).sections)
    assert ("the player after them" in said) == (value == "next_seat")


def test_a_winner_who_is_out_too_gives_way_to_the_next_seat():
    rules = {"starter_after_knockout": "winner", "next_starter": "after_caller"}
    state = replace(start_game(4, "snyd", house_rules=rules), dice_counts=(1, 2, 1, 2))
    assert script("2x3 dudo", state, [[3], [3, 3], [3], [3, 3]]).turn.seat == 3


@pytest.mark.parametrize(("moves", "count"), [("2x3 2x1 5x3 dudo", 5), ("1x1 4x3 dudo", 3)])
def test_only_opening_aces_end_the_wilds(moves, count):
    assert script(moves, **OPENING_ACES).resolutions[0].count == count
    assert script(moves, wild_until_bid=True, **OPENING_ACES).resolutions[0].count == 3


def test_a_question_says_whether_opening_aces_have_ended_the_wilds():
    rules, aces = ruleset("perudo", **OPENING_ACES), Bid(2, 1)
    for have_ended in (False, True):
        given = {"wild_was_bid": have_ended, "rules": rules}
        assert resolve("dudo", Bid(4, 3), bidder=0, cups=CUPS, **given).count == 5 - 2 * have_ended
        [odds] = bid_odds([Bid(1, 3)], 1, **given)
        assert odds.at_least == pytest.approx((2 - have_ended) / 6)
        wilds = palifico_restrictions([5, 5], previous=aces, **given).wild_faces
        assert wilds == (() if have_ended else (1,))
    with pytest.raises(ContradictionError, match="opening_wild_ends_wilds depends"):
        palifico_restrictions([5, 5], previous=aces, rules=rules)
