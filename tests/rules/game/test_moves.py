"""The fields of a move, and the cups that come with it or beside it."""

from functools import partial

import pytest

from cachito_rules import Bid, ContradictionError, LastBid, Move, Round, play, ruleset, start_game

BID = Bid(2, 3)
CUPS = [[1, 2, 3, 3, 4], [2, 2, 4, 4, 5]]
OPENING = Move("bid", 0, BID)


@pytest.mark.parametrize(
    ("use", "code", "path", "detail"),
    [
        (
            partial(Move, "bid", 0, BID, cup_before=CUPS[0]),
            *("malformed_move", ("cup_before",)),
            "Only a bid with a show takes the field cup_before.",
        ),
        (
            partial(Move, "dudo", 1, BID),
            *("invalid_request", ("bid",)),
            "A call names no bid. Send the turn's id as turn_id instead.",
        ),
        (
            partial(Move, "accept", 1, reverse=True),
            *("malformed_move", ("reverse",)),
            "An accept move does not take the field reverse.",
        ),
        (
            partial(play, start_game(2), [OPENING, Move("dudo", 1, cups=CUPS[::-1])], CUPS),
            *("cups_disagree", ("moves", 1, "cups")),
            "This move's cups are not those beside moves. Send the real cups, once.",
        ),
    ],
)
def test_a_contradiction_has_its_code_its_path_and_its_cause(use, code, path, detail):
    with pytest.raises(ContradictionError) as raised:
        use()
    assert (raised.value.code, raised.value.path, raised.value.detail) == (code, path, detail)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ({"stand_in": 1}, "stand_in must be a bool, not int"),
        ({"cup_before": "123"}, "cup_before must be a list or the like, not str"),
    ],
)
def test_a_field_of_the_wrong_type_is_named(field, text):
    with pytest.raises(TypeError, match=f"^{text}$"):
        Move("bid", 0, BID, show=[3], **field)


def test_a_move_keeps_its_own_copy_of_the_cup_before():
    assert Move("bid", 0, BID, show=[3], cup_before=iter([3, 4])).cup_before == (3, 4)


def test_the_same_cups_may_come_twice_in_any_order_of_dice():
    call = Move("dudo", 1, cups=[cup[::-1] for cup in CUPS])
    assert play(start_game(2), [OPENING, call], CUPS).valid


def test_the_cups_beside_the_moves_say_nothing_of_the_next_round():
    moves = [OPENING, Move("dudo", 1), Move("bid", 0, BID, show=[5, 5])]
    assert play(start_game(2, "bluff"), moves, [[2, 2, 3, 3, 4], CUPS[1]]).moves_applied == 3


def test_hindsight_needs_a_cup_before_only_from_the_bids_that_showed():
    showing = Move("bid", 0, BID, show=[3], cup_before=[2, 2, 2, 3, 4])
    moves = [showing, Move("bid", 1, Bid(3, 3)), Move("dudo", 0)]
    [ended] = play(start_game(2, "bluff"), moves, CUPS).resolutions
    assert [each.count for each in ended.hindsight] == [3, 3]


def test_a_round_that_is_made_by_hand_may_have_a_games_id():
    assert Round(ruleset(), (5, 5), 0, game_id="abc").game_id == "abc"


def test_such_a_round_is_past_its_opening_if_it_has_either_a_bid_or_a_count_of_them():
    rules = ruleset("perudo", opening_wild_ends_wilds=True)
    said = [{}, {"bids_made": 1}, {"last_bid": LastBid(0, BID)}]
    wilds = [Round(rules, (5, 5), 0, **each).after_bid(Bid(2, 1)).wild_faces for each in said]
    assert wilds == [(), (1,), (1,)]
