"""Each refusal of a single question names its cause, and points at the argument."""

from functools import partial

import pytest

from cachito_rules import (
    Bid,
    BidContext,
    ContradictionError,
    Standing,
    bid_odds,
    call_stakes,
    call_tally,
    check_bid,
    concession_stakes,
    current_round,
    from_aces,
    legal_actions,
    legal_raises,
    next_tallies,
    palifico_restrictions,
    paso_stakes,
    resolve,
    ruleset,
    start_game,
    to_aces,
)
from tests.support.games import script

BID, ZHAI = Bid(2, 3), Bid(2, 3, zhai=True)
FULL = [2, 2, 3, 3, 4]
ROUND = current_round(script("2x3", cups=[FULL] * 3).state)._replace(dice_counts=(5, 5, 0))
PASO = {"paso": True}
CALZA = {"calza_by": "next_player"}
TOO_MANY = "Seat 0 has 6 dice, but dice_per_player is 5."
GAME_OVER = "The game is over: fewer than two seats have dice."
NO_SEAT_3 = "There is no seat 3: this table's seats are 0 to 2."
SEAT_2_IS_OUT = "Seat 2 is out: it has no dice."
NO_ZHAI = "There is no zhai under these rules."


def calling(house_rules=None, call="dudo", bid=BID, cups=(FULL,) * 3, **more):
    rules = ruleset("cachito", **house_rules or {})
    return partial(resolve, call, bid, cups=cups, rules=rules, **{"bidder": 0} | more)


def raising(house_rules=None, previous=BID, **context):
    rules = ruleset("cachito", **house_rules or {})
    return partial(check_bid, Bid(3, 3), BidContext(previous, **context), rules)


def not_passed(through, cause):
    return "paso_not_allowed", ("passer",), f"Seat {through}: {cause}."


@pytest.mark.parametrize(
    ("asking", "code", "path", "detail"),
    [
        (calling(caller=0), "own_bid", ("caller",), "Seat 0 cannot call dudo on its own bid."),
        (
            calling(PASO, passer=1, caller=1),
            *("own_bid", ("caller",), "Seat 1 cannot call dudo on its own paso."),
        ),
        (
            calling(caller=2),
            *("out_of_turn", ("caller",)),
            "Only seat 1 may call dudo on seat 0's bid: dudo_by is next_player.",
        ),
        (
            calling(palifico=True),
            *("no_palifico_player", ("palifico",)),
            "The round cannot be palifico: no cup has exactly one die.",
        ),
        (
            calling(PASO | CALZA, "calza", passer=1),
            *("calza_not_allowed", ("passer",), "Calza is not allowed: a paso stands."),
        ),
        (calling(passer=1), *not_passed("1 could not have passed", "paso is false")),
        (
            calling(PASO, passer=2, cups=[FULL, [2], FULL]),
            *not_passed(
                "2 could not have passed, as seat 1 could not have before it",
                "that takes exactly five dice",
            ),
        ),
        (calling(passer=3), "no_such_seat", ("passer",), NO_SEAT_3),
        (
            calling({"doubling": 1}, stakes=4),
            *("cannot_double", ("stakes",)),
            "The stakes cannot be 4: only a dudo on a bid is doubled, to 2, 4 and then 8, "
            "and here at most 1 times.",
        ),
        (calling(bid=ZHAI), "zhai_not_allowed", ("bid", "zhai"), NO_ZHAI),
        (
            calling({"to_zhai": "ordinary"}, bid=ZHAI, cups=[[2], FULL], palifico=True),
            *("zhai_not_allowed", ("bid", "zhai"), "There is no zhai in palifico."),
        ),
        (
            calling({"siciliana": True}),
            *("context_needed", ("bids_made",)),
            "bids_made is needed, because siciliana depends on it.",
        ),
        (
            calling({"siciliana": True}, bids_made=0),
            *("context_needed", ("bids_made",)),
            "bids_made counts the standing bid too, so it cannot be 0 here.",
        ),
        (raising(previous=ZHAI), "zhai_not_allowed", ("previous", "zhai"), NO_ZHAI),
        (raising(dice_counts=(6, 5)), "too_many_dice", ("dice_counts", 0), TOO_MANY),
        (raising(dice_counts=(5, 0)), "game_over", ("dice_counts",), GAME_OVER),
        (
            partial(bid_odds, [BID, ZHAI], 10),
            *("zhai_not_allowed", ("bids", 1, "zhai"), NO_ZHAI),
        ),
        (
            partial(palifico_restrictions, [2, 2], previous=ZHAI),
            *("zhai_not_allowed", ("previous", "zhai"), NO_ZHAI),
        ),
        (partial(palifico_restrictions, [6, 5]), "too_many_dice", ("dice_counts", 0), TOO_MANY),
        (partial(palifico_restrictions, [2] * 3, loser=3), "no_such_seat", ("loser",), NO_SEAT_3),
        (partial(call_stakes, ROUND, "dudo", 3, 0), "no_such_seat", ("caller",), NO_SEAT_3),
        (partial(call_stakes, ROUND, "dudo", 2, 0), "seat_is_out", ("caller",), SEAT_2_IS_OUT),
        (
            partial(to_aces, 3, ruleset(to_aces="ordinary")),
            *("no_aces_conversion", ("rules", "to_aces")),
            "These rules have no such conversion: to_aces is ordinary.",
        ),
    ],
)
def test_contradictions(asking, code, path, detail):
    with pytest.raises(ContradictionError) as raised:
        asking()
    assert raised.value.args == (code, detail, path)


def test_the_odds_refuse_dice_counts_that_do_not_come_to_the_total():
    with pytest.raises(ContradictionError, match="total_dice"):
        bid_odds([BID], 9, dice_counts=[5, 5])


# What can be asked, and the names of the arguments that it checks.
CHECKING = {
    partial(to_aces): "quantity",
    partial(from_aces): "quantity",
    partial(check_bid, bid=BID): "bid context",
    partial(legal_raises): "context zhai",
    partial(resolve, call="dudo", bid=BID, bidder=0, cups=[FULL] * 2): "call bid bidder caller "
    "passer palifico played_with_one_die bids_made wild_was_bid reversed lives standings stakes",
    partial(palifico_restrictions, [2, 2]): "loser previous wild_was_bid",
    partial(bid_odds, bids=[BID], total_dice=10): "bids total_dice bids_made",
    partial(call_tally, ROUND): "call",
    partial(call_stakes, ROUND, call="dudo", caller=1, count=0): "call caller count",
    partial(paso_stakes, ROUND, 1): "paso_is_true",
    partial(legal_actions, start_game(2)): "seat",
}


@pytest.mark.parametrize(
    ("asking", "name"),
    [(asking, name) for asking, names in CHECKING.items() for name in names.split()],
    ids=lambda each: each if isinstance(each, str) else each.func.__name__,
)
def test_an_argument_of_the_wrong_type_is_named(asking, name):
    with pytest.raises(TypeError, match=f"^{name} must be .*, not float$"):
        asking(**{name: 0.5})


@pytest.mark.parametrize(
    ("asking", "others"),
    [
        (next_tallies, ()),
        (concession_stakes, ()),
        (call_tally, ("dudo",)),
        (call_stakes, ("dudo", 1, 0)),
        (paso_stakes, (1, True)),
    ],
)
def test_a_state_is_not_a_round(asking, others):
    with pytest.raises(TypeError, match=r"^round must be "):
        asking(start_game(2), *others)


@pytest.mark.parametrize(
    ("asking", "error", "text"),
    [
        (calling(stakes=9), ValueError, "stakes must be from 1 to 8"),
        (calling(bids_made=-1), ValueError, "bids_made must be from 0 "),
        (calling(bidder=None), TypeError, "bidder must be "),
        (calling(standings=[Standing(0, 1), 1]), TypeError, "each of standings must be "),
        (partial(concession_stakes, ROUND), ValueError, "no double .* in this round$"),
        (
            partial(legal_raises, ROUND, "perudo"),
            *(TypeError, "rules cannot be given with a state or a round, which has its own$"),
        ),
    ],
)
def test_other_bad_arguments(asking, error, text):
    with pytest.raises(error, match=f"^{text}"):
        asking()
