"""The chance that a player reports for its move.

Its beliefs are tuned to win, and overrate what bids give away by players who bluff as it does. So
the report leans toward what its own cup alone would say.
"""

from collections.abc import Sequence
from functools import partial

from cachito_rules import Round, call_tally, next_tallies

from ..moves import SuggestedMove
from .beliefs import Beliefs, Hand
from .choices import chance_of_a_call
from .outcomes import Choice

# The weight of the beliefs, fitted in self-play on seeds from a million up.
_AT_A_TABLE = 0.2
_BIDDING_IN_A_DUEL = 0.5


def reported_chance(choice: Choice, beliefs: Beliefs) -> float:
    move, round_ = choice.move, beliefs.round
    if move.bid and choice.hand:
        tally = next_tallies(round_)[move.bid.face, move.bid.zhai]
        plain = beliefs.plain_chance(move.bid.quantity, tally, choice.hand)
        weight = _BIDDING_IN_A_DUEL if beliefs.is_duel else _AT_A_TABLE
    elif beliefs.is_duel or round_.passer is not None:
        return choice.chance
    elif move.action == "dudo" or move.action == "calza":
        tally = call_tally(round_, move.action)
        at_least = partial(beliefs.plain_chance, tally=tally, hand=beliefs.hand)
        plain = chance_of_a_call(move.action, round_.standing.bid.quantity, at_least)
        weight = _AT_A_TABLE
    else:
        return choice.chance
    return weight * choice.chance + (1 - weight) * plain


def chance_from_the_cup(move: SuggestedMove, steps: Sequence[Round], hand: Hand) -> float:
    """For a bid or a dudo in balanced play, which takes no bid at its word."""
    now = steps[-1]
    bid = move.bid or now.standing.bid
    tally = next_tallies(now)[bid.face, bid.zhai]
    if move.show:
        shown = now.shown_by(now.seat_to_move) + move.show
        hand = Hand(shown, now.bidder_dice - len(shown))
    true = Beliefs([now], hand, bids_read=0).plain_chance(bid.quantity, tally, hand)
    return true if move.action == "bid" else 1 - true
