"""A game's odds, against every roll that could be made."""

from collections import Counter
from itertools import product

import pytest

from cachito_rules import (
    FACES,
    Bid,
    GameState,
    Move,
    Record,
    Round,
    bid_odds,
    call_tally,
    current_round,
    current_turn,
    game_odds,
    play,
)
from tests.support.games import offers_in

TABLES = {
    "staircases": ("snyd", {}, (2, 1, 1, 2), []),
    "zhai": ("dahua", {"scoring": "lose_dice"}, (5, 3), [Move("bid", 0, Bid(3, 4))]),
    "five hidden": ("dahua", {"scoring": "lose_dice"}, (1, 5), []),
    "siciliana": ("cachito", {"siciliana": True}, (2, 1, 2), []),
    "siciliana and staircases": ("snyd", {"siciliana": True}, (2, 1, 2), []),
    "shown": ("bluff", {}, (3, 2), [Move("bid", 0, Bid(1, 4), show=[4])]),
}


@pytest.mark.parametrize("table", TABLES)
def test_each_chance_is_the_share_of_rolls(table):
    ruleset, house_rules, counts, moves = TABLES[table]
    opening = GameState(
        ruleset=ruleset, house_rules=house_rules, dice_counts=counts, record=Record()
    )
    state = play(opening, moves).state
    now = current_round(state)
    seen = [now.shown_by(seat) for seat in range(len(counts))]
    own = seen[now.seat_to_move] = (4, 1, 4)[: now.bidder_dice]
    each_cup = [
        [known + rolled for rolled in product(FACES, repeat=held - len(known))]
        for held, known in zip(counts, seen, strict=True)
    ]
    totals = {}

    def counted(tally):
        if tally not in totals:
            totals[tally] = list(map(sum, product(*(map(tally.of, cups) for cups in each_cup))))
        return totals[tally]

    found = game_odds(state, own)
    assert (found.standing is None) == (not moves)
    assert [each.bid for each in found.raises] == [
        Bid(quantity, offer.face, zhai)
        for offer, zhai in offers_in(current_turn(state))
        for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1)
    ]
    for each in found.raises:
        made, quantity = now.after_bid(each.bid), each.bid.quantity
        in_dudo, in_calza = (counted(call_tally(made, call)) for call in ("dudo", "calza"))
        assert each.at_least == sum(count >= quantity for count in in_dudo) / len(in_dudo), each
        assert each.exactly == in_calza.count(quantity) / len(in_calza), each


@pytest.mark.parametrize("dice", range(1, 7))
def test_a_cups_rolls_by_count_end_at_the_most_that_it_can_count(dice):
    tally = call_tally(Round("snyd", (4, 4), 0).after_bid(Bid(1, 4)), "dudo")
    found = Counter(map(tally.of, product(FACES, repeat=dice)))
    assert max(found) == dice + 1
    assert tally.rolls(dice) == [found[count] for count in range(dice + 2)]


def test_special_cups_at_a_table_too_large_to_roll_out():
    rolls = call_tally(Round("snyd", (4, 4), 0).after_bid(Bid(1, 4)), "dudo").rolls(4)
    ways = Counter({0: 1})
    for _ in range(20):
        so_far, ways = ways, Counter()
        for (count, before), (more, each) in product(so_far.items(), enumerate(rolls)):
            ways[count + more] += before * each
    bids = [Bid(quantity, 4) for quantity in range(1, 101)]
    found = bid_odds(bids, 80, dice_counts=[4] * 20, rules="snyd")
    assert [each.exactly for each in found] == [ways[each.quantity] / 6**80 for each in bids]
