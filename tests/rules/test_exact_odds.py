"""A game's odds, against every roll that could be made."""

from itertools import product

import pytest

from cachito_rules import (
    FACES,
    Bid,
    GameState,
    Move,
    Record,
    call_tally,
    current_round,
    game_odds,
    play,
)
from cachito_rules.chapters import odds

TABLES = {
    "staircases": ("snyd", {}, (2, 1, 1, 2), []),
    "zhai": ("dahua", {"scoring": "lose_dice"}, (5, 3), [Move("bid", 0, Bid(3, 4))]),
    "five hidden": ("dahua", {"scoring": "lose_dice"}, (1, 5), []),
    "siciliana": ("cachito", {"siciliana": True}, (2, 1, 2), []),
    "shown": ("bluff", {}, (3, 2), [Move("bid", 0, Bid(1, 4), show=[4])]),
}


@pytest.mark.parametrize("table", TABLES)
def test_each_chance_is_the_share_of_rolls(table):
    odds._plain_odds.cache_clear()
    odds._plain_chances.cache_clear()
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
    assert any(each.bid.zhai for each in found.raises) == now.rules.has_zhai
    for each in found.raises:
        made, quantity = now.after_bid(each.bid), each.bid.quantity
        in_dudo, in_calza = (counted(call_tally(made, call)) for call in ("dudo", "calza"))
        assert each.at_least == sum(count >= quantity for count in in_dudo) / len(in_dudo), each
        assert each.exactly == in_calza.count(quantity) / len(in_calza), each
