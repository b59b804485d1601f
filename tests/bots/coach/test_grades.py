"""Every number in a review can be checked, and its grades go by the game."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement, islice
from math import comb, factorial, prod
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_bots import LEVELS, review
from cachito_bots.coach.judging import judge
from cachito_bots.player import policy_of
from cachito_bots.probability.winning import chance_of_winning
from cachito_rules import (
    Bid,
    ContradictionError,
    Move,
    Narrator,
    call_tally,
    current_round,
    play,
    round_so_far,
    start_game,
)
from tests.support.calling import post
from tests.support.games import random_game
from tests.support.strategies import examples, openings
from training.arena.matches import play_out, player_named

CUPS = [[2, 3, 3, 5, 6], [2, 4, 4, 4, 6]]
DOUBLED = [Move("bid", 0, Bid(6, 4)), Move("double", 1)]


def dahua(lives):
    return start_game(2, "dahua", house_rules={"doubling": 2, "lives": lives})


def by_hand(text):
    """The chance that a bid is true, from the numbers in the text alone."""
    if "impossible" in text:
        return 0
    found = re.search(r"needed (\d+) more from (\d+|the one) unseen .*? (\d) in 6", text)
    if not found:
        return 1
    needed, dice, sides = (int(each.replace("the one", "1")) for each in found.groups())
    ways = (comb(dice, n) * sides**n * (6 - sides) ** (dice - n) for n in range(needed, dice + 1))
    return sum(ways) / 6**dice


def cup_by_cup(made, seat, known):
    """The same where a cup can count as a whole, by trying every cup."""
    tally, totals = call_tally(made, "dudo"), Counter({0: 1})
    for each, dice in enumerate(made.dice_counts):
        seen, counts = tuple(known) if each == seat else made.shown_by(each), Counter()
        for rest in combinations_with_replacement(range(1, 7), dice - len(seen)):
            orders = factorial(len(rest)) // prod(map(factorial, Counter(rest).values()))
            counts[tally.of(seen + rest) if dice else 0] += orders
        totals = sum(
            (Counter({a + b: m * n for a, m in totals.items()}) for b, n in counts.items()),
            Counter(),
        )
    return (
        sum(n for count, n in totals.items() if count >= made.standing.bid.quantity)
        / totals.total()
    )


def _round_end(moves):
    return next(at for at, move in enumerate(moves) if move.cups)


def says(percent, chance):
    if percent.startswith(("under", "over")):
        return 0 < chance < 0.01 if percent.startswith("under") else 0.99 < chance < 1
    return abs(int(percent) - 100 * chance) < 0.51


@examples(40)
@given(openings(4), st.integers(0, 999))
def test_under_any_rules_the_numbers_agree_and_the_advice_is_graded_good(opening, seed):
    game = list(islice(random_game(opening, seed), 25))
    moves, seat = [move for _, move, _ in game], seed % len(opening.dice_counts)
    for each in review(opening, moves, seat).moves:
        (state, move, _), later = game[each.move_index], moves[each.move_index :]
        cup, now = next(m.cups for m in later if m.cups)[seat], current_round(state)
        if not each.text:
            continue
        cup = next(
            (m.cup_before for m in later[: _round_end(later)] if m.show and m.seat == seat), cup
        )
        percents = re.findall(r"((?:under |over )?\d+)%", each.text)
        if each.better:
            assert says(percents[-1], each.better_chance), each.text
        if each.better and not move.show and state.record:
            advised = each.better.with_cups(())
            is_first_round = each.round == opening.round
            verdict = judge(round_so_far(state), advised, tuple(sorted(cup)), {})
            assert verdict.grade == "good" or not is_first_round, each.text
        if each.counted and move.action != "calza":
            made = now.after_bid(move.bid) if move.bid else now
            counted, known = each.counted, now.shown_by(seat) + move.show if move.show else cup
            assert counted.needed == max(
                0, made.standing.bid.quantity - counted.held - counted.shown
            )
            assert (f"needed {counted.needed} more" in each.text) == (counted.needed > 0)
            true = cup_by_cup(made, seat, known) if "Special" in each.text else by_hand(each.text)
            assert not ("was sure" in each.text and counted.needed)
            if "impossible" in each.text:
                assert true == 0 and counted.needed > counted.unseen
            else:
                assert says(percents[0], true) or (true == 1 and "was sure" in each.text)
            assert min(abs(each.chance - true), abs(each.chance - 1 + true)) < 1.01e-4
        if each.chance >= 0.8 and move.action in ("bid", "dudo"):
            assert each.grade == "doubtful"


def test_shown_dice_are_in_the_sum():
    moves = [Move("bid", 0, Bid(3, 4), show=[4, 4, 4]), Move("dudo", 1, cups=CUPS[::-1])]
    [move] = review(start_game(2, "bluff"), moves, 1).moves
    assert (move.counted.held, move.counted.shown, move.counted.needed, move.counted.unseen) == (
        0,
        3,
        0,
        2,
    )
    assert (
        "You held none. Three of the others’ shown dice counted. So the bid was sure" in move.text
    )


def test_nobody_gives_up_their_last_life_and_doing_so_is_a_blunder():
    result = play(dahua(1), DOUBLED)
    for level in LEVELS:
        policy = policy_of(result.state, result.turn, (2, 3, 3, 4, 6), level)
        assert "concede" not in [move.action for move, *_ in policy]
    moves = [*DOUBLED, Move("concede", 0, cups=[[2, 3, 3, 4, 6], CUPS[1]])]
    move = review(dahua(1), moves, 0).moves[-1]
    assert move.grade == "blunder" and move.better.action in ("accept", "double")
    assert review(dahua(9), moves, 0).moves[-1].grade == "good"


def test_a_forced_call_is_good():
    state = start_game(2, "liars_dice", house_rules={"doubling": 1, "dice_per_player": 1})
    state = play(state, [Move("bid", 0, Bid(2, 6))]).state
    assert judge(round_so_far(state), Move("dudo", 1), (2,), {}).grade == "good"
    state = start_game(2, "snyd", house_rules={"doubling": 1, "bids_per_round": 1})
    state = play(state, [Move("bid", 0, Bid(1, 4))]).state
    assert judge(round_so_far(state), Move("dudo", 1), (4, 4, 4, 6), {}).grade == "good"


def test_doubting_a_paso_that_shown_dice_rule_out_is_good():
    state = start_game(2, "perudo", house_rules={"paso": True, "show_dice": "any_dice"})
    moves = [Move("bid", 0, Bid(1, 2), show=[2, 2, 3, 4]), Move("bid", 1, Bid(2, 2))]
    moves += [Move("paso", 0), Move("dudo", 1, cups=[[2, 2, 3, 4, 5], CUPS[1]])]
    move = review(state, moves, 1).moves[-1]
    assert (move.grade, move.chance) == ("good", 1)


def test_a_bid_with_a_show_is_graded_with_or_without_the_cup_before():
    def reviewed(**more):
        moves = [Move("bid", 0, Bid(10, 3), show=[3], **more), Move("dudo", 1, cups=CUPS)]
        return review(start_game(2, "bluff"), moves, 0).moves[0]

    assert reviewed().grade == reviewed(cup_before=[3, 2, 2, 6, 6]).grade == "blunder"
    for cup in ([3, 2], [2, 2, 2, 6, 6]):
        with pytest.raises(ContradictionError, match="whole cup"):
            reviewed(cup_before=cup)


def test_a_replay_has_the_cup_that_a_seat_saw_before_each_show():
    reply, seen = post("tables/open", seats=[{}, {}], ruleset="bluff"), []

    def act(seat, **move):
        move["turn_id"] = reply["public"]["turn"]["id"]
        return post("tables/act", table=reply["table"], seat=seat, move=move)

    for quantity in (1, 2, 3):
        seat = (quantity - 1) % 2
        seen.append(cup := reply["views"][seat]["cup"])
        shown = (reply["public"]["turn"].get("shown") or [[], []])[seat]
        face = next(iter(Counter(cup) - Counter(shown)))
        reply = act(seat, action="bid", bid={"quantity": 2 * quantity, "face": 2}, show=[face])
    reply = act(0, action="forfeit")
    assert [move.get("cup_before") for move in reply["replay"]["moves"]] == [*seen, None]


def test_trivial_bids_do_not_hide_two_blunders():
    easy = [Move("bid", at % 2, Bid(1 + at // 5, 2 + at % 5)) for at in range(10)]
    state, moves = start_game(2, "perudo"), []
    for own in ([2, 3, 4, 5, 6], [2, 3, 4, 5]):
        moves += [*easy, Move("bid", 0, Bid(9, 6)), Move("dudo", 1, cups=[own, CUPS[1]])]
    assert review(state, moves, 0).accuracy < 70


def test_advice_names_the_fault_that_was_made():
    moves = [Move("bid", 0, Bid(20, 6)), Move("dudo", 1, cups=CUPS * 2)]
    [advice] = review(start_game(4), moves, 0).advice
    assert advice.kind == "bids_too_high" and "(your only move)" in advice.text


def test_a_hint_says_when_it_is_a_bluff():
    state = start_game(2)
    hint = Narrator(state, viewer=0).hint(state, Move("bid", 0, Bid(6, 6)), 0.0001).text
    assert hint.startswith("I’d bluff") and hint.endswith("its chance is under 1%.")


@pytest.mark.long
@pytest.mark.parametrize("ruleset", ["cachito", "perudo"])
def test_two_dice_against_one_win_as_often_as_it_says(ruleset):
    given, won = [], []
    for seed in range(600):
        opening = replace(start_game(2, ruleset, starter=seed % 2), dice_counts=(3, 2))
        results = play_out(opening, [player_named("normal")] * 2, seed)
        *rounds, last = (current_round(each.state) for each in results if each.resolutions)
        for now in (each for each in rounds if each.total_dice == 3):
            given.append(chance_of_winning(now, now.dice_counts.index(2)))
            won.append(chance_of_winning(last, now.dice_counts.index(2)))
    assert mean(given) == pytest.approx(mean(won), abs=0.05)
