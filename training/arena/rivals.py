"""The usual players of game apps, as fixed rivals to measure against.

Each weighs the least legal bid of each kind, zhai too, that has not been made in this round. They
count special cups and shown dice, but none shows its own, calls calza or passes.
"""

from collections.abc import Callable, Sequence
from random import Random

from cachito_bots.moves import SuggestedMove, bid_move, call_move
from cachito_bots.probability.cups import chance_of_a_paso_hand
from cachito_bots.probability.dice import canonical, chance_with_backers, pooled
from cachito_bots.reasoning.bidding import bid_of, bidding_at_each
from cachito_rules import Bid, GameState, Round, call_tally, dice_in_sight, round_so_far

Player = Callable[[GameState, Sequence[int], Random], SuggestedMove]

# How often `reader` takes a seat that has bid a face to hold one sure die of it.
_READERS_TRUST = 0.75


class View:
    """The chance of the standing claim, and of each raise."""

    def __init__(self, state: GameState, cup: Sequence[int], trust: float) -> None:
        self.bidding = bidding_at_each(round_so_far(state))[-1]
        now = self.round = self.bidding.round
        self._cup, self._trust = cup, trust
        bids = [bid_of(quantity, *kind) for kind, quantity in self.bidding.least_raises().items()]
        made = {bid: now.after_bid(bid) for bid in bids}
        self.raises = {bid: self._chance(made[bid]) for bid in bids}
        self.held = {bid: call_tally(made[bid], "dudo").of(cup) for bid in bids}
        self.standing = self._chance(now) if now.last_bid else 1.0
        if now.passer is not None:
            self.standing = chance_of_a_paso_hand(now.dice_counts[now.passer])

    def likeliest(self, random: Random) -> Bid:
        return max(self.raises, key=lambda bid: (self.raises[bid], random.random()))

    def chance_of(self, bid: Bid) -> float:
        return self._chance(self.round.after_bid(bid))

    def _chance(self, round_: Round) -> float:
        bid, tally, seat = round_.standing.bid, call_tally(round_, "dudo"), self.round.seat_to_move
        cups = dice_in_sight(round_, seat, self._cup)
        needed = bid.quantity - sum(cup.toward(tally) for cup in cups)
        others = [cup.hidden for cup in cups]
        backers = self.bidding.backers(bid.face, but=seat)
        return chance_with_backers(
            needed, canonical(tally), pooled(tally, others), backers, self._trust
        )


def threshold(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Dudo under even odds. Else the face that it holds most of, among bids at even or better."""
    view = View(state, cup, trust=0)
    if view.standing < 0.5 or not view.raises:
        return call_move(view.round, "dudo")
    fair = [bid for bid, chance in view.raises.items() if chance >= 0.5]
    best = max(fair, key=lambda bid: (view.held[bid], random.random()), default=None)
    return bid_move(view.round, best or view.likeliest(random))


def best_odds(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Whichever of dudo and each raise is likeliest to be right."""
    return _likeliest_move(View(state, cup, trust=0), random)


def reader(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """`best_odds`, but it mostly believes the others' bids."""
    return _likeliest_move(View(state, cup, _READERS_TRUST), random)


def _likeliest_move(view: View, random: Random) -> SuggestedMove:
    if not view.raises or 1 - view.standing > max(view.raises.values()):
        return call_move(view.round, "dudo")
    return bid_move(view.round, view.likeliest(random))


RIVALS: dict[str, Player] = {"threshold": threshold, "best_odds": best_odds, "reader": reader}
