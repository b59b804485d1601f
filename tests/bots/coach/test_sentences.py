"""The coach says nothing that is false, or against itself."""

import re
from dataclasses import replace
from itertools import islice, product

import pytest

from cachito_bots import review
from cachito_bots.probability.winning import chance_of_winning
from cachito_rules import RULESETS, Bid, Move, current_round, start_game
from tests.support.games import random_game

CUPS = [[2, 4, 4, 4, 6], [2, 3, 3, 5, 6]]
PLAYED_AND_BETTER = {
    "en": r"You bid (.*?)\. .*It was better to bid (.*?):",
    "zh": r"你叫了(.*?)。.*更好的选择是叫(.*?)，成立",
}


@pytest.mark.parametrize("language", PLAYED_AND_BETTER)
@pytest.mark.parametrize("ruleset", ["bluff", "dahua", "cachito"])
def test_the_better_move_can_be_true_and_never_reads_as_the_one_played(ruleset, language):
    pairs = []
    for seed in range(12):
        opening = start_game(2 + seed % 2, ruleset, house_rules={"direction": "opener_chooses"})
        moves = [move for _, move, _ in islice(random_game(opening, seed), 30)]
        for each in review(opening, moves, 0, language=language).moves:
            assert not re.search(r"its chance was 0%\.$|概率是0%。$", each.text or "")
            if found := re.search(PLAYED_AND_BETTER[language], each.text or ""):
                pairs.append(found.groups())
    assert len(pairs) > 5 and all(played != better for played, better in pairs)


def test_the_better_bid_says_what_it_leaves_out():
    shown = Move("bid", 0, Bid(2, 4), show=[4], cup_before=CUPS[0])
    [move] = review(start_game(2, "bluff"), [shown, Move("dudo", 1, cups=CUPS)], 0).moves
    assert move.text.startswith("You bid two fours, showing a four. One of your shown dice counted")
    assert "without showing dice:" in move.text


def test_a_bid_among_many_dice_is_sure_only_if_it_needed_none():
    moves = [Move("bid", 0, Bid(1, 4)), Move("dudo", 1, cups=[CUPS[1]] * 20)]
    [move] = review(start_game(20, "perudo"), moves, 1).moves
    assert "needed 1 more from 95" in move.text and "over 99%, so yours was under 1%" in move.text


def test_a_bid_beyond_the_hidden_dice_is_called_impossible():
    moves = [Move("bid", 0, Bid(10, 5)), Move("dudo", 1, cups=CUPS)]
    [move] = review(start_game(2, "perudo"), moves, 0).moves
    assert "It needed 10 more, and only 5 dice were hidden, so it was impossible." in move.text


def test_a_show_that_is_good_with_its_cup_is_good_without_it():
    compared = 0
    for seed in range(15):
        opening = start_game(2 + seed % 2, "bluff")
        moves = [move for _, move, _ in islice(random_game(opening, seed), 30)]
        blind = [replace(move, cup_before=None) for move in moves]
        grades = {each.move_index: each.grade for each in review(opening, moves, 0).moves}
        for each in review(opening, blind, 0).moves:
            if moves[each.move_index].show and grades[each.move_index] == "good":
                compared += 1
                assert each.grade == "good", each.text
    assert compared > 5


def test_a_review_of_no_move_gives_no_score():
    assert review(start_game(2), [], 0).summary == "You made no move that I can judge."


@pytest.mark.parametrize("ruleset", RULESETS)
def test_in_a_duel_a_rivals_lost_die_never_lowers_the_chance(ruleset):
    start = current_round(start_game(2, ruleset, house_rules={"scoring": "lose_dice"}))
    for own, rival, starter in product(range(1, 11), range(2, 11), (0, 1)):
        before = start._replace(dice_counts=(own, rival), starter=starter)
        after = start._replace(dice_counts=(own, rival - 1), starter=1, palifico=rival == 2)
        assert chance_of_winning(after, 0) >= chance_of_winning(before, 0) - 1e-12


def test_a_redouble_is_called_one_and_a_summary_gives_a_rule_once():
    state = start_game(2, "dahua", house_rules={"doubling": 2, "lives": 20})
    cups = [[2, 2, 3, 3, 6], [2, 2, 3, 3, 6]]
    doubled = [Move("bid", 0, Bid(7, 5)), Move("double", 1), Move("double", 0)]
    reviewed = review(state, [*doubled, Move("accept", 1, cups=cups)] * 2, 0)
    assert reviewed.moves[1].text.startswith("You redoubled on seven fives.")
    assert sum("is worth six" in each.text for each in reviewed.moves) > 1
    assert reviewed.summary.count("is worth six") == 1
