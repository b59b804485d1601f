"""The usual players of game apps, as fixed rivals to measure against. None calls calza or passes.

Each weighs, on each face, the least legal bid that has not been made in this round.
"""

from collections.abc import Callable, Sequence
from random import Random

from cachito_rules import Bid, GameState, Round, counted_faces, round_so_far

from .dice import chance_of_a_paso_hand, chance_with_backers
from .moves import SuggestedMove, bid_move, call_move
from .talk import Talk

Player = Callable[[GameState, Sequence[int], Random], SuggestedMove]

# How often `reader` takes a seat that has bid a face to hold one sure die of it.
_READERS_TRUST = 0.75


class _View:
    """The chance of the standing claim, and of each raise."""

    def __init__(self, state: GameState, cup: Sequence[int], trust: float) -> None:
        steps = round_so_far(state)
        now = self.round = steps[-1]
        self._cup, self._trust = cup, trust
        self._talk = Talk.of(now, [step.standing for step in steps[1:] if step.passer is None])
        self._backers = self._talk.backers()
        bids = [Bid(quantity, face) for face, quantity in self._talk.least_raises().items()]
        made = {bid: now.after_bid(bid) for bid in bids}
        self.raises = {bid: self._chance(made[bid]) for bid in bids}
        self.held = {bid: sum(map(cup.count, counted_faces(made[bid], "dudo"))) for bid in bids}
        self.standing = self._chance(now) if now.last_bid else 1.0
        if now.passer is not None:
            self.standing = chance_of_a_paso_hand(now.dice_counts[now.passer])

    def likeliest(self, random: Random) -> Bid:
        return max(self.raises, key=lambda bid: (self.raises[bid], random.random()))

    def _chance(self, round_: Round) -> float:
        bid, faces = round_.standing.bid, counted_faces(round_, "dudo")
        needed = bid.quantity - sum(map(self._cup.count, faces))
        unseen = sum(round_.dice_counts) - len(self._cup)
        backers = self._backers[bid.face]
        return chance_with_backers(needed, unseen, len(faces), backers, self._trust)


def threshold(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Dudo under even odds. Else the face that it holds most of, among bids at even or better."""
    view = _View(state, cup, trust=0)
    if view.standing < 0.5 or not view.raises:
        return call_move(view.round, "dudo")
    fair = [bid for bid, chance in view.raises.items() if chance >= 0.5]
    best = max(fair, key=lambda bid: (view.held[bid], random.random()), default=None)
    return bid_move(view.round, best or view.likeliest(random))


def best_odds(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """Whichever of dudo and each raise is likeliest to be right."""
    return _likeliest_move(_View(state, cup, trust=0), random)


def reader(state: GameState, cup: Sequence[int], random: Random) -> SuggestedMove:
    """`best_odds`, but it mostly believes the others' bids."""
    return _likeliest_move(_View(state, cup, _READERS_TRUST), random)


def _likeliest_move(view: _View, random: Random) -> SuggestedMove:
    if not view.raises or 1 - view.standing > max(view.raises.values()):
        return call_move(view.round, "dudo")
    return bid_move(view.round, view.likeliest(random))


RIVALS: dict[str, Player] = {"threshold": threshold, "best_odds": best_odds, "reader": reader}
