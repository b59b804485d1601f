import pytest

from cachito_rules import (
    MAX_ROUND,
    ContradictionError,
    GameState,
    LastBid,
    Move,
    Record,
    current_turn,
    play,
    start_game,
)
from tests.support.strategies import bid

CUPS = [[2, 2], [3, 3], [4, 4], []]


def table(**changes):
    """Seat 0 has bid two twos, and seat 3 is out."""
    return GameState(**{"dice_counts": (2, 2, 2, 0), "last_bid": LastBid(0, bid("2x2"))} | changes)


def test_a_game_starts_with_full_cups_and_no_calls():
    state = start_game(3, "perudo", house_rules={"dice_per_player": 2}, starter=1)
    turn = current_turn(state)
    assert (state.dice_counts, state.round, state.last_bid) == ((2, 2, 2), 1, None)
    assert (turn.seat, turn.dudo_seats, turn.calza_seats) == (1, (), ())
    assert (turn.zhai_raises, turn.may_show, turn.shown) == (None, None, None)


def test_a_state_keeps_its_own_copy_of_what_it_is_given():
    house_rules, lives = {"scoring": "lose_lives"}, [3, 3]
    state = GameState(house_rules=house_rules, dice_counts=[5, 5], record=Record(lives=lives))
    house_rules["scoring"], lives[0] = "shed_dice", 1
    assert state == start_game(2, house_rules={"scoring": "lose_lives"})


def test_all_the_dice_may_have_been_bid():
    assert current_turn(table(last_bid=LastBid(0, bid("6x6")))).dudo_seats == (1,)


def test_the_starter_must_be_at_the_table():
    with pytest.raises(ContradictionError) as caught:
        start_game(3, starter=3)
    assert (caught.value.code, caught.value.path) == ("no_such_seat", ("starter",))


@pytest.mark.parametrize(
    ("code", "state", "move"),
    [
        # Most rows also have a later fault, to show which is reported first.
        ("game_over", GameState(dice_counts=(2, 0)), Move("forfeit", 9)),
        ("no_such_seat", table(), Move("forfeit", 4)),
        ("seat_is_out", table(last_bid=None), Move("dudo", 3, cups=CUPS)),
        ("nothing_to_call", table(last_bid=None), Move("calza", 1, cups=CUPS)),
        ("own_bid", table(), Move("calza", 0, cups=CUPS)),
        ("calza_not_allowed", table(), Move("calza", 2, cups=CUPS)),
        ("out_of_turn", table(), Move("dudo", 2, cups=[[], []])),
        ("out_of_turn", table(), Move("bid", 0, bid("1x2"))),
        ("cups_do_not_match", table(), Move("dudo", 1, cups=CUPS[:3])),
        ("cups_do_not_match", table(), Move("dudo", 1, cups=[[2], [3, 3, 3], [4, 4], []])),
        ("exceeds_total_dice", table(), Move("bid", 1, bid("7x2"))),
    ],
)
def test_the_first_violation_is_reported(code, state, move):
    result = play(state, [move])
    assert (result.valid, result.violation.code) == (False, code)
    assert (result.state, result.moves_applied) == (state, 0)


def test_play_stops_at_the_first_illegal_move_and_keeps_what_came_before():
    moves = [
        Move("bid", 1, bid("3x2")),
        Move("dudo", 2, cups=CUPS),
        Move("bid", 0, bid("1x2")),
        Move("forfeit", 0),
    ]
    result = play(table(round=4), moves)
    [resolution] = result.resolutions
    assert (result.moves_applied, result.violation.code) == (2, "out_of_turn")
    assert (resolution.round, resolution.move_index, resolution.loser) == (4, 1, 1)
    assert result.state == GameState(dice_counts=(2, 1, 2, 0), round=5, palifico=True, starter=1)


def test_any_player_may_call_out_of_turn_where_the_table_allows():
    state = table(house_rules={"dudo_by": "any_player", "calza_by": "next_player"})
    turn = current_turn(state)
    assert (turn.seat, turn.dudo_seats, turn.calza_seats) == (1, (1, 2), (1,))
    assert play(state, [Move("dudo", 2, cups=CUPS)]).resolutions[0].loser == 2


def test_a_forfeit_voids_the_round_and_the_next_seat_starts_an_ordinary_one():
    result = play(table(dice_counts=(1, 2, 2, 0), palifico=True), [Move("forfeit", 2)])
    assert result.resolutions == ()
    assert result.state == GameState(dice_counts=(1, 2, 0, 0), round=2, starter=0)


def test_the_last_seat_with_dice_wins_and_no_new_round_starts():
    result = play(table(), [Move("forfeit", 0), Move("forfeit", 1)])
    assert (result.winner, result.turn) == (2, None)
    assert result.state == GameState(dice_counts=(0, 0, 2, 0), round=2, starter=2)


def test_the_round_number_stops_at_its_limit():
    assert play(table(round=MAX_ROUND), [Move("forfeit", 0)]).state.round == MAX_ROUND


@pytest.mark.parametrize(
    ("action", "fields", "culprit"),
    [
        ("bid", {}, "bid"),
        ("bid", {"bid": bid("1x2"), "cups": CUPS}, "cups"),
        ("dudo", {"reverse": True}, "reverse"),
        ("paso", {"show": [2]}, "show"),
        ("forfeit", {"bid": bid("1x2")}, "bid"),
        ("forfeit", {"cups": CUPS}, "cups"),
    ],
)
def test_malformed_moves(action, fields, culprit):
    with pytest.raises(ContradictionError) as caught:
        Move(action, 0, **fields)
    assert (caught.value.code, caught.value.path) == ("malformed_move", (culprit,))
    verb = "does not take" if fields else "needs"
    assert caught.value.detail == f"A {action} move {verb} the field {culprit}."


@pytest.mark.parametrize(
    ("changes", "path"),
    [
        ({"dice_counts": (0, 0)}, ("dice_counts",)),
        ({"dice_counts": (2, 6)}, ("dice_counts", 1)),
        ({"house_rules": {"dice_per_player": 1}}, ("dice_counts", 0)),
        ({"played_with_one_die": (4,)}, ("played_with_one_die", 0)),
        ({"starter": 4}, ("starter",)),
        ({"starter": 3}, ("starter",)),
        ({"last_bid": LastBid(4, bid("1x2"))}, ("last_bid", "seat")),
        ({"last_bid": LastBid(3, bid("1x2"))}, ("last_bid", "seat")),
        ({"palifico": True}, ("palifico",)),
        ({"last_bid": LastBid(0, bid("7x2"))}, ("last_bid", "bid", "quantity")),
        ({"dice_counts": (2, 0)}, ("last_bid",)),
    ],
)
def test_impossible_states(changes, path):
    with pytest.raises(ContradictionError) as caught:
        table(**changes)
    assert (caught.value.code, caught.value.path) == ("impossible_state", path)
