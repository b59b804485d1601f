"""What a Python user is promised: frozen values, clear errors and no dependencies."""

import ast
import doctest
import inspect
import pickle
import sys
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

import cachito_bots
import cachito_rules
import cachito_tables
from cachito_rules import (
    RULESETS,
    Bid,
    BidContext,
    ContradictionError,
    GameState,
    Move,
    Round,
    Rules,
    Violation,
    bid_odds,
    call_stakes,
    check_bid,
    counted_faces,
    current_turn,
    describe,
    explain,
    from_aces,
    legal_raises,
    palifico_restrictions,
    paso_hand,
    paso_stakes,
    play,
    resolve,
    ruleset,
    start_game,
    state_from_json,
    state_to_json,
    to_aces,
)

BID = Bid(1, 2)
ROUND = Round(ruleset(), (2, 2, 0), 0).after_bid(BID)
STATE = state_to_json(start_game(2))


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: Bid(3, 7), ValueError, "face must be from 1 to 6, not 7"),
        (lambda: Bid("3", 4), TypeError, "quantity must be an int, not str"),
        (lambda: Bid(True, 4), TypeError, "quantity must be an int, not bool"),
        (lambda: Bid(2, 4) > BID, TypeError, "not supported"),
        (lambda: BidContext(palifico="no"), TypeError, "palifico must be a bool"),
        (lambda: check_bid((3, 4)), TypeError, "bid must be a Bid, not tuple"),
        (lambda: check_bid(BID, BID), TypeError, "context must be a BidContext"),
        (lambda: to_aces(4, 4), TypeError, "rules must be Rules or a ruleset's name, not int"),
        (lambda: ruleset("Perudo"), ValueError, "did you mean 'perudo'"),
        (lambda: ruleset(calsa_by="nobody"), ValueError, "did you mean 'calza_by'"),
        (lambda: ruleset(wild="ace"), ValueError, "did you mean 'aces'"),
        (lambda: ruleset(calza_in_palifico=1), TypeError, "must be a bool"),
        (lambda: Rules(dice_per_player=11), ValueError, "from 1 to 10"),
        (lambda: resolve("dudo", BID, bidder=-1, cups=[[1], [2]]), ValueError, "bidder"),
        (lambda: resolve("dudo", BID, bidder=0, cups=[1, 2]), TypeError, "a cup's dice must be"),
        (lambda: resolve("dudo", BID, bidder=0, cups=[[0], [2]]), ValueError, "from 1 to 6"),
        (lambda: bid_odds(BID, 5), TypeError, "bids must be a list"),
        (lambda: start_game(1), ValueError, "players must be from 2 to 20"),
        (lambda: play(start_game(2), Move("forfeit", 0)), TypeError, "moves must be a list"),
        (lambda: describe("too few"), TypeError, "must be a Violation or a Resolution"),
        (lambda: explain(language="tlh"), ValueError, "language must be one of en, "),
        (lambda: call_stakes(ROUND, "Dudo", 1, 2), ValueError, "did you mean 'dudo'"),
        (lambda: call_stakes(ROUND, "dudo", -1, 2), ValueError, "caller must be from 0"),
        (lambda: call_stakes(ROUND, "dudo", 3, 2), ValueError, "There is no seat 3"),
        (lambda: call_stakes(ROUND, "dudo", 2, 2), ValueError, "Seat 2 is out"),
        (lambda: call_stakes(ROUND, "dudo", 1, 2.5), TypeError, "count must be an int"),
        (lambda: call_stakes(start_game(2), "dudo", 1, 2), TypeError, "round must be a Round"),
        (lambda: counted_faces(ROUND, "doubt"), ValueError, "call must be one of"),
        (lambda: counted_faces(start_game(2), "dudo"), TypeError, "round must be a Round"),
        (lambda: counted_faces(ROUND.before_any_bid(), "dudo"), ValueError, "^nobody has bid"),
        (lambda: paso_stakes(ROUND.after_paso(), 0, "no"), TypeError, "must be a bool"),
        (lambda: paso_stakes(ROUND, 1, True), ValueError, "^no paso stands"),
        (lambda: paso_hand("12345"), TypeError, "^cup must be a list"),
        (lambda: paso_hand([0, 2, 3, 4, 5]), ValueError, "from 1 to 6"),
        (lambda: ROUND.after_bid((3, 4)), TypeError, "^bid must be a Bid"),
        (lambda: ROUND.after_bid(BID, "no"), TypeError, "^reverse must be a bool"),
        (lambda: Round("perudo", (0, 0), 0), ValueError, "Seat 0 is out"),
        (lambda: Round("perudo", (2, 2), 2), ValueError, "There is no seat 2"),
        (lambda: Round("perudo", (2, 2), None), TypeError, "^starter must be an int"),
        (lambda: current_turn(STATE), TypeError, "^state must be a GameState"),
        (lambda: palifico_restrictions([1, 2], previous=(1, 1)), TypeError, "previous must be"),
        (lambda: describe(Violation("late")), ValueError, "no sentence for the code 'late'"),
        (lambda: describe(Violation("too_few_aces")), ValueError, "lacks the numbers"),
        (lambda: describe(Violation("own_bid"), ["es"]), TypeError, "language must be a str"),
        (lambda: describe(Violation("own_bid"), "es", []), TypeError, "^rules must be Rules"),
        (lambda: Move("forfeit", 0, turn_id="a b"), ValueError, "^turn_id must be 1 to 32 of"),
        (lambda: Move("forfeit", 0, turn_id=7), TypeError, "^turn_id must be a str"),
        (lambda: play(start_game(2), [], [[7], [1]]), ValueError, "from 1 to 6"),
        (lambda: legal_raises(start_game(2), "perudo"), TypeError, "has its own"),
        (lambda: state_from_json("{}"), TypeError, "state must be a Mapping"),
        (lambda: state_from_json({"dice_counts": [1, 1]}), ValueError, "needs the field ruleset"),
        (lambda: state_from_json(STATE | {"lastBid": {}}), ValueError, "did you mean 'last_bid'"),
        (lambda: state_from_json(STATE | {"record": {"history": []}}), ValueError, "standings"),
        (lambda: Move("doubt", 0), ValueError, "action must be one of"),
    ],
)
def test_a_bad_argument_is_named(call, error, text):
    with pytest.raises(error, match=text):
        call()


def test_a_state_is_frozen_all_the_way_down():
    house_rules = {"wild": "sixes"}
    state = start_game(2, house_rules=house_rules)
    house_rules["wild"] = "nothing"
    assert state.house_rules == {"wild": "sixes"}
    with pytest.raises(FrozenInstanceError):
        state.round = 2
    with pytest.raises(TypeError):
        state.house_rules["wild"] = "aces"


def test_values_can_be_hashed_and_pickled():
    moves = [Move("bid", 0, BID), Move("dudo", 1, cups=[[2] * 5] * 2)]
    result = play(start_game(2, house_rules={"wild": "sixes"}), moves)
    assert pickle.loads(pickle.dumps((result, *moves))) in {(result, *moves)}
    error = pickle.loads(pickle.dumps(ContradictionError("code", "Detail.", ("cups", 1))))
    assert (error.code, str(error), error.path) == ("code", "Detail.", ("cups", 1))


@pytest.mark.parametrize(
    ("package", "more"), [(cachito_rules, ()), (cachito_bots, ["cachito_rules"])]
)
def test_it_imports_only_the_standard_library(package, more):
    imported = set()
    for source in Path(package.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module)
    assert "dataclasses" in imported
    assert {name.split(".")[0] for name in imported} <= {*sys.stdlib_module_names, *more}


@pytest.mark.parametrize(
    "ask",
    [
        lambda rules: check_bid(Bid(2, 4), BidContext(Bid(3, 3)), rules),
        lambda rules: legal_raises(BidContext(Bid(3, 3)), rules),
        lambda rules: to_aces(4, rules) + from_aces(2, rules),
        lambda rules: resolve("dudo", Bid(3, 2), bidder=0, cups=[[2, 3], [4, 4]], rules=rules),
        lambda rules: palifico_restrictions([1, 2], loser=0, rules=rules),
        lambda rules: (bid_odds([BID], 5, rules=rules), ruleset(rules, paso=True)),
        lambda rules: start_game(3, rules),
        explain,
    ],
)
def test_rules_and_a_rulesets_name_are_taken_alike(ask):
    named = RULESETS["dudo_chileno"]
    assert ask(named.name) == ask(named.rules) == ask(named) != ask("cachito")


def test_a_game_started_from_rules_names_the_nearest_ruleset():
    state = start_game(3, ruleset("perudo", paso=True), house_rules={"wild": "sixes"})
    assert (state.ruleset, state.house_rules) == ("perudo", {"paso": True, "wild": "sixes"})


def test_pickles_of_the_first_release_open_whole():
    stored = pickle.loads((Path(__file__).parent / "pickles/1.0.0.pickle").read_bytes())
    result = play(start_game(2, house_rules={"wild": "sixes"}, keep_record=False), stored["moves"])
    assert (stored["result"].state, stored["result"].turn) == (result.state, result.turn)
    [ended], turn = stored["result"].resolutions, stored["turn"]
    assert (ended.dice_changes, ended.wild_count) == ((0, -1), 0)
    assert (turn.may_paso, turn.may_reverse, turn.siciliana, turn.id) == (False, False, False, "")
    assert stored["turn"].raises == result.turn.raises and isinstance(result.state, GameState)
    assert (stored["rules"], stored["context"]) == (ruleset("perudo"), BidContext(BID, 10))
    assert stored["violation"] == check_bid(Bid(1, 1))


@pytest.mark.parametrize("name", cachito_rules.RULESETS)
def test_a_ruleset_with_a_house_rule_keeps_its_name(name):
    state = cachito_rules.start_game(2, cachito_rules.ruleset(name, calza_by="any_player"))
    assert (state.ruleset, state.house_rules) == (name, {"calza_by": "any_player"})


def test_the_source_of_each_public_class_can_be_found_and_each_function_is_described():
    for package in (cachito_rules, cachito_bots, cachito_tables):
        for name in package.__all__:
            value = getattr(package, name)
            if inspect.isclass(value):
                assert f"class {name}" in inspect.getsource(value)
            elif inspect.isfunction(value):
                assert value.__doc__, name


def test_a_count_cannot_be_negative():
    made = cachito_rules.Round("cachito", (2, 2), 0).after_bid(cachito_rules.Bid(1, 2))
    assert cachito_rules.call_stakes(made, "dudo", 1, 0).loser == 0
    with pytest.raises(ValueError, match="count cannot be negative, and is -1"):
        cachito_rules.call_stakes(made, "dudo", 1, -1)


def test_rules_that_are_equal_still_speak_their_own_rulesets_words():
    asked = {"higher_face": "same_quantity", "palifico_with_two_players": False}
    peruvian, boxed = cachito_rules.ruleset("cachito", **asked), cachito_rules.ruleset("perudo")
    refusal = cachito_rules.check_bid(cachito_rules.Bid(9, 4), cachito_rules.BidContext(None, 5))
    assert peruvian == boxed
    assert "cuadras" in cachito_rules.describe(refusal, "es", peruvian)
    assert "cuatros" in cachito_rules.describe(refusal, "es", boxed)


@pytest.mark.parametrize("name", ["check_bid", "to_aces", "from_aces", "ruleset"])
def test_a_docstrings_example_is_true(name):
    [example] = doctest.DocTestFinder().find(
        getattr(cachito_rules, name), globs=vars(cachito_rules)
    )
    assert doctest.DocTestRunner().run(example) == (0, 1)


def test_a_total_that_nobody_gave_follows_the_dice_counts():
    for context in BidContext(), BidContext(dice_counts=(3, 3)):
        assert replace(context, dice_counts=(5, 5)) == BidContext(total_dice=10, dice_counts=(5, 5))
    with pytest.raises(ContradictionError, match="total_dice is 200"):
        replace(BidContext(total_dice=200), dice_counts=(5, 5))
