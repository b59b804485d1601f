"""Under any option, a single question agrees with a game, or says what it needs to be given."""

from dataclasses import replace
from itertools import islice

import pytest

from cachito_rules import (
    OPTIONS,
    BidContext,
    ContradictionError,
    bid_odds,
    check_bid,
    current_round,
    current_turn,
    game_odds,
    legal_raises,
    resolve,
    ruleset,
    start_game,
)
from tests.support.games import random_game

# A table at which every other option can matter.
ROOMY = {"calza_by": "any_player", "open_with_aces": "always", "palifico_when": "never"}
# What a caller may leave out only where it makes no difference.
FACTS = {"bids_made", "dice_counts", "wild_was_bid", "reversed", "lives", "standings", "stakes"}


def tables():
    for name, option in OPTIONS.items():
        values = option.values if len(option.values) < 6 else (2,)
        for value in set(values) - {getattr(ruleset(), name)}:
            tries = (
                {},
                ROOMY,
                ROOMY | {"palifico_when": "first_time"},
                {"to_zhai": "ordinary"},
                {"scoring": "lose_lives"},
            )
            rules = (ruleset(**more | {name: value}) for more in tries)
            yield pytest.param(next(filter(option.matters, rules)), id=f"{name}={value}")


def questions(state, move, result):
    """Each as a function of its facts, those facts as the game has them, and the game's answer."""
    now, turn, rules = current_round(state), current_turn(state), state.rules
    seen = {"palifico": now.palifico, "bids_made": now.bids_made, "dice_counts": now.dice_counts}

    def raises(**facts):
        bidder = now.bidder_dice, now.bidder_played_with_one_die
        context = BidContext(now.previous, now.total_dice, facts.pop("palifico"), *bidder, **facts)
        is_legal = move.action != "bid" or check_bid(move.bid, context, rules) is None
        return legal_raises(context, rules), legal_raises(context, rules, zhai=True), is_legal

    # A double ends the bidding.
    if not now.doubles:
        yield raises, seen, (turn.raises, turn.zhai_raises or (), True)

    # The manual says how the odds read a missing `bids_made`, and a table of unknown seats.
    if now.last_bid and not now.shown and not turn.siciliana:

        def odds(**facts):
            facts |= {"bids_made": 2}
            return bid_odds([now.previous], now.total_dice, rules=rules, **facts)[0]

        if now.bids_made > 1:
            yield odds, seen | {"wild_was_bid": now.wild_was_bid}, game_odds(state).standing

    # Giving up is a move in a game, and no question.
    for ended in result.resolutions if move.action != "concede" else ():

        def call(ended=ended, **facts):
            who = {"bidder": ended.bidder, "caller": ended.caller, "passer": ended.passer}
            who |= {"played_with_one_die": now.played_with_one_die}
            return resolve(ended.call, ended.bid, cups=move.cups, rules=rules, **who, **facts)

        facts = {name: getattr(now, name) for name in ("palifico", *FACTS - {"dice_counts"})}
        of_a_game = dict.fromkeys(("round", "move_index", "cups", "history", "hindsight"))
        yield call, facts, replace(ended, **of_a_game)


@pytest.mark.parametrize("rules", sorted(tables(), key=lambda each: each.id))
def test_each_question_agrees_with_a_game_or_asks_for_what_is_missing(rules):
    opening = start_game(3, rules)
    for position in islice(random_game(opening, 1), 70):
        for ask, facts, answer in questions(*position):
            assert ask(**facts) == answer
            for missing in sorted(FACTS & facts.keys()):
                try:
                    assert ask(**facts | {missing: None}) == answer, f"without {missing}"
                except ContradictionError as error:
                    assert (error.code, error.path) == ("context_needed", (missing,))
