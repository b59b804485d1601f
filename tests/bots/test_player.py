from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_bots import LEVELS, suggest
from cachito_bots.player import policy_of
from cachito_bots.reasoning.candidates import climbs
from cachito_rules import (
    Bid,
    ContradictionError,
    GameState,
    current_round,
    current_turn,
    legal_raises,
    next_tallies,
    play,
    start_game,
)
from tests.support import strategies
from tests.support.games import random_game, roll, script
from tests.support.strategies import examples
from training.arena.coaching import calibration
from training.arena.matches import play_out

openings = strategies.openings(most_seats=6)
levels, seeds = st.sampled_from(LEVELS), st.integers(0, 999)


@examples(60)
@given(openings, levels, seeds)
def test_games_between_computers_are_legal_and_end(opening, level, seed):
    # One seed for every move: a player that relied on luck to leave a loop would not leave it.
    def player(state, cup, _):
        return suggest(state, cup, level, seed).move

    results = list(islice(play_out(opening, [player] * 6, seed), 5000))
    assert results[-1].winner is not None
    assert all(len(ended.history or ()) <= 80 for each in results for ended in each.resolutions)


@examples(60)
@given(openings, levels, seeds)
def test_it_has_a_legal_move_whatever_people_have_done(opening, level, seed):
    for state, _, _ in islice(random_game(opening, seed), 0, None, 3):
        turn, rolled = current_turn(state), roll(state, Random(seed))
        shown = turn.shown or [()] * len(rolled)
        cups = [[*seen, *cup[len(seen) :]] for seen, cup in zip(shown, rolled, strict=True)]
        cup = cups[turn.seat]
        blind = suggest(state, [], level, seed, blind=True).move
        assert play(state, [blind.with_cups(cups)]).valid and not blind.show
        suggestion = suggest(state, cup, level, seed)
        assert suggestion == suggest(state, cup[::-1], level, seed)
        assert play(state, [suggestion.move.with_cups(cups)]).valid
        # Before `suggest` rounds it, which would hide a chance outside 0 to 1.
        for _, _, chance in policy_of(state, turn, tuple(cup), level):
            assert -1e-9 <= chance() <= 1 + 1e-9
        assert Counter([*shown[turn.seat], *(suggestion.move.show or ())]) <= Counter(cup)


@pytest.mark.parametrize("dice", [1, 5, 10])
def test_a_player_that_never_called_would_still_run_out_of_bids_within_80(dice):
    round_ = current_round(start_game(6, house_rules={"dice_per_player": dice}))
    counted = next_tallies(round_)
    while round_.bids_made <= 80:
        bids = [
            bid
            for offer in legal_raises(round_)
            for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1)
            if climbs(round_, counted, bid := Bid(quantity, offer.face), 6 * dice)
        ]
        if not bids:
            break
        round_ = round_.after_bid(
            min(bids, key=lambda bid: bid.quantity / len(counted[bid.face, None].faces))
        )
    assert 30 < round_.bids_made < 80


def test_without_a_seed_the_choice_is_fresh():
    assert len({suggest(start_game(4), [2, 3, 4, 5, 6]).move for _ in range(60)}) > 1


def test_it_passes_on_a_true_hand_and_calls_calza_on_a_sure_thing():
    cornered = script("4x6", cups=[[1] * 5] * 2, paso=True, name="perudo").state
    assert suggest(cornered, [1, 2, 3, 4, 6], seed=0).move.action == "paso"
    rules = {"calza_by": "next_player", "calza_reward": "others_lose_one"}
    last_dice = script("3x6", GameState(dice_counts=(1, 2, 1), house_rules=rules)).state
    assert suggest(last_dice, [6, 6], seed=0).move.action == "calza"


def test_it_bids_zhai_and_values_a_special_cup():
    cornered = script("5x6", cups=[[1] * 5] * 2, name="dahua").state
    assert (
        suggest(script("4x2", cups=[[1] * 5] * 2, name="dahua").state, [5] * 5, seed=0).move.action
        == "bid"
    )
    assert suggest(cornered, [6] * 5, seed=0).chance == 1
    assert suggest(cornered, [1, 2, 3, 4, 6], seed=0).move.action == "dudo"
    in_zhai = script("3x4z", cups=[[1] * 5] * 2, name="dahua").state
    assert suggest(in_zhai, [5, 5, 5, 2, 2], seed=0).move.bid == Bid(3, 5, zhai=True)


def test_it_reads_shown_dice_and_shows_its_own_when_that_pays():
    hidden, shown = (
        script(said, cups=[[1] * 5] * 2, name="bluff").state for said in ("5x3", "5x3+3333")
    )
    assert suggest(hidden, [3, 2, 2, 4, 5], seed=0).move.action == "dudo"
    move = suggest(shown, [3, 2, 2, 4, 5], "normal", seed=0).move
    assert (move.bid, move.show) == (Bid(6, 3), (3,))


def test_a_cup_must_be_what_the_player_may_see():
    state = script("2x3+33 3x3", cups=[[1] * 5] * 2, name="bluff").state
    for cup, blind, cause in [([3, 2, 2, 2, 2], False, "has shown"), ([3, 3], True, "blind")]:
        with pytest.raises(ContradictionError, match=cause):
            suggest(state, cup, blind=blind)


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4])
def test_its_chances_are_calibrated_in_self_play(seats):
    outcomes = []
    for seed in range(3000 // seats**2):
        state, random = start_game(seats, "perudo"), Random(seed)
        while turn := current_turn(state):
            if state.last_bid is None:
                cups = roll(state, random)
            suggestion = suggest(state, cups[turn.seat], seed=random.randrange(2**31))
            move, bid = suggestion.move, suggestion.move.bid or state.last_bid.bid
            count = sum(die in (bid.face, *turn.wild_faces) for cup in cups for die in cup)
            was_right = (count >= bid.quantity) == (move.action == "bid")
            outcomes.append((suggestion.chance, was_right))
            state = play(state, [move.with_cups(cups)]).state
    bands = calibration(outcomes)
    assert len(bands) == 5
    for said, seen, _ in bands:
        assert abs(said - seen) < 0.08, (said, seen)


@pytest.mark.parametrize(
    ("state", "cup", "code"),
    [(start_game(2), [1], "cups_do_not_match"), (GameState(dice_counts=(1, 0)), [1], "game_over")],
)
def test_a_contradiction_is_named(state, cup, code):
    with pytest.raises(ContradictionError) as caught:
        suggest(state, cup)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("arguments", "error", "text"),
    [
        (([7] * 5,), ValueError, "from 1 to 6"),
        (("12345",), TypeError, "cup must be a list"),
        (([1] * 5, "hard"), ValueError, "easy, normal, strong"),
        (([1] * 5, "easy", -1), ValueError, "seed must be from 0"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, text):
    with pytest.raises(error, match=text):
        suggest(start_game(2), *arguments)


def test_earlier_rounds_come_in_a_list():
    with pytest.raises(TypeError, match=r"^earlier must be a list"):
        suggest(start_game(2), [1] * 5, "expert", earlier=3)
