"""The chance that a player reports for its move.

Its beliefs are tuned to win, and overrate what bids give away by players who bluff as it does. So
the report leans toward what its own cup alone would say.
"""

from cachito_rules import counted_faces

from .beliefs import Beliefs
from .choices import Choice, chance_of_a_call

# The weight of the beliefs, fitted in self-play on seeds from a million up.
_AT_A_TABLE = 0.2
_BIDDING_IN_A_DUEL = 0.5


def reported_chance(choice: Choice, unread: Beliefs) -> float:
    """`unread` has drawn no conclusion from any bid."""
    move, round_ = choice.move, unread.talk.round
    if move.action == "bid" and move.bid:
        faces = counted_faces(round_.after_bid(move.bid), "dudo")
        plain = unread.chance(move.bid.quantity, faces)
        weight = _BIDDING_IN_A_DUEL if unread.is_duel else _AT_A_TABLE
    elif move.action in ("dudo", "calza") and round_.passer is None and not unread.is_duel:
        plain = chance_of_a_call(unread, "dudo" if move.action == "dudo" else "calza")
        weight = _AT_A_TABLE
    else:
        return choice.chance
    return weight * choice.chance + (1 - weight) * plain
