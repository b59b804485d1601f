"""Facts that a question needs only where they could change its answer."""

from functools import partial

import pytest

from cachito_rules import (
    Bid,
    ContradictionError,
    Move,
    bid_odds,
    palifico_restrictions,
    play,
    resolve,
    ruleset,
    start_game,
)

SICILIANA = ruleset("perudo", siciliana=True)
UNTIL_BID = ruleset("perudo", wild_until_bid=True)
THREES, CUPS = Bid(2, 3), [[1, 2, 3, 4, 5]] * 3
odds = partial(bid_odds, [THREES], rules=SICILIANA)


@pytest.mark.parametrize(
    ("asking", "fact", "option"),
    [
        (partial(odds, 15), "bids_made", "siciliana"),
        (partial(odds, 10, bids_made=1), "dice_counts", "siciliana"),
        (
            partial(palifico_restrictions, [4, 5], loser=0, previous=THREES, rules=UNTIL_BID),
            *("wild_was_bid", "wild_until_bid"),
        ),
    ],
)
def test_a_missing_fact_is_named_with_the_option_that_needs_it(asking, fact, option):
    with pytest.raises(ContradictionError) as raised:
        asking()
    assert (raised.value.code, raised.value.path) == ("context_needed", (fact,))
    assert raised.value.detail == f"{fact} is needed, because {option} depends on it."


def test_more_dice_than_two_cups_hold_are_at_a_table_of_three_or_more():
    assert odds(11, bids_made=1) == odds(11, bids_made=1, dice_counts=[5, 5, 1])


def test_a_siciliana_takes_no_wilds_from_a_bid_of_aces():
    assert bid_odds([Bid(2, 1)], 10, rules=SICILIANA) == bid_odds([Bid(2, 1)], 10, rules="perudo")


def test_a_standing_bid_of_the_wild_face_ends_the_wilds_whatever_came_before():
    asked = partial(palifico_restrictions, [4, 5], loser=0, wild_was_bid=False, rules=UNTIL_BID)
    assert (asked(previous=Bid(2, 1)).wild_faces, asked(previous=THREES).wild_faces) == ((), (1,))


def test_a_calza_by_the_next_player_is_refused_with_the_option_that_forbids_it():
    rules = ruleset("perudo", calza_by="all_but_next_player")
    moves = [Move("bid", 0, THREES), Move("calza", 1)]
    violation = play(start_game(3, rules), moves, CUPS).violation
    assert (violation.code, violation.option) == ("calza_not_allowed", "calza_by")
    with pytest.raises(ContradictionError) as raised:
        resolve("calza", THREES, bidder=0, caller=1, cups=CUPS, rules=rules)
    assert raised.value.code == violation.code
