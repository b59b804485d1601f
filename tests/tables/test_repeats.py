"""Telling a move that arrives twice from another that merely comes late."""

from cachito_rules import Bid
from cachito_tables import act
from tests.support.sitting import bid, call, opened, tap


def is_a_repeat(refused, seat=0):
    assert refused.violation.code == "turn_has_changed"
    return bool(refused.views[seat].events[0].already_played)


def test_the_same_words_for_another_turn_are_no_repeat():
    played = bid(opened(), 2, 3)
    assert not is_a_repeat(act(played.table, 0, text="2 threes", turn_id="other"))


def test_a_zhai_bid_does_not_repeat_a_wild_one():
    first = opened(2, "dahua")
    played, turn_id = bid(first, 4, 3), first.public.turn.id
    assert is_a_repeat(tap(played, 0, "bid", Bid(4, 3), turn_id=turn_id))
    assert not is_a_repeat(tap(played, 0, "bid", Bid(4, 3, zhai=True), turn_id=turn_id))


def test_a_bid_that_showed_dice_can_be_repeated():
    first = opened(2, "bluff")
    show = first.views[0].cup[:1]
    played = bid(first, 2, 3, show=show)
    assert is_a_repeat(tap(played, 0, "bid", Bid(2, 3), show, turn_id=first.public.turn.id))


def test_a_move_is_still_known_after_others_have_moved_in_a_new_round():
    first = opened()
    called = call(bid(bid(first, 2, 3), 15, 3))
    later = bid(called, 1, 2)
    assert later.public.state.last_bid.seat != 0
    assert is_a_repeat(tap(later, 0, "bid", Bid(2, 3), turn_id=first.public.turn.id))
