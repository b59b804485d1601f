"""Computers double, accept and concede by what it is worth."""

from collections import Counter
from dataclasses import replace

import pytest

from cachito_bots import review, suggest
from cachito_rules import Bid, Move, play, start_game
from training.arena.matches import play_out, player_named

BAR = start_game(2, "dahua", house_rules={"doubling": 3, "lives": 20})


def actions(cup, quantity, doubles=0):
    moves = [Move("bid", 0, Bid(quantity, 4)), Move("double", 1), Move("double", 0)]
    state = play(BAR, moves[: 1 + doubles]).state
    return Counter(suggest(state, cup, seed=seed).move.action for seed in range(60))


def test_it_goes_by_its_cup():
    assert actions([2, 2, 3, 3, 5], 7).keys() == {"double"}
    assert "double" not in actions([4, 4, 4, 1, 5], 4)
    assert actions([4, 4, 4, 1, 5], 4, doubles=1).keys() == {"double"}
    assert actions([2, 2, 3, 3, 5], 7, doubles=1).keys() == {"concede"}


def test_it_sometimes_doubles_again_as_a_bluff():
    made = actions([4, 4, 4, 3, 5], 5, doubles=1)
    assert made["accept"] > 3 * made["double"] > 0


def test_the_coach_weighs_the_stakes():
    cups = [[4, 4, 4, 1, 5], [2, 2, 3, 3, 5]]
    moves = [Move("bid", 0, Bid(4, 4)), Move("double", 1), Move("concede", 0, cups=cups)]
    reviewed = review(BAR, moves, 0)
    given_up = reviewed.moves[-1]
    assert (given_up.grade, given_up.chance, given_up.better.action) == ("blunder", 0, "double")
    assert "its chance was 100%" in given_up.text and reviewed.advice[0].kind == "misjudges_stakes"


def never_doubles(state, cup, random):
    move = player_named("strong")(state, cup, random)
    calling = (
        "accept"
        if state.record.history[-1:] and state.record.history[-1].action == "double"
        else "dudo"
    )
    return replace(move, action=calling) if move.action == "double" else move


@pytest.mark.long
def test_strong_beats_a_copy_of_itself_that_never_doubles():
    wins = 0
    for seed in range(80):
        players = [player_named("strong"), never_doubles]
        *_, last = play_out(replace(BAR, starter=seed % 2), players, seed)
        wins += last.winner == 0
    assert wins > 48
