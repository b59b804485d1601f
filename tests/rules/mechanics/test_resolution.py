import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ContradictionError, NextRound, resolve, ruleset
from tests.support import strategies
from tests.support.strategies import bid

CALZA = ruleset(calza_by="any_player")


def dudo(claim, cups, bidder=0, **more):
    return resolve("dudo", bid(claim), bidder=bidder, cups=cups, **more)


def calza(claim, cups, rules=CALZA, **more):
    return resolve("calza", bid(claim), bidder=0, cups=cups, rules=rules, **more)


def test_aces_are_wild_and_the_caller_pays_for_a_true_bid():
    result = dudo("3x4", [[4, 1, 6], [], [4, 2]])
    assert (result.count, result.counted_faces, result.matches) == (3, (1, 4), (2, 0, 1))
    assert (result.caller_was_right, result.loser, result.dice_counts) == (False, 2, (3, 0, 1))
    assert result.next_round == NextRound(starter=2, palifico=True, total_dice=4)
    assert result.played_with_one_die == ()


def test_on_a_bid_of_aces_each_counts_once():
    result = dudo("3x1", [[1, 1], [4, 2]])
    assert (result.count, result.counted_faces, result.loser) == (2, (1,), 0)


def test_nothing_is_wild_in_palifico():
    assert dudo("2x4", [[4], [1, 1]], palifico=True).count == 1


@pytest.mark.parametrize(("claim", "count"), [("1x4", 3), ("1x6", 2), ("1x1", 3)])
def test_wild_sixes(claim, count):
    assert dudo(claim, [[4, 6], [1, 6]], rules=ruleset(wild="sixes")).count == count


def test_a_bid_above_the_table_is_simply_false():
    assert dudo("9x4", [[4, 4], [4, 4]]).loser == 0


def test_a_face_that_nobody_holds():
    result = dudo("1x6", [[2], [3]], rules=ruleset("liars_dice"))
    assert (result.count, result.loser, result.winner, result.next_round) == (0, 0, 1, None)


def test_the_turn_skips_a_seat_that_is_out():
    assert dudo("1x2", [[2, 2], [], [5]]).caller == 2
    assert dudo("1x2", [[], [2, 2], [5], []], bidder=2).caller == 1


def test_the_loser_starts():
    result = dudo("3x2", [[2, 3, 3], [4, 4, 6], [5, 5, 6]], bidder=1)
    assert (result.loser, result.next_round.starter) == (1, 1)


def test_a_losing_caller_with_one_die_is_out_and_the_next_seat_starts():
    result = dudo("2x4", [[4, 4], [3], [6, 6]])
    assert (result.loser, result.dice_counts) == (1, (2, 0, 2))
    assert result.next_round == NextRound(starter=2, palifico=False, total_dice=4)


def test_played_with_one_die_gains_each_seat_that_held_one():
    result = dudo("1x2", [[2], [3, 3], [4, 4], [5]], played_with_one_die=[3, 2, 3])
    assert result.played_with_one_die == (0, 2, 3)


def test_a_right_calza_regains_a_die_and_the_caller_starts():
    result = calza("2x4", [[4, 2], [3, 3], [1]], caller=2)
    assert (result.loser, result.gainer, result.dice_counts) == (None, 2, (2, 2, 2))
    assert result.next_round == NextRound(starter=2, palifico=False, total_dice=6)


def test_a_right_calza_with_a_full_cup_regains_nothing():
    result = calza("1x4", [[4], [3] * 5, [2]])
    assert (result.caller_was_right, result.gainer, result.dice_counts) == (True, None, (1, 5, 1))


@pytest.mark.parametrize("claim", ["1x4", "3x4"])
def test_a_wrong_calza_costs_the_caller_and_may_start_palifico(claim):
    result = calza(claim, [[4, 4], [3, 3], [2, 2]])
    assert (result.loser, result.next_round) == (1, NextRound(1, True, 5))


@pytest.mark.parametrize(
    ("option", "cups", "more"),
    [
        ("calza_by", [[2, 2]] * 3, {"rules": ruleset()}),
        ("calza_in_palifico", [[2], [2, 2], [2, 2]], {"palifico": True}),
        ("calza_with_two_players", [[2, 2], [2, 2], []], {}),
        ("calza_needs_half_the_dice", [[2] * 3] * 3 + [[]], {"rules": ruleset("dudo_chileno")}),
    ],
)
def test_a_forbidden_calza_names_the_rule(option, cups, more):
    with pytest.raises(ContradictionError, match=option) as caught:
        calza("1x2", cups, **more)
    assert caught.value.code == "calza_not_allowed"


def test_exactly_half_the_dice_is_enough_for_calza():
    cups = [[2] * 4, [2] * 3, [2] * 3, []]
    assert calza("10x2", cups, rules=ruleset("dudo_chileno")).gainer == 1


@pytest.mark.parametrize(
    ("code", "path", "arguments"),
    [
        # Each row also has the fault of the row below, to show which is reported first.
        ("too_many_dice", ("cups", 0), {"cups": [[2] * 6, []]}),
        ("game_over", ("cups",), {"cups": [[2], []], "bidder": 5}),
        ("no_such_seat", ("bidder",), {"bidder": 4, "caller": 3}),
        ("no_such_seat", ("caller",), {"bidder": 3, "caller": 4}),
        ("no_such_seat", ("played_with_one_die", 1), {"bidder": 3, "played_with_one_die": [0, 4]}),
        ("seat_is_out", ("bidder",), {"bidder": 3, "caller": 3}),
        ("seat_is_out", ("caller",), {"caller": 3, "palifico": True}),
        ("own_bid", ("caller",), {"caller": 0, "palifico": True}),
        ("no_palifico_player", ("palifico",), {"palifico": True, "rules": ruleset()}),
        ("calza_not_allowed", ("rules", "calza_by"), {"caller": 2, "rules": ruleset()}),
        ("out_of_turn", ("caller",), {"caller": 2}),
    ],
)
def test_the_first_contradiction_is_reported(code, path, arguments):
    table = {"bidder": 0, "cups": [[2, 2]] * 3 + [[]], "rules": ruleset(calza_by="next_player")}
    with pytest.raises(ContradictionError) as caught:
        resolve("calza", bid("1x2"), **table | arguments)
    assert (caught.value.code, caught.value.path) == (code, path)


@given(strategies.bids, strategies.cups, strategies.first_ruleset_names, st.data())
def test_a_dudo_removes_exactly_one_die(claim, cups, name, data):
    bidder = data.draw(st.sampled_from([seat for seat, cup in enumerate(cups) if cup]))
    result = resolve("dudo", claim, bidder=bidder, cups=cups, rules=ruleset(name))

    counting = {claim.face} if name == "liars_dice" else {claim.face, 1}
    count = sum(die in counting for cup in cups for die in cup)
    loser = result.caller if count >= claim.quantity else bidder
    assert (result.count, result.loser) == (count, loser)
    assert result.dice_counts == tuple(len(cup) - (seat == loser) for seat, cup in enumerate(cups))
    assert (result.winner is None) != (result.next_round is None)
    assert result.dice_counts[result.next_round.starter if result.next_round else result.winner]
