"""Doubling the stakes: 劈, 反劈 and 认输."""

from itertools import product

import pytest

from cachito_rules import (
    LANGUAGES,
    Bid,
    ContradictionError,
    Move,
    current_turn,
    describe,
    explain,
    legal_actions,
    narrate,
    parse_move,
    play,
    resolve,
    ruleset,
    start_game,
    state_from_json,
    state_to_json,
)
from tests.support.games import CUPS, script

BAR = {"doubling": 3, "lives": 20}
# Four threes with aces.
TWO_CUPS = CUPS[:2]


def at_the_bar(moves, cups=TWO_CUPS, starter=0, **more):
    state = start_game(len(cups), "dahua", house_rules=BAR | more, starter=starter)
    return script(moves, state, cups)


@pytest.mark.parametrize(
    ("depth", "bidder", "is_true", "answer"),
    list(product((1, 2, 3), (0, 1), (True, False), ("accept", "concede"))),
)
def test_every_depth_for_both_seats_and_both_truths(depth, bidder, is_true, answer):
    caller = 1 - bidder
    result = at_the_bar(f"{4 if is_true else 5}x3 {'double ' * depth}{answer}", starter=bidder)
    if answer == "accept":
        loser, lost = caller if is_true else bidder, 2**depth
    else:
        loser, lost = bidder if depth % 2 else caller, 2 ** (depth - 1)
    [ended] = result.resolutions
    assert (ended.call, ended.caller, ended.bidder, ended.loser) == ("dudo", caller, bidder, loser)
    assert (ended.lives[loser], ended.lives[1 - loser], ended.gainer) == (20 - lost, 20, None)
    assert (ended.stakes, ended.conceded) == (2**depth, answer == "concede" or None)
    assert ended.caller_was_right == (loser == bidder)
    assert [each.seat for each in ended.history] == [bidder, caller, bidder, caller][: depth + 1]
    assert [each.was_true for each in ended.hindsight] == ([is_true, not is_true] * 2)[: depth + 1]
    assert ("The bid holds." in describe(ended)) == is_true
    assert (result.turn.seat, result.turn.stakes) == (loser, 1)


@pytest.mark.parametrize(("answer", "remark"), [("accept", "doubled"), ("concede", "conceded")])
def test_a_reveal_says_what_became_of_the_double_after_its_other_remarks(answer, remark):
    cups = [[3, 3, 3, 3, 3], [2, 2, 4, 4, 6]]
    [plain] = at_the_bar("4x3 dudo", cups).resolutions
    [doubled] = at_the_bar(f"4x3 double {answer}", cups).resolutions
    assert plain.remarks
    assert doubled.remarks == (*plain.remarks, remark)


def test_while_an_answer_is_due_the_turn_offers_nothing_else():
    rules = {"dudo_by": "any_player", "calza_by": "any_player", "paso": True, "doubling": 2}
    before = at_the_bar("5x3", CUPS, **rules)
    assert (before.turn.double_seats, before.turn.stakes) == ((1, 2), 1)
    state = script("double@2", before.state).state
    turn = current_turn(state)
    assert (turn.seat, turn.double_seats, turn.stakes, turn.may_paso) == (0, (0,), 2, False)
    assert turn.raises == turn.zhai_raises == turn.dudo_seats == turn.calza_seats == ()
    assert legal_actions(state, 0) == ("double", "accept", "concede", "forfeit")
    assert legal_actions(state, 1) == legal_actions(state, 2) == ("forfeit",)
    assert state_from_json(state_to_json(state)) == state
    last = script("double", state)
    assert legal_actions(last.state, 2) == ("accept", "concede", "forfeit")
    assert len({before.turn.id, turn.id, last.turn.id}) == 3


@pytest.mark.parametrize(
    ("moves", "rules", "code", "condition"),
    [
        ("5x3 double", {"doubling": 0}, "cannot_double", "not_played"),
        ("5x3 double", {"scoring": "shed_dice"}, "cannot_double", "not_played"),
        ("double", {}, "cannot_double", "no_bid"),
        ("5x3 paso double", {"paso": True}, "cannot_double", "paso"),
        ("5x3 double@0", {"dudo_by": "any_player"}, "cannot_double", "not_yours"),
        ("5x3 double@2", {}, "cannot_double", "not_yours"),
        ("5x3 double double@1", {}, "cannot_double", "not_yours"),
        ("5x3 double double", {"doubling": 1}, "cannot_double", "limit"),
        ("5x3 double double double double", {}, "cannot_double", "limit"),
        *((f"5x3 double {move}", {}, "must_answer", None) for move in ("6x3", "dudo", "paso")),
        *((f"5x3 double {move}@2", {}, "out_of_turn", None) for move in ("6x3", "dudo", "accept")),
        ("accept", {}, "nothing_to_answer", None),
        ("5x3 concede", {}, "nothing_to_answer", None),
    ],
)
def test_refusals(moves, rules, code, condition):
    violation = at_the_bar(moves, CUPS, **rules).violation
    assert (violation.code, violation.condition) == (code, condition)


def test_the_answer_to_a_double_needs_the_cups():
    state, double = at_the_bar("4x3").state, Move("double", 1)
    assert play(state, [double, Move("concede", 0)], TWO_CUPS).valid
    with pytest.raises(ContradictionError, match="concede move needs the field cups"):
        play(state, [double, Move("concede", 0)])


@pytest.mark.parametrize(
    ("moves", "rules", "changes"),
    [
        ("2x2 8x3 double accept", {"dudo_stakes": "difference"}, (0, -5, 0)),
        ("2x2 7x3 double concede", {"dudo_stakes": "difference"}, (0, -1, 0)),
        ("2x2 5x3 double accept", {"exact_bid_costs": "everyone_else"}, (-2, 0, -2)),
        ("2x2 5x3 double accept", {"exact_bid_costs": "caller_gives_one"}, (0, 1, -2)),
        ("4x3 double accept", {"siciliana": True}, (-4, 0, 0)),
        ("4x3 double forfeit@2", {}, None),
    ],
)
def test_every_loss_is_multiplied_and_no_gain_and_a_forfeit_voids_it(moves, rules, changes):
    result = script(moves, doubling=1, **rules)
    assert [each.dice_changes for each in result.resolutions] == [changes] * bool(changes)
    assert result.valid and result.turn.stakes == 1


def test_a_game_without_it_shows_no_trace_of_it():
    ended = script("3x3 dudo")
    assert ended.turn.stakes is ended.turn.double_seats is ended.resolutions[0].stakes is None
    assert "doubling" not in {each.topic for each in explain("snyd", house_rules=BAR).sections}
    assert "doubling" in {each.topic for each in explain("dahua", house_rules=BAR).sections}


def test_a_single_dudo_needs_its_stakes():
    usual = ruleset("dahua", doubling=2, calza_by="any_player")

    def lives_after(call="dudo", rules=usual, **more):
        asked = {"bidder": 0, "cups": TWO_CUPS, "lives": [3, 3], "rules": rules}
        try:
            return resolve(call, Bid(4, 3), **asked, **more).lives
        except ContradictionError as error:
            return error.code

    assert [lives_after(stakes=n) for n in (1, 2, 4)] == [(3, 2), (3, 1), (3, 0)]
    assert lives_after() == "context_needed"
    assert lives_after(stakes=3) == lives_after(stakes=8) == "cannot_double"
    assert lives_after("calza", stakes=2) == lives_after(rules="dahua", stakes=2) == "cannot_double"
    assert lives_after(rules=ruleset("dahua", doubling=2, scoring="shed_dice")) is None


@pytest.mark.parametrize(
    ("before", "text", "action"),
    [
        *(
            ("4x3", text, "double")
            for text in ("劈", "劈你！", "double", "I double!", "doblo", "je double")
        ),
        *(("4x3 double", text, "double") for text in ("反劈", "redouble", "redoblo")),
        *(("4x3 double", text, "accept") for text in ("接", "开", "I accept", "call", "j’accepte")),
        *(
            ("4x3 double", text, "concede")
            for text in ("认输", "我认输", "I give up", "me rindo", "je cède")
        ),
        *(("4x3", text, None) for text in ("认输", "I give up", "I accept", "double fours")),
    ],
)
def test_typed_moves(before, text, action):
    move = parse_move(at_the_bar(before).state, text).move
    assert (move and move.action) == action


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_button_can_be_typed(language):
    terms, state = explain("dahua", language=language).terms, at_the_bar("4x3 double").state
    for action in ("double", "accept", "concede"):
        assert parse_move(state, getattr(terms, action)).move.action == action


def test_it_is_narrated():
    moves = [Move("double", 1), Move("double", 0)]
    told = narrate(at_the_bar("4x3").state, moves, viewer=1)
    assert [(each.kind, each.text) for each in told.events] == [
        ("double", "You doubt the bid, and double the stakes!"),
        ("double", "Player 1 doubles again, to 4 times the stakes!"),
    ]
    assert told.prompt.endswith("Accept at ×4, give up and lose two lives, or double again.")
    ended = narrate(at_the_bar("4x3").state, [*moves, Move("concede", 1)], TWO_CUPS, viewer=1)
    assert (ended.events[2].kind, ended.events[2].seat) == ("call", 1)
    assert "You lose two lives (18 left)." in [each.text for each in ended.events]
