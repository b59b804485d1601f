"""What a resolution reports beside the dice: who was right, the round's record, and remarks."""

import pytest

from cachito_rules import Bid, Move, play, start_game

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
