"""Showing dice, and the odds where it matters which cup holds what."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import (
    ContradictionError,
    GameState,
    HistoryEntry,
    LastBid,
    Move,
    Record,
    bid_odds,
    describe,
    game_odds,
    ruleset,
)
from tests.support.games import digits, script
from tests.support.strategies import bid, examples

ONCE = {"show_dice": "matching_once"}


def test_shown_dice_stay_open_for_the_round_and_count():
    result = script("2x3+313", name="bluff")
    assert (result.turn.shown, result.turn.may_show) == (((1, 3, 3), (), ()), True)
    assert result.state.record.history[0].show == (1, 3, 3)
    again = script("3x3 4x3 5x3+5", result.state)
    assert again.turn.shown[0] == (1, 3, 3, 5)
    assert script("6x3 7x3", again.state).turn.may_show is False
    ended = script("dudo", again.state)
    assert (ended.resolutions[0].count, ended.turn.shown) == (5, ((), (), ()))


@pytest.mark.parametrize(
    ("house_rules", "moves", "code", "words"),
    [
        ({}, "2x3+3", "cannot_show", "in this game"),
        ({"name": "bluff"}, "2x3+33156", "cannot_show", "at least one die hidden"),
        ({"name": "bluff"}, "2x3+331 3x3 4x3 5x3+56", "cannot_show", "at least one die hidden"),
        ({"name": "bluff"}, "99x3+33156", "exceeds_total_dice", "only 15"),
        ({"name": "bluff"}, "2x3+4 dudo", "cups_do_not_match", "are missing"),
        ({"name": "bluff"}, "2x3+333 dudo", "cups_do_not_match", "are missing"),
        (ONCE, "2x3+35", "cannot_show", "count for two threes"),
        (ONCE | {"to_zhai": "ordinary"}, "2x3z+31", "cannot_show", "two threes zhai"),
        (ONCE, "2x3+3 3x3 4x3 5x3+3", "cannot_show", "only once"),
    ],
)
def test_what_cannot_be_shown(house_rules, moves, code, words):
    violation = script(moves, **house_rules).violation
    assert violation.code == code and words in describe(violation)


def test_wilds_may_be_shown_with_an_opening_bid_under_siciliana():
    assert script("2x3+31", siciliana=True, **ONCE).valid


def test_only_a_bid_shows_and_a_record_cannot_show_more_than_is_held():
    assert Move("bid", 0, bid("1x2"), show=[]) == Move("bid", 0, bid("1x2"))
    with pytest.raises(ContradictionError, match="does not take the field show"):
        Move("paso", 0, show=[2])
    with pytest.raises(ContradictionError, match="Only a bid can show"):
        HistoryEntry("paso", 0, show=[2])
    record = Record([HistoryEntry("bid", 0, bid("1x2"), show=[2, 2, 2])])
    with pytest.raises(ContradictionError) as caught:
        GameState(
            ruleset="bluff", dice_counts=(2, 2), last_bid=LastBid(0, bid("1x2")), record=record
        )
    assert (caught.value.code, caught.value.path) == ("impossible_state", ("record", "history", 0))


def counted_by_hand(cup, claim, rules):
    wild = () if claim.zhai else rules.wild_faces
    counting = {claim.face, *wild}
    if rules.straight == "counts_nothing" and len(cup) == len(set(cup)) == 5:
        return 0
    is_staircase = sorted(cup) == list(range(1, len(cup) + 1))
    if rules.straight == "staircase" and is_staircase and len(counting) == 2:
        return len(cup) + 1
    if rules.five_alike_bonus and len(cup) == 5 and set(cup) <= counting:
        return 7 if len(set(cup)) == 1 else 6
    return sum(die in counting for die in cup)


@examples(60)
@given(
    st.sampled_from(["counts_nothing", "staircase", "ordinary"]),
    st.booleans(),
    st.sampled_from(["aces", "sixes"]),
    st.sampled_from([("", (5, 5)), ("+11", (5, 5, 1)), ("+123", (6, 5)), ("+2", (3, 2, 2))]),
    st.lists(st.integers(1, 3), min_size=5, max_size=5),
)
def test_the_odds_equal_a_count_of_every_roll(straight, bonus, wild, table, dice):
    show, counts = table
    house_rules = {"straight": straight, "five_alike_bonus": bonus, "wild": wild}
    house_rules |= {"to_zhai": "one_fewer", "show_dice": "any_dice", "dice_per_player": 6}
    state = GameState(house_rules=house_rules, dice_counts=counts, record=Record())
    result, own = script(f"1x2{show}", state), tuple(dice[: counts[1]])
    seen = [own if seat == 1 else shown for seat, shown in enumerate(result.turn.shown)]
    cups = [
        Counter(
            tuple(sorted(known + roll)) for roll in product(range(1, 7), repeat=held - len(known))
        )
        for held, known in zip(counts, seen, strict=True)
    ]
    odds, rolls = game_odds(result.state, own), {}
    for each in (odds.standing, *odds.raises):
        kind = replace(each.bid, quantity=1)
        if kind not in rolls:
            rolls[kind] = Counter()
            for deal in product(*cups):
                ways = 1
                for cup, among in zip(deal, cups, strict=True):
                    ways *= among[cup]
                rolls[kind][sum(counted_by_hand(cup, kind, state.rules) for cup in deal)] += ways
        found, quantity = rolls[kind], each.bid.quantity
        assert (
            each.at_least
            == sum(n for count, n in found.items() if count >= quantity) / found.total()
        )
        assert each.exactly == found[quantity] / found.total()


def test_known_dice_are_one_whole_cup_where_that_matters():
    state = script("2x3+33", name="bluff").state
    assert game_odds(state).standing.at_least == 1
    assert game_odds(state, *digits("33444"), seat=0) != game_odds(state, *digits("33444"))
    for ask, code in [
        (lambda: game_odds(state, [2, 2]), "cups_do_not_match"),
        (lambda: game_odds(state, *digits("34444"), seat=0), "cups_do_not_match"),
        (lambda: game_odds(state, seat=3), "no_such_seat"),
        (lambda: game_odds(script("forfeit@2").state, seat=2), "seat_is_out"),
        (lambda: bid_odds([], 8, rules="snyd"), "context_needed"),
        (
            lambda: bid_odds([], 7, known_dice=[1], dice_counts=[4, 3], rules="snyd"),
            "cups_do_not_match",
        ),
    ]:
        with pytest.raises(ContradictionError) as caught:
            ask()
        assert caught.value.code == code
    [odds] = bid_odds(
        [bid("4x6")], 7, known_dice=[1, 2, 3], dice_counts=[4, 3], rules=ruleset("snyd")
    )
    assert odds.at_least == 1
