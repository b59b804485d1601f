"""The odds of every bid that matters in a game now, with what is wild taken from its state."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..mechanics.odds import Chances, Odds
from ..mechanics.raising import raises_in
from ..mechanics.scoring import require_game_in_play
from ..values.arguments import check_seat
from ..values.bids import shared_bid
from ..values.seats import require_dice, require_seat
from .state import GameState, current_round


@dataclass(frozen=True, slots=True)
class GameOdds:
    """The chances of the standing bid, if there is one, and of each bid that may follow it."""

    standing: Odds | None
    raises: tuple[Odds, ...]
    """Every legal bid: the wild ones and then any in zhai, each by face and then quantity."""


def game_odds(
    state: GameState, known_dice: Iterable[int] = (), seat: int | None = None
) -> GameOdds:
    """Each bid's chance of surviving a dudo made straight after it, and of a right calza.

    Shown dice are known to all. `seat` is whose `known_dice` they are: by default, the one to move.
    """
    round_ = current_round(state)
    require_game_in_play(round_.dice_counts, "state", "dice_counts")
    if seat is not None:
        check_seat("seat", seat)
        require_seat(round_.dice_counts, seat, "seat")
        require_dice(round_.dice_counts, seat, "seat")
    chances = Chances(round_, known_dice, round_.seat_to_move if seat is None else seat)
    standing = None
    if last := round_.last_bid:
        # The bid's own odds, as they were before any paso.
        made = round_ if round_.passer is None else round_._replace(passer=None)
        standing = chances.of(made)[last.bid.quantity - 1]
    raises: list[Odds] = []
    for zhai in (None, True):
        for offer in raises_in(round_, round_.rules, zhai):
            made = round_.after_bid(shared_bid(offer.minimum_quantity, offer.face, zhai))
            raises += chances.of(made)[offer.minimum_quantity - 1 : offer.maximum_quantity]
    return GameOdds(standing, tuple(raises))
