"""The coach: what it judges, by what, and whether its advice is worth taking."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_bots import MAX_REVIEWED_MOVES, review
from cachito_rules import LANGUAGES, Bid, ContradictionError, Move, play, start_game
from tests.support.calling import post
from tests.support.games import random_game
from tests.support.strategies import examples, openings
from training.arena.coaching import calibration, careless, coached, forecasts, reviews_of, share_won

DUEL = start_game(2, "perudo")
BLUFFED = [[2, 3, 3, 5, 6], [2, 4, 4, 4, 6]]
PROVEN = [Move("bid", 0, Bid(3, 4)), Move("dudo", 1, cups=BLUFFED)]


def test_doubting_what_ones_own_cup_proves_is_a_blunder_with_its_reason():
    reviewed = review(DUEL, PROVEN, 1, names=["North", "South"])
    [move] = reviewed.moves
    assert (move.move_index, move.round, move.grade, move.chance) == (1, 1, "blunder", 0)
    assert move.text == (
        "You doubted North’s bid of three fours. You held three fours. So the bid was sure, and "
        "your chance was 0%. It was better to bid four fours: its chance was 87%."
    )
    assert [each.kind for each in reviewed.advice] == ["doubts_too_soon"]
    assert reviewed.turning_points == (1,) and f"Round 1: {move.text}" in reviewed.summary
    assert reviewed.winning_chances[0] == 0.5 > reviewed.winning_chances[1]


def test_it_is_a_mistake_even_where_every_raise_was_hopeless():
    state = replace(DUEL, dice_counts=(1, 5), played_with_one_die=(0,))
    moves = [Move("bid", 0, Bid(5, 6)), Move("dudo", 1, cups=[[2], [6] * 5])]
    assert review(state, moves, 1).moves[0].grade == "mistake"


def test_a_sound_bluff_is_good_and_a_wild_bid_is_not():
    def first(bid):
        return review(DUEL, [Move("bid", 0, bid), PROVEN[1]], 0).moves[0]

    assert (first(Bid(1, 4)).grade, first(Bid(1, 4)).text) == ("good", None)
    assert first(Bid(2, 3)).loss == 0
    assert first(Bid(7, 3)).grade in ("mistake", "blunder")
    assert "You held two threes. The bid needed 5 more from 5 unseen" in first(Bid(7, 3)).text
    assert "its chance was under 1%" in first(Bid(7, 3)).text


def test_only_moves_on_dice_that_are_known_are_reviewed():
    said = [Bid(1, 2), Bid(1, 3), Bid(2, 3), Bid(2, 4), Bid(3, 4)]
    moves = [Move("bid", at % 3, bid, show=[3] * (at == 3)) for at, bid in enumerate(said)]
    cups = [[3, 1, 2, 2, 6], *BLUFFED]
    moves += [Move("bid", 2, Bid(4, 4)), Move("dudo", 0, cups=cups)]
    state = start_game(3, "bluff")
    opener = play(state, moves).turn.seat
    moves += [Move("bid", opener, Bid(1, 2)), Move("forfeit", 1)]
    moves += [Move("bid", 2, Bid(1, 2))]
    reviews = [review(state, moves, seat) for seat in range(3)]
    assert [[move.move_index for move in each.moves] for each in reviews] == [
        [3, 6],
        [1, 4],
        [2, 5],
    ]
    assert len(reviews[1].winning_chances) == 3 and reviews[1].winning_chances[-1] == 0


def test_a_call_out_of_turn_may_have_been_better_left_unmade():
    state = start_game(3, house_rules={"dudo_by": "any_player"})
    moves = [PROVEN[0], Move("dudo", 2, cups=[BLUFFED[0], *BLUFFED])]
    [move] = review(state, moves, 2).moves
    assert (move.grade, move.better) == ("blunder", None) and "stayed out" in move.text


@examples(25)
@given(openings(5), st.integers(0, 999), st.sampled_from(sorted(LANGUAGES)))
def test_under_any_rules_a_better_move_is_legal_and_other_cups_change_no_grade(
    opening, seed, language
):
    game = list(islice(random_game(opening, seed), 25))
    moves, seat = [move for _, move, _ in game], seed % len(opening.dice_counts)
    reviewed = review(opening, moves, seat, language=language)
    assert 0 <= reviewed.accuracy <= 100 and "{" not in reviewed.summary
    for each in reviewed.moves:
        assert (each.grade == "good") == (each.text is None)
        cups = next(move.cups for move in moves[each.move_index :] if move.cups)
        if each.better:
            assert play(game[each.move_index][0], [each.better.with_cups(cups)]).valid

    ended = next((at for at, move in enumerate(moves) if move.cups), None)
    if ended and not any(move.show for move in moves[:ended]):
        random = Random(seed)
        others = [random.choices(range(1, 7), k=len(cup)) for cup in moves[ended].cups]
        others[seat] = moves[ended].cups[seat]
        changed = [*moves[:ended], replace(moves[ended], cups=others)]
        again = review(opening, changed, seat, language=language).moves
        assert again == reviewed.moves[: len(again)]


def test_a_bad_game_and_one_too_long_are_refused_with_the_cause():
    for moves, seat, code, path in [
        (PROVEN[1:], 1, "impossible_game", ("moves", 0)),
        (PROVEN, 2, "no_such_seat", ("seat",)),
        ([PROVEN[0], Move("dudo", 1)], 1, "malformed_move", ("moves", 1, "cups")),
        (PROVEN[:1] * (MAX_REVIEWED_MOVES + 1), 0, "too_many_moves", ("moves",)),
    ]:
        with pytest.raises(ContradictionError) as raised:
            review(DUEL, moves, seat)
        assert (raised.value.code, raised.value.path) == (code, path)


def test_a_tables_replay_is_reviewed_as_it_comes():
    reply = post("tables/open", seats=[{"computer": "easy"}] * 2, secret="s" * 32)
    while reply["computer_to_move"]:
        reply = post("tables/act", table=reply["table"])
    reviewed = post("games/review", **reply["replay"], seat=reply["public"]["winner"])
    assert reviewed["winning_chances"][0] == 0.5 and reviewed["winning_chances"][-1] == 1
    assert len(reviewed["winning_chances"]) == reply["public"]["state"]["round"] + 1


@pytest.mark.long
def test_a_careless_player_who_takes_its_advice_holds_its_own():
    assert share_won(careless, range(100)) < 0.2 and share_won(coached, range(200)) >= 0.6


@pytest.mark.long
def test_accuracy_orders_the_players_and_the_expert_seldom_blunders():
    reviews = [[each for each, _ in reviews_of(p, range(21))] for p in (careless, "easy", "expert")]
    accuracies = [mean(each.accuracy for each in of_one) for of_one in reviews]
    assert accuracies == sorted(accuracies)
    assert mean(move.grade == "blunder" for each in reviews[2] for move in each.moves) <= 0.03


@pytest.mark.long
def test_its_chances_of_winning_are_calibrated():
    rulesets = ("cachito", "bluff", "dahua", "snyd")
    # A game's rounds all end alike, so the sample is the games and not the rounds.
    outcomes = [each for name in rulesets for each in forecasts(range(400), name)]
    given, won, _ = zip(*calibration(outcomes), strict=True)
    assert given == pytest.approx(won, abs=0.05)
