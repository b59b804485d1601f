"""A move by a player who cannot see the other cups."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from cachito_rules import HISTORY_ACTIONS, Action, Bid, Move, Round


@dataclass(frozen=True, slots=True)
class SuggestedMove:
    """A `Move`, but for the cups that a call needs."""

    action: Action
    seat: int
    bid: Bid | None = None
    reverse: bool | None = None
    _: KW_ONLY
    turn_id: str | None = None
    show: tuple[int, ...] | None = None
    """The host then rolls the seat's other hidden dice again."""

    def with_cups(self, cups: Sequence[Sequence[int]]) -> Move:
        """The move to play. Only a call uses the cups."""
        lifted = None if self.action in HISTORY_ACTIONS else cups
        said = self.action, self.seat, self.bid, lifted, bool(self.reverse)
        return Move(*said, turn_id=self.turn_id, show=self.show)


def as_suggested(move: Move) -> SuggestedMove:
    """What was said, with no cups."""
    show = tuple(move.show) if move.show else None
    return SuggestedMove(move.action, move.seat, move.bid, move.reverse or None, show=show)


def bid_move(
    round_: Round, bid: Bid, reverse: bool = False, show: tuple[int, ...] = ()
) -> SuggestedMove:
    return SuggestedMove("bid", round_.seat_to_move, bid, reverse or None, show=show or None)


def paso_move(round_: Round) -> SuggestedMove:
    return SuggestedMove("paso", round_.seat_to_move)


def call_move(round_: Round, call: Action) -> SuggestedMove:
    """Any move on the standing bid but a raise. In answer to a double, a dudo is `accept`."""
    call = "accept" if call == "dudo" and round_.doubles else call
    return SuggestedMove(call, round_.seat_to_move)
