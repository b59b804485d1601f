import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import (
    Bid,
    BidContext,
    ContradictionError,
    from_aces,
    legal_raises,
    ruleset,
    to_aces,
)


def test_half_rounded_up():
    assert [to_aces(quantity) for quantity in (1, 2, 3, 4, 5, 200)] == [1, 1, 2, 2, 3, 100]


def test_chilean_halving_is_half_rounded_down_plus_one():
    rules = ruleset("dudo_chileno")
    assert [to_aces(quantity, rules) for quantity in (1, 2, 3, 4, 5)] == [1, 2, 2, 3, 3]


def test_doubling_ignores_the_size_of_the_table():
    assert [from_aces(quantity) for quantity in (1, 2, 200)] == [3, 5, 401]
    assert from_aces(2, ruleset(from_aces="double")) == 4


@pytest.mark.parametrize(
    ("convert", "option", "value"),
    [
        (to_aces, "to_aces", "ordinary"),
        (to_aces, "to_aces", "never"),
        (from_aces, "from_aces", "ordinary"),
    ],
)
def test_rules_with_no_conversion(convert, option, value):
    with pytest.raises(ContradictionError, match=f"{option} is {value}") as caught:
        convert(4, ruleset(**{option: value}))
    assert caught.value.code == "no_aces_conversion"


@given(st.integers(1, 99), st.integers(2, 6), st.sampled_from(["cachito", "dudo_chileno"]))
def test_conversions_agree_with_raising(quantity, face, name):
    def least(previous, wanted):
        raises = legal_raises(BidContext(previous), ruleset(name))
        return next(each.minimum_quantity for each in raises if each.face == wanted)

    assert least(Bid(quantity, face), 1) == to_aces(quantity, ruleset(name))
    assert least(Bid(quantity, 1), face) == from_aces(quantity, ruleset(name))
