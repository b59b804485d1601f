from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import Bid, ContradictionError, bid_odds, ruleset
from tests.support import strategies
from tests.support.strategies import bid


def test_odds_of_the_impossible():
    [odds] = bid_odds([bid("2x3")], 1)
    assert (odds.at_least, odds.exactly) == (0, 0)


@given(
    st.builds(Bid, st.integers(1, 7), strategies.faces),
    st.lists(strategies.faces, min_size=1, max_size=3),
    st.integers(0, 4),
    st.booleans(),
    st.sampled_from([("aces", 1), ("sixes", 6), ("nothing", None)]),
)
def test_odds_equal_a_count_of_every_roll(claim, known, unseen, palifico, wild):
    counting = {claim.face} if palifico else {claim.face, wild[1]}
    counts = [
        sum(die in counting for die in (*known, *roll))
        for roll in product(range(1, 7), repeat=unseen)
    ]
    [odds] = bid_odds(
        [claim],
        len(known) + unseen,
        known_dice=known,
        palifico=palifico,
        rules=ruleset(wild=wild[0]),
    )
    assert odds.at_least == sum(count >= claim.quantity for count in counts) / len(counts)
    assert odds.exactly == counts.count(claim.quantity) / len(counts)


def test_the_far_tail_of_the_largest_table_keeps_its_precision():
    all_threes, all_but_one_ace = bid_odds([bid("200x3"), bid("199x1")], 200)
    assert all_threes.at_least == 1 / 3**200
    assert all_but_one_ace.at_least == (200 * 5 + 1) / 6**200


def test_more_known_dice_than_the_table_holds():
    with pytest.raises(ContradictionError) as caught:
        bid_odds([], 1, known_dice=[2, 2])
    assert caught.value.code == "too_many_dice"
