"""Each refusal of the library names its cause, and points at the argument."""

import pytest

from cachito_rules import (
    Bid,
    ContradictionError,
    GameState,
    LastBid,
    Move,
    Round,
    Standing,
    checked_cup,
    game_odds,
    play,
    seats_in,
    start_game,
    state_from_json,
    state_to_json,
)

OVER, ONE_OUT = GameState(dice_counts=(1, 0)), GameState(dice_counts=(2, 0, 3))
SHOWN = play(
    start_game(2, "bluff"), [Move("bid", 0, Bid(1, 4), show=[4]), Move("bid", 1, Bid(2, 4))]
).state


@pytest.mark.parametrize(
    ("asking", "code", "path", "detail"),
    [
        (lambda: game_odds(OVER), "game_over", "state dice_counts", "The game is over"),
        (lambda: game_odds(ONE_OUT, seat=3), "no_such_seat", "seat", "There is no seat 3"),
        (lambda: game_odds(ONE_OUT, seat=1), "seat_is_out", "seat", "Seat 1"),
        (lambda: game_odds(ONE_OUT, [1] * 6), "too_many_dice", "known_dice", "6 dice are known"),
        (lambda: game_odds(SHOWN, [1] * 5), "cups_do_not_match", "known_dice", "seat 0's cup"),
        (lambda: checked_cup(OVER, [1]), "game_over", "state dice_counts", "The game is over"),
        (lambda: checked_cup(ONE_OUT, [1]), "cups_do_not_match", "cup", "holds 2, not 1"),
        (lambda: checked_cup(ONE_OUT, [1, 1], True), "cups_do_not_match", "cup", "A blind player"),
        (lambda: checked_cup(SHOWN, [1] * 5), "cups_do_not_match", "cup", "has shown"),
        (lambda: Round("perudo", (1, 0), 1), "seat_is_out", "starter", "Seat 1"),
        (lambda: Round("perudo", (1, 1), 0, passer=2), "no_such_seat", "passer", "no seat 2"),
        (
            lambda: Round("perudo", (1, 1), 0, last_bid=LastBid(2, Bid(1, 2))),
            "no_such_seat",
            "last_bid",
            "no seat 2",
        ),
    ],
)
def test_contradictions(asking, code, path, detail):
    with pytest.raises(ContradictionError, match=detail) as raised:
        asking()
    assert (raised.value.code, raised.value.path) == (code, tuple(path.split()))


def test_a_cup_that_fits_is_given_back_and_all_the_dice_may_be_known():
    assert (checked_cup(ONE_OUT, [6, 1]), checked_cup(ONE_OUT, [], True)) == ((6, 1), ())
    assert checked_cup(SHOWN, [4] * 5) == (4,) * 5
    assert game_odds(ONE_OUT, [2] * 5).raises[4].at_least == 1
    assert seats_in(ONE_OUT) == (0, 2)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, 1) for name in ("palifico", "has_record", "wild_was_bid", "reversed", "last_bid")),
        *((name, ["a"]) for name in ("played_with_one_die", "passed", "standings", "lives")),
        *(("number", 0), ("bids_made", -1), ("starter", None), ("passer", "0"), ("shown", 1)),
    ],
)
def test_a_round_names_the_field_that_is_wrong(name, value):
    with pytest.raises((TypeError, ValueError), match=rf"\b{name}\b"):
        Round(**{"rules": "perudo", "dice_counts": (2, 2), "starter": 0, name: value})


def test_a_round_takes_lists_and_fills_in_its_lives():
    lists = {"played_with_one_die": [1], "passed": [0], "standings": [Standing(2, 3)]}
    round_ = Round("dahua", [5, 5, 0], 0, shown=[[3, 1], [], []], **lists)
    assert round_[:2] == (start_game(2, "dahua").rules, (5, 5, 0))
    assert (round_.lives, round_.shown) == ((3, 3, 0), ((1, 3), (), ()))
    assert all(getattr(round_, name) == tuple(value) for name, value in lists.items())
    for wrong in ({"lives": [1]}, {"shown": [[1]]}):
        with pytest.raises(ValueError, match="an item for each seat"):
            Round("dahua", (5, 5), 0, **wrong)


def test_a_state_goes_to_json_and_back_and_a_fault_is_placed():
    written = state_to_json(SHOWN)
    first = {"action": "bid", "seat": 0, "bid": {"quantity": 1, "face": 4}, "show": [4]}
    assert written["record"]["history"][0] == first and state_from_json(written) == SHOWN
    del written["record"]["history"][1]["bid"]["face"]
    with pytest.raises(ValueError, match=r"^state\.record\.history\[1\]\.bid needs the field face"):
        state_from_json(written)
    with pytest.raises(TypeError, match=r"^state must be"):
        state_to_json(written)
