"""The odds of every bid that matters in a game now, with what is wild taken from its state."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..chapters.odds import Chances, Odds
from ..chapters.rounds import Round
from ..chapters.stakes import counted_faces
from ..values.bids import Bid
from ..values.seats import require_game_in_play
from .state import GameState, current_round
from .turns import raises_now


@dataclass(frozen=True, slots=True)
class GameOdds:
    standing: Odds | None
    raises: tuple[Odds, ...]
    """Every legal bid, by face and then quantity."""


def game_odds(state: GameState, known_dice: Iterable[int] = ()) -> GameOdds:
    """Each bid's chance of surviving a dudo made straight after it, and of a right calza."""
    round_ = current_round(state)
    require_game_in_play(round_.dice_counts, "state", "dice_counts")
    chances = Chances(state.total_dice, known_dice)

    def odds_in(made: Round, quantities: Iterable[int]) -> list[Odds]:
        faces = counted_faces(made, "dudo"), counted_faces(made, "calza")
        return [chances.of(Bid(each, made.standing.bid.face), *faces) for each in quantities]

    standing = None
    if round_.last_bid:
        [standing] = odds_in(round_._replace(passer=None), [round_.last_bid.bid.quantity])
    raises = []
    for offer in raises_now(round_):
        made = round_.after_bid(Bid(offer.minimum_quantity, offer.face))
        raises += odds_in(made, range(offer.minimum_quantity, offer.maximum_quantity + 1))
    return GameOdds(standing, tuple(raises))
