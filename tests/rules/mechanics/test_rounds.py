"""The rules that look back over a round, its record, and the guards against late moves."""

from dataclasses import replace

import pytest

from cachito_rules import (
    MAX_BIDS,
    ContradictionError,
    GameState,
    HistoryEntry,
    LastBid,
    Move,
    Record,
    Round,
    Standing,
    current_round,
    current_turn,
    game_odds,
    paso_hand,
    play,
    ruleset,
    start_game,
)
from tests.support.games import CUPS, script
from tests.support.strategies import bid

PASO = {"paso": True}
REVERSING = {"direction": "opener_chooses"}


def test_a_reversed_round_goes_down_the_seats_and_the_next_does_not():
    assert script("2x3r", **REVERSING).turn.seat == 2
    assert script("2x3r 3x3", **REVERSING).turn.dudo_seats == (1,)
    assert script("9x3r dudo 2x3", **REVERSING).turn.seat == 1


@pytest.mark.parametrize(
    ("value", "moves", "needs"),
    [
        ("ordinary", "2x1 2x4", None),
        ("ordinary", "2x1 1x6", 2),
        ("ordinary", "1x1 2x1 3x4", 5),
        ("any_bid", "4x1 1x2", None),
        ("as_usual", "2x1 4x4", 5),
    ],
)
def test_after_opening_aces(value, moves, needs):
    violation = script(moves, open_with_aces="always", after_opening_aces=value).violation
    assert (violation and violation.minimum_quantity) == needs


@pytest.mark.parametrize(
    ("house_rules", "moves", "code", "cause"),
    [
        ({"name": "cachito", "bids_per_round": 3}, "3x3 2x4 3x3 2x4", "must_call", None),
        (PASO | {"bids_per_round": 1}, "3x3 paso", "must_call", None),
        ({"bids_per_round": 1}, "3x3 4x3@2", "out_of_turn", None),
        ({}, "3x3 paso", "paso_not_allowed", "not_played"),
        (PASO, "paso", "paso_not_allowed", "no_bid"),
        (PASO, "9x3 dudo 2x3 3x3 4x3 paso", "paso_not_allowed", "five_dice"),
        (PASO, "2x3 paso 3x3 4x3 paso", "paso_not_allowed", "once"),
        (PASO | {"dudo_stakes": "difference"}, "9x3 dudo 2x3 paso", "paso_not_allowed", "palifico"),
        (PASO, "2x3 paso dudo@1", "own_bid", None),
        (PASO, "2x3 paso dudo@0", "out_of_turn", None),
        (PASO | {"calza_by": "any_player"}, "2x3 paso calza", "calza_not_allowed", "paso"),
        (PASO | {"calza_by": "any_player"}, "2x3 paso calza@1", "calza_not_allowed", "paso"),
        ({}, "1x1r", "cannot_reverse", "not_played"),
        (REVERSING, "2x3 3x3r", "cannot_reverse", "not_opening"),
    ],
)
def test_what_is_refused(house_rules, moves, code, cause):
    violation = script(moves, **house_rules).violation
    assert (violation.code, violation.condition or violation.option) == (code, cause)


def test_after_pasos_a_seat_may_raise_its_own_bid_or_doubt_the_last_paso():
    assert script("2x3 paso paso 3x3", **PASO).state.last_bid == LastBid(0, bid("3x3"))
    [ended] = script("2x3 paso paso dudo", **PASO).resolutions
    assert (ended.bidder, ended.caller, ended.passer, ended.loser) == (0, 0, 2, 2)
    assert [entry.action for entry in ended.history] == ["bid", "paso", "paso"]


@pytest.mark.parametrize(
    ("cup", "hand"),
    [
        ("12346", "all_different"),
        ("44444", "all_alike"),
        ("11666", "full_house"),
        ("14444", None),
        ("12266", None),
    ],
)
def test_paso_hands_have_nothing_wild(cup, hand):
    assert paso_hand(map(int, cup)) == hand


@pytest.mark.parametrize(("cup", "is_right", "loser"), [("12346", False, 2), ("12344", True, 1)])
def test_a_doubted_paso_is_judged_and_its_winner_may_open(cup, is_right, loser):
    cups = [CUPS[0], list(map(int, cup)), CUPS[2]]
    [ended] = script("2x3 paso dudo", cups=cups, next_starter="winner", **PASO).resolutions
    assert (ended.caller_was_right, ended.loser) == (is_right, loser)
    assert ended.next_round.starter == 3 - loser
    assert ended.remarks == ("no_hand" if is_right else "all_different",)


def test_a_paso_leaves_the_standing_bids_odds_as_they_were():
    made, passed = (script(moves, siciliana=True, **PASO) for moves in ("4x3", "4x3 paso"))
    assert (made.turn.siciliana, passed.turn.siciliana) == (True, False)
    assert game_odds(passed.state) == game_odds(made.state)
    assert round(game_odds(passed.state).standing.at_least, 2) == 0.23


def test_there_is_no_siciliana_in_palifico():
    state = GameState(
        dice_counts=(1, 3, 3), palifico=True, house_rules={"siciliana": True}, record=Record()
    )
    [ended] = script("1x2 dudo", state, [[2], [3] * 3, [3] * 3]).resolutions
    assert (ended.dice_changes, ended.remarks) == ((0, -1, 0), ("palifico",))


def test_a_forfeit_keeps_who_has_played_with_one_die():
    state = GameState(dice_counts=(1, 1, 2), played_with_one_die=(1,))
    assert script("forfeit@2", state).state.played_with_one_die == (1,)


def test_a_round_made_by_hand_counts_its_bids():
    round_ = Round(ruleset(bids_per_round=2), (5, 5), 0).after_bid(bid("2x3"))
    assert current_turn(round_).raises
    round_ = round_.after_bid(bid("3x3")).after_bid(bid("4x3"))
    assert (round_.bids_made, current_turn(round_).raises) == (3, ())


@pytest.mark.parametrize(("limit", "may_raise"), [(1, False), (2, True)])
def test_its_standing_bid_is_one_even_if_it_was_given_no_count(limit, may_raise):
    round_ = Round(ruleset(bids_per_round=limit), (5, 5), 0, last_bid=LastBid(0, bid("2x3")))
    assert bool(current_turn(round_).raises) is may_raise


def test_with_no_record_a_round_knows_only_its_last_bid_however_it_was_reached():
    played = play(
        start_game(2, keep_record=False), [Move("bid", 0, bid("2x3")), Move("bid", 1, bid("3x3"))]
    ).state
    assert current_round(played) == current_round(replace(played))
    assert (current_round(start_game(2)).bids_made, current_round(played).bids_made) == (0, 1)


def test_a_round_ends_by_1200_bids_only_with_a_record():
    loop = [Move("bid", at % 2, bid("2x4" if at % 2 else "3x3")) for at in range(MAX_BIDS + 100)]
    assert play(start_game(2, keep_record=False), loop).valid
    result = play(start_game(2), loop)
    assert (result.moves_applied, result.violation.code) == (MAX_BIDS, "must_call")
    assert result.turn.raises == () and replace(result.state) == result.state


def history(*entries):
    return Record([HistoryEntry("bid", seat, bid(said)) for seat, said in entries])


def standings(*entries):
    return Record((), [Standing(*entry) for entry in entries])


OUT = {"dice_counts": (0, 0, 2, 2)}


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"house_rules": PASO}, ("record",)),
        ({"record": Record(), "last_bid": LastBid(2, bid("2x3"))}, ("last_bid",)),
        ({"record": history((2, "2x3"))}, ("last_bid",)),
        ({"record": history((1, "2x3"))}, ("record", "history", 0)),
        ({"record": history((2, "2x3"), (0, "1x3"))}, ("record", "history", 1)),
        ({"record": history((19, "2x3"))}, ("record", "history", 0)),
        ({"record": standings((0, 3))}, ("record", "standings")),
        ({"record": standings((2, 1))}, ("record", "standings")),
        (OUT | {"record": Record()}, ("record", "standings")),
        (OUT | {"record": standings((0, 4), (1, 4))}, ("record", "standings")),
        (OUT | {"record": standings((1, 3), (0, 3))}, ("record", "standings")),
        (OUT | {"record": standings((0, 4), (1, 3))}, ("record", "standings")),
        (OUT | {"record": standings((0, 3), (0, 3), (1, 3))}, ("record", "standings")),
        ({"dice_counts": (0, 0, 2), "record": standings((0, 2), (1, 2))}, ("record", "standings")),
    ],
)
def test_a_record_must_agree_with_its_state(fields, path):
    with pytest.raises(ContradictionError) as caught:
        GameState(**{"dice_counts": (2, 2, 2), "starter": 2} | fields)
    assert (caught.value.code, caught.value.path) == ("impossible_state", path)


def test_odds_follow_what_each_call_would_count():
    one_each = {"dice_per_player": 1, "cups": [[2]] * 3}
    [opening] = [
        each
        for each in game_odds(script("", siciliana=True, **one_each).state, [2, 3]).raises
        if each.bid == bid("2x2")
    ]
    assert (opening.at_least, opening.exactly) == (1 / 6, 2 / 6)
    tamed = script("1x1 1x2", name="liars_dice", wild="aces", wild_until_bid=True, **one_each)
    assert game_odds(tamed.state, [1, 3]).standing.at_least == 1 / 6
