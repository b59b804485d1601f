"""Rivals that change their ways with what the lifted cups have shown of them."""

from collections.abc import Callable, Sequence
from random import Random

from cachito_bots.moves import SuggestedMove, bid_move, call_move
from cachito_rules import GameState, Resolution, current_round

from .bluffers import bluffer
from .rivals import View, reader

_Earlier = Sequence[Resolution]
_ROUNDS_TO_LOOK_HONEST = 2


def _openings(earlier: _Earlier, seat: int) -> list[int]:
    """For each round that the seat bid in, how many it held of the first face that it bid."""
    held = []
    for ended in earlier:
        bids = [each.bid for each in ended.history or () if each.seat == seat and each.bid]
        if bids and ended.cups:
            held.append(ended.cups[seat].count(bids[0].face))
    return held


def opportunist(
    earlier: _Earlier, state: GameState, cup: Sequence[int], random: Random
) -> SuggestedMove:
    """Bluffs while it has looked honest, and plays honestly once it has been caught."""
    lately = _openings(earlier, current_round(state).seat_to_move)[-_ROUNDS_TO_LOOK_HONEST:]
    return (bluffer if all(lately) else reader)(state, cup, random)


def copycat(
    earlier: _Earlier, state: GameState, cup: Sequence[int], random: Random
) -> SuggestedMove:
    """Believes a bidder as far as it has been honest, and bluffs when behind.

    It was kept out of all tuning.
    """
    now = current_round(state)
    held = _openings(earlier, now.standing.seat) if now.last_bid else []
    view = View(state, cup, trust=(1 + sum(map(bool, held))) / (2 + len(held)))
    if not view.raises or 1 - view.standing > max(view.raises.values()):
        return call_move(now, "dudo")
    is_behind = bool(earlier) and earlier[-1].loser == now.seat_to_move
    lacked = [bid for bid, chance in view.raises.items() if bid.face not in cup and chance > 0.4]
    return bid_move(now, random.choice(lacked) if is_behind and lacked else view.likeliest(random))


ADAPTING: dict[str, Callable[[_Earlier, GameState, Sequence[int], Random], SuggestedMove]] = {
    each.__name__: each for each in (opportunist, copycat)
}
