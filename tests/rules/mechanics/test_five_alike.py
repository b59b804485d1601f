import pytest

from cachito_rules import BidContext, check_bid, describe, legal_raises, ruleset
from tests.support.games import digits, script
from tests.support.strategies import bid


def test_each_cup_is_counted_alone():
    [ended] = script("13x6 dudo", cups=digits("12356 66161 66666"), name="dahua").resolutions
    assert (ended.matches, ended.caller_was_right) == ((0, 6, 7), False)
    assert describe(ended) == (
        "The bid was thirteen sixes, and there are thirteen. Five different dice count as 0. A cup "
        "whose five dice all count is worth six, or seven if they are alike. The bid holds."
    )


@pytest.mark.parametrize(
    ("said", "cup", "count"),
    [("3x6", "11111", 7), ("3x6z", "66161", 3), ("3x6", "66162", 4), ("3x1", "11111", 7)],
)
def test_all_five_must_count_for_the_bid(said, cup, count):
    assert (
        script(f"{said} dudo", cups=digits(f"{cup} 22334"), name="dahua").resolutions[0].count
        == count
    )


@pytest.mark.parametrize(
    ("straight", "counts", "greatest"),
    [("ordinary", (5, 5, 5), 21), ("ordinary", (5, 4, 6), 17), ("staircase", (5, 6, 7, 0, 1), 23)],
)
def test_the_greatest_bid_rises(straight, counts, greatest):
    rules = ruleset(five_alike_bonus=True, straight=straight, dice_per_player=7)
    context = BidContext(bid("2x3"), dice_counts=counts)
    assert {each.maximum_quantity for each in legal_raises(context, rules)} == {greatest}
    assert check_bid(bid(f"{greatest}x3"), context, rules) is None
    assert "the highest possible count is" in describe(
        check_bid(bid(f"{greatest + 1}x3"), context, rules)
    )
