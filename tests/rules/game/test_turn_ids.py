"""The guard against late moves, and the cups that go with every move."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ContradictionError, GameState, Move, current_turn, play, start_game
from tests.support import strategies
from tests.support.games import CUPS, random_game, script
from tests.support.strategies import bid, examples


def test_a_dudo_meant_for_a_paso_does_not_hit_the_next_bid():
    table = {"name": "dudo_chileno", "paso": True, "dudo_by": "any_player"}
    cups = [*CUPS, CUPS[0]]
    passed = script("2x3 paso", cups=cups, **table)
    late = Move("dudo", 0, turn_id=passed.turn.id)
    assert play(passed.state, [late], cups).resolutions[0].passer == 1
    raised = script("3x3", passed.state, cups).state
    assert play(raised, [late], cups).violation.code == "turn_has_changed"


@pytest.mark.parametrize("keep_record", [False, True])
def test_a_bid_that_arrives_twice_is_refused(keep_record):
    opening = start_game(2, keep_record=keep_record)
    first = Move("bid", 0, bid("3x3"), turn_id=current_turn(opening).id)
    result = play(opening, [first, Move("bid", 1, bid("2x4")), first])
    assert (result.moves_applied, result.violation.code) == (2, "turn_has_changed")


@examples(100)
@given(strategies.openings(most_seats=4), st.integers(0, 999))
def test_only_equal_states_share_an_id_and_a_replay_meets_the_same_ids(opening, seed):
    steps = list(random_game(opening, seed))
    states = {state for state, _, _ in steps}
    assert len({current_turn(state).id for state in states}) == len(states)
    assert not opening.record or len(states) == len(steps)
    guarded = [replace(move, turn_id=current_turn(state).id) for state, move, _ in steps]
    assert play(opening, guarded).valid


def test_a_loop_of_bids_repeats_an_id_only_without_a_record():
    for keep_record in (False, True):
        opening = start_game(2, keep_record=keep_record)
        once, twice = script("3x3", opening), script("3x3 2x4 3x3", opening)
        assert (once.turn.id == twice.turn.id) != keep_record


def test_released_ids_never_change():
    in_palifico = GameState(dice_counts=(1, 1, 3), played_with_one_die=(1,), round=9, palifico=True)
    zhai = {"to_zhai": "ordinary"}
    released = {
        "2ad3a00167b6bb9c": script(""),
        "be973671cd8227e8": script("2x4", in_palifico),
        "0028d52b66e728f4": script("2x3 paso 3x3", paso=True),
        "33ad8beabc438b32": script(
            "2x3z", start_game(3, "perudo", house_rules=zhai, keep_record=False)
        ),
        "ea67e7ac924d8ae0": script("", name="dahua"),
        "71a60ef0831b6386": script("2x3+31", name="bluff"),
    }
    assert [each.turn.id for each in released.values()] == list(released)


def test_the_rounds_cups_serve_its_call_and_no_other_move():
    moves = [Move("bid", 0, bid("5x3")), Move("dudo", 1)]
    assert play(start_game(3), moves, CUPS).resolutions[0].count == 5
    assert play(start_game(3), moves[:1], [[1], [2]]).valid
    assert play(start_game(3), moves, CUPS[:1]).violation.code == "cups_do_not_match"


@pytest.mark.parametrize(
    ("before", "cups"),
    [([], None), ([], []), ([Move("forfeit", 2)], CUPS), ([Move("dudo", 1)], CUPS)],
)
def test_a_call_with_no_cups_for_its_round_is_malformed(before, cups):
    with pytest.raises(
        ContradictionError, match=r"^A calza move needs the field cups\.$"
    ) as caught:
        play(start_game(3), [Move("bid", 0, bid("2x3")), *before, Move("calza", 1)], cups)
    assert caught.value.code == "malformed_move"
    assert caught.value.path == ("moves", 1 + len(before), "cups")
