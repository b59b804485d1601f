"""What a resolution reports beside the dice: who was right, the round's record, and remarks."""

import pytest

from cachito_rules import Bid, Move, Round, call_stakes, play, resolve, ruleset, start_game
from tests.support.games import digits, script

CUPS = [[4, 4, 2, 2, 6], [3, 3, 3, 5, 6], [1, 2, 2, 5, 6]]


def settled(quantity, call, keep_record=False, **house_rules):
    state = start_game(3, house_rules=house_rules, keep_record=keep_record)
    [ended] = play(state, [Move("bid", 0, Bid(quantity, 4)), Move(call, 1)], CUPS).resolutions
    return ended


@pytest.mark.parametrize(
    "reward", ["regain_a_die", "others_lose_one", "bidder_loses_one", "nothing"]
)
@pytest.mark.parametrize(("quantity", "right", "remark"), [(3, True, "right"), (2, False, "wrong")])
def test_a_calza_is_right_or_wrong_whatever_its_reward(reward, quantity, right, remark):
    ended = settled(quantity, "calza", calza_by="next_player", calza_reward=reward)
    assert ended.caller_was_right is right and ended.remarks[-1] == f"{remark}_calza"


def test_only_a_game_with_a_record_gets_its_cups_back():
    kept, plain = settled(3, "dudo", keep_record=True), settled(3, "dudo")
    assert (kept.cups, plain.cups) == (tuple(map(tuple, CUPS)), None)
    assert (plain.palifico, plain.wild_count, plain.remarks) == (False, 1, ())


def test_a_remark_fits_what_is_played_for():
    ended = settled(3, "dudo", siciliana=True, scoring="lose_lives")
    assert (ended.remarks, ended.life_changes) == (("siciliana-lose_lives",), (-2, 0, 0))


@pytest.mark.parametrize(
    ("house_rules", "right", "remarks"),
    [
        ({"siciliana": True}, True, ("siciliana",)),
        ({"exact_bid_costs": "everyone_else"}, False, ("exact_bid_costs",)),
        ({"exact_bid_costs": "caller_gives_one"}, False, ("caller_gives_one",)),
        # Where dice are shed, a gift would be a punishment.
        ({"exact_bid_costs": "caller_gives_one", "scoring": "shed_dice"}, False, ()),
    ],
)
def test_special_stakes_are_named_and_still_say_who_was_right(house_rules, right, remarks):
    ended = settled(3, "dudo", **house_rules)
    assert (ended.caller_was_right, ended.remarks) == (right, remarks)


@pytest.mark.parametrize(
    ("wild", "moves", "remarks"),
    [
        ("aces", "1x1 2x3 dudo", ("wild_was_bid",)),
        ("aces", "1x1 dudo", ()),
        ("nothing", "1x1 2x3 dudo", ()),
    ],
)
def test_wilds_are_remarked_on_only_where_they_would_have_counted(wild, moves, remarks):
    [ended] = script(moves, name="liars_dice", wild=wild, wild_until_bid=True).resolutions
    assert ended.remarks == remarks


def test_a_single_call_counts_wilds_outside_special_cups_and_belongs_to_no_round():
    rules = ruleset(straight="staircase")
    ended = resolve("dudo", Bid(2, 4), bidder=0, cups=digits("21 - 114"), rules=rules)
    assert (ended.matches, ended.wild_count, ended.remarks) == ((3, 0, 3), 2, ("staircase",))
    assert (ended.round, ended.move_index) == (None, None)


@pytest.mark.parametrize(
    ("name", "gains"), [("perudo", (-1, 0, 0)), ("dahua", (-1, 0, 0)), ("snyd", (0, 1, 1))]
)
def test_gains_are_in_what_the_table_plays_for(name, gains):
    round_ = Round(name, (4, 4, 4), 0).after_bid(Bid(3, 4))
    stakes = call_stakes(round_, "dudo", 1, 2)
    assert stakes.gains(round_.rules) == stakes.gains(name) == gains
