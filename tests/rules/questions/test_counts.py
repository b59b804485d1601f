"""What one seat can count toward a bid, beside every roll of the dice that it cannot see."""

from itertools import product

import pytest

from cachito_rules import (
    FACES,
    Bid,
    ContradictionError,
    Counted,
    Round,
    call_tally,
    count_bid,
    dice_in_sight,
    ruleset,
)


def after(bid, counts, name="perudo", show=None, **house_rules):
    return Round(ruleset(name, **house_rules), counts, 0).after_bid(bid, show=show)


@pytest.mark.parametrize("quantity", range(1, 7))
@pytest.mark.parametrize(
    ("table", "known"),
    [
        ({"counts": (2, 3)}, (1, 3, 4)),
        ({"counts": (2, 0, 3)}, (3,)),
        ({"counts": (3, 3), "name": "bluff", "show": (3, 6)}, (2, 3, 3)),
        ({"counts": (1, 2, 2), "straight": "staircase"}, (1, 2)),
    ],
    ids=["whole cup", "part of a cup", "shown dice", "staircases"],
)
def test_the_chances_are_the_share_of_all_rolls(table, known, quantity):
    round_ = after(Bid(quantity, 3), **table)
    seat, tally = len(round_.dice_counts) - 1, call_tally(round_, "dudo")
    seen = [*map(round_.shown_by, range(seat)), known]
    cups = [
        [dice + rest for rest in product(FACES, repeat=held - len(dice))]
        for dice, held in zip(seen, round_.dice_counts, strict=True)
    ]
    counts = [sum(map(tally.of, roll)) for roll in product(*cups)]
    counted = count_bid(round_, seat, known)
    assert counted.at_least == sum(each >= quantity for each in counts) / len(counts)
    assert counted.exactly == counts.count(quantity) / len(counts)
    assert counted.is_whole_cup is (len(known) == round_.dice_counts[seat])


@pytest.mark.parametrize(("quantity", "needed"), [(5, 2), (3, 0), (2, 0)])
def test_the_sum_is_the_one_that_a_player_would_do(quantity, needed):
    round_ = after(Bid(quantity, 3), (5, 3), "bluff", show=(3,))
    assert count_bid(round_, 1, (2, 3, 3)).counted == Counted(2, 1, needed, unseen=4)


def test_only_what_is_sure_has_a_chance_of_one_and_what_is_impossible_none():
    def chance(quantity, known=()):
        return count_bid(after(Bid(quantity, 3), (10,) * 20, dice_per_player=10), 0, known).at_least

    assert 0 == chance(200, [2]) < chance(200) < chance(1) < chance(1, [3]) == 1
    assert 1 - chance(200) < 1


def test_a_tally_says_how_many_dice_count_only_as_wilds():
    tally = call_tally(after(Bid(2, 3), (5, 5)), "dudo")
    assert tally.wilds_in([1, 1, 3, 4]) == 2
    with pytest.raises(ValueError, match=r"^each of cup must be from 1 to 6, not 7$"):
        tally.wilds_in([7])


def test_only_a_cup_that_is_all_in_sight_counts_as_a_whole():
    round_ = after(Bid(2, 3), (3, 2), straight="staircase")
    assert [count_bid(round_, seat, (1, 2)).counted.held for seat in (0, 1)] == [1, 3]


SHOWN = after(Bid(2, 3), (2, 2), "bluff", show=(3,))
DOES_NOT_FIT = "known must fit the seat's cup, and hold the dice that it has shown"


@pytest.mark.parametrize(
    ("arguments", "error", "text"),
    [
        ((None, 0, ()), TypeError, "round must be a Round, not NoneType"),
        ((SHOWN, "0", ()), TypeError, "seat must be an int, not str"),
        ((SHOWN, 1, [7]), ValueError, "each of known must be from 1 to 6, not 7"),
        ((SHOWN, 1, [2, 2, 2]), ValueError, DOES_NOT_FIT),
        ((SHOWN, 0, [2, 2]), ValueError, DOES_NOT_FIT),
    ],
)
def test_what_a_seat_cannot_have_seen_is_refused(arguments, error, text):
    with pytest.raises(error, match=f"^{text}$"):
        dice_in_sight(*arguments)


def test_a_seat_that_is_not_at_the_table_is_pointed_at():
    with pytest.raises(ContradictionError) as raised:
        dice_in_sight(SHOWN, 2, ())
    assert (raised.value.code, raised.value.path) == ("no_such_seat", ("seat",))
