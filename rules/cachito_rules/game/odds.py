"""The odds of every bid that matters in a game now, with what is wild taken from its state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ..chapters.odds import Chances, Odds
from ..chapters.raising import raises_in
from ..chapters.scoring import require_game_in_play
from ..values.bids import Bid
from .state import GameState, current_round

# There are few bids, and each reply lists up to all of them.
_shared_bid = cache(Bid)


@dataclass(frozen=True, slots=True)
class GameOdds:
    standing: Odds | None
    raises: tuple[Odds, ...]
    """Every legal bid, by face and then quantity."""


def game_odds(state: GameState, known_dice: Iterable[int] = ()) -> GameOdds:
    """Each bid's chance of surviving a dudo made straight after it, and of a right calza."""
    round_ = current_round(state)
    require_game_in_play(round_.dice_counts, "state", "dice_counts")
    chances = Chances(round_, known_dice)
    standing = None
    if round_.last_bid:
        # The bid's own odds, as they were before any paso.
        [standing] = chances.of(round_._replace(passer=None), [round_.last_bid.bid])
    raises = []
    for offer in raises_in(round_, round_.rules):
        quantities = range(offer.minimum_quantity, offer.maximum_quantity + 1)
        bids = [_shared_bid(quantity, offer.face) for quantity in quantities]
        raises += chances.of(round_.after_bid(bids[0]), bids)
    return GameOdds(standing, tuple(raises))
