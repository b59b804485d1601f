"""Each refusal of the library names its cause, and points at the argument."""

from functools import partial
from types import MappingProxyType

import pytest

from cachito_rules import (
    Bid,
    ContradictionError,
    GameState,
    HistoryEntry,
    LastBid,
    Move,
    Record,
    Round,
    Standing,
    bid_odds,
    call_stakes,
    call_tally,
    checked_cup,
    current_round,
    game_odds,
    play,
    seats_in,
    start_game,
    state_from_json,
    state_to_json,
)

OVER, ONE_OUT = GameState(dice_counts=(1, 0)), GameState(dice_counts=(2, 0, 3))
SHOWN = play(
    start_game(2, "bluff"), [Move("bid", 0, Bid(1, 4), show=[4]), Move("bid", 1, Bid(2, 4))]
).state


GAME_OVER = "The game is over: fewer than two seats have dice."
NO_SEAT_2 = "There is no seat 2: this table's seats are 0 to 1."
SEAT_1_IS_OUT = "Seat 1 is out: it has no dice."
BID = Bid(1, 2)


@pytest.mark.parametrize(
    ("asking", "code", "path", "detail"),
    [
        (lambda: game_odds(OVER), "game_over", "state dice_counts", GAME_OVER),
        (lambda: game_odds(SHOWN, seat=2), "no_such_seat", "seat", NO_SEAT_2),
        (lambda: MADE.shown_by(2), "no_such_seat", "seat", NO_SEAT_2),
        (lambda: game_odds(ONE_OUT, seat=1), "seat_is_out", "seat", SEAT_1_IS_OUT),
        (
            lambda: game_odds(ONE_OUT, [1] * 6),
            *("too_many_dice", "known_dice", "6 dice are known, but total_dice is 5."),
        ),
        (
            lambda: game_odds(SHOWN, [1] * 5),
            *("cups_do_not_match", "known_dice"),
            "At this table known_dice must be empty, or all of seat 0's cup, with its shown dice.",
        ),
        (
            lambda: bid_odds([], 7, known_dice=[1], dice_counts=[4, 3], rules="snyd"),
            *("cups_do_not_match", "known_dice"),
            "At this table known_dice must be empty, or one whole cup.",
        ),
        (lambda: checked_cup(OVER, [1]), "game_over", "state dice_counts", GAME_OVER),
        (
            lambda: checked_cup(ONE_OUT, [1]),
            *("cups_do_not_match", "cup", "It is seat 0's turn, and its cup holds 2, not 1."),
        ),
        (
            lambda: checked_cup(ONE_OUT, [1, 1], True),
            *("cups_do_not_match", "cup"),
            "A blind player sees none of its dice, so cup must be empty.",
        ),
        (
            lambda: checked_cup(SHOWN, [1] * 5),
            *("cups_do_not_match", "cup", "Seat 0's cup must include the dice that it has shown."),
        ),
        (lambda: Round("perudo", (1, 0), 1), "seat_is_out", "starter", SEAT_1_IS_OUT),
        (lambda: Round("perudo", (1, 1), 0, passer=2), "no_such_seat", "passer", NO_SEAT_2),
        (
            lambda: Round("perudo", (1, 1), 0, last_bid=LastBid(2, BID)),
            *("no_such_seat", "last_bid", NO_SEAT_2),
        ),
    ],
)
def test_contradictions(asking, code, path, detail):
    with pytest.raises(ContradictionError) as raised:
        asking()
    assert raised.value.args == (code, detail, tuple(path.split()))


LIVES = {"ruleset": "dahua", "dice_counts": (5, 5)}
IN_PALIFICO = {"dice_counts": (1, 2), "palifico": True}
SAID = HistoryEntry("bid", 0, BID)


@pytest.mark.parametrize(
    ("fields", "path", "detail"),
    [
        ({"dice_counts": (0, 0)}, ("dice_counts",), "No seat has dice."),
        (
            {"dice_counts": (2, 6)},
            *(("dice_counts", 1), "Seat 1 has 6 dice, but dice_per_player is 5."),
        ),
        ({"palifico": True}, ("palifico",), "In palifico the starter has exactly one die."),
        (IN_PALIFICO | {"ruleset": "snyd"}, ("palifico",), "There is no palifico under shed_dice."),
        (
            {"dice_counts": (2, 0), "last_bid": LastBid(0, BID)},
            *(("last_bid",), "A finished game has no last bid."),
        ),
        (
            {"last_bid": LastBid(0, Bid(5, 2))},
            ("last_bid", "bid", "quantity"),
            "The last bid is above what the 4 dice on the table can count.",
        ),
        *(
            (
                table | {"last_bid": LastBid(0, Bid(1, 2, zhai=True))},
                *(("last_bid", "bid", "zhai"), "The last bid is zhai, and this round has none."),
            )
            for table in ({}, IN_PALIFICO | {"house_rules": {"to_zhai": "ordinary"}})
        ),
        ({"house_rules": {"paso": True}}, ("record",), "These rules need a record, for paso."),
        (
            {"dice_counts": (2, 0), "record": Record([SAID], [Standing(0, 1), Standing(1, 2)])},
            *(("record", "history"), "A finished game has no history."),
        ),
        (
            {"record": Record([SAID, SAID])},
            *(("record", "history", 1), "This bid could not have been made: out_of_turn."),
        ),
        ({"record": Record([SAID])}, ("last_bid",), "last_bid is not the last bid in the history."),
        (
            LIVES | {"record": Record()},
            ("record", "lives"),
            "There are lives for each seat under lose_lives, and otherwise none.",
        ),
        (
            LIVES | {"record": Record(lives=(3, 0))},
            ("record", "lives", 1),
            "Seat 1's lives and dice disagree: its cup is full until it has no life.",
        ),
        (
            LIVES | {"record": Record(lives=(3, 4))},
            *(("record", "lives", 1), "Seat 1 has 4 lives, but lives is 3."),
        ),
        (
            {"dice_counts": (2, 2, 0), "record": Record()},
            ("record", "standings"),
            "The standings must hold each seat that has no dice, and at the end every seat, by "
            "place and then seat. Each must have the place that it would have been given.",
        ),
    ],
)
def test_an_impossible_state_says_why(fields, path, detail):
    with pytest.raises(ContradictionError) as raised:
        GameState(**{"dice_counts": (2, 2)} | fields)
    assert raised.value.args == ("impossible_state", detail, path)


def test_a_cup_that_fits_is_given_back_and_all_the_dice_may_be_known():
    assert (checked_cup(ONE_OUT, [6, 1]), checked_cup(ONE_OUT, [], True)) == ((6, 1), ())
    assert checked_cup(SHOWN, [4] * 5) == (4,) * 5
    assert game_odds(ONE_OUT, [2] * 5).raises[4].at_least == 1
    assert seats_in(ONE_OUT) == (0, 2)


MADE = current_round(SHOWN)
TALLY = call_tally(MADE, "dudo")
# What can be made or asked, and the names of the arguments that it checks.
CHECKING = {
    partial(Round, rules="perudo", dice_counts=(2, 2), starter=0): "starter palifico number "
    "played_with_one_die has_record last_bid bids_made wild_was_bid reversed passed passer "
    "standings lives shown doubles game_id",
    partial(GameState, dice_counts=(2, 2)): "dice_counts played_with_one_die round palifico "
    "starter last_bid record game_id",
    partial(Record): "history standings lives",
    partial(Move, action="dudo", seat=0): "action seat bid cups reverse turn_id show",
    partial(start_game, players=2): "players starter keep_record",
    partial(game_odds, ONE_OUT): "known_dice seat",
    partial(checked_cup, ONE_OUT, cup=[1, 1]): "cup blind",
    partial(MADE.shown_by): "seat",
    partial(TALLY.of): "cup",
    partial(TALLY.special): "cup",
    partial(TALLY.wilds_in): "cup",
    partial(TALLY.rolls, hidden=1): "hidden seen",
    partial(call_stakes(MADE, "dudo", 1, 2).gains): "rules",
}


@pytest.mark.parametrize(
    ("asking", "name"),
    [(asking, name) for asking, names in CHECKING.items() for name in names.split()],
    ids=lambda each: each if isinstance(each, str) else each.func.__name__,
)
def test_an_argument_of_the_wrong_type_is_named(asking, name):
    with pytest.raises(TypeError, match=f"^{name} must be "):
        asking(**{name: 0.5})


@pytest.mark.parametrize(
    ("asking", "text"),
    [
        (lambda: Round("perudo", (2, 2), 0, number=0), "number must be from 1 "),
        (lambda: Round("perudo", (2, 2), 0, bids_made=-1), "bids_made must be from 0 "),
        (lambda: Round("perudo", (2, 2), 0, doubles=[2]), "each of doubles must be from 0 to 1"),
        (lambda: GameState(dice_counts=(2, 2), round=0), "round must be from 1 "),
        (lambda: MADE.shown_by(-1), "seat must be from 0 "),
        (lambda: TALLY.of((4, 7)), "each of cup must be from 1 "),
        (lambda: TALLY.rolls(-1), "hidden must be from 0 "),
        (lambda: Record([SAID] * 2000), "the length of history must be from 0 "),
        (lambda: state_from_json({"rond": 1}), "a field of state must be one of "),
    ],
)
def test_so_is_a_value_out_of_range(asking, text):
    with pytest.raises(ValueError, match=f"^{text}"):
        asking()


def test_a_round_takes_lists_and_fills_in_its_lives():
    lists = {"played_with_one_die": [1], "passed": [0], "standings": [Standing(2, 3)]}
    lists |= {"doubles": [0]}
    round_ = Round("dahua", [5, 5, 0], 0, shown=[[3, 1], [], []], **lists)
    assert round_[:2] == (start_game(2, "dahua").rules, (5, 5, 0))
    assert (round_.number, round_.has_record) == (1, False)
    assert (round_.lives, round_.shown) == ((3, 3, 0), ((1, 3), (), ()))
    assert all(getattr(round_, name) == tuple(value) for name, value in lists.items())
    for wrong in ({"lives": [1]}, {"shown": [[1]]}):
        with pytest.raises(ValueError, match=r"^lives and shown must .* for each seat$"):
            Round("dahua", (5, 5), 0, **wrong)


def test_a_state_goes_to_json_and_back_and_a_fault_is_placed():
    written = state_to_json(SHOWN)
    first = {"action": "bid", "seat": 0, "bid": {"quantity": 1, "face": 4}, "show": [4]}
    assert written["record"]["history"][0] == first and state_from_json(written) == SHOWN
    assert state_from_json(MappingProxyType(written)) == SHOWN
    del written["record"]["history"][1]["bid"]["face"]
    with pytest.raises(ValueError, match=r"^state\.record\.history\[1\]\.bid needs the field face"):
        state_from_json(written)
    with pytest.raises(TypeError, match=r"^state\.record\.history must be a list"):
        state_from_json(written | {"record": {"history": 1, "standings": []}})
    with pytest.raises(TypeError, match=r"^state must be"):
        state_to_json(written)
