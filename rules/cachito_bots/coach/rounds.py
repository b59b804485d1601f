"""A game's finished rounds, as the coach goes through them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cachito_rules import (
    ContradictionError,
    GameState,
    HistoryEntry,
    Move,
    Round,
    Step,
    describe,
    play,
    round_so_far,
)

from .values import ReviewedRound


class FinishedRound(NamedTuple):
    earlier: Sequence[HistoryEntry]
    """What had been said in it before the first of `steps`."""
    so_far: Sequence[Round]
    """As it stood before each move, from its start if that is known."""
    first_index: int
    """That of its first step among the game's moves."""
    steps: Sequence[Step]

    def own_moves(self, seat: int) -> int:
        return sum(each.move.seat == seat and not each.move.stand_in for each in self.steps)


def finished_rounds(state: GameState, moves: Sequence[Move]) -> Iterator[FinishedRound]:
    steps: list[Step] = []
    if violation := play(state, moves, on_step=steps.append).violation:
        detail = f"Move {len(steps)} is illegal ({violation.code}). {describe(violation)}"
        raise ContradictionError("impossible_game", detail, ("moves", len(steps)))
    earlier = list(state.record.history) if state.record else []
    if state.last_bid and not state.record:
        earlier = [HistoryEntry("bid", state.last_bid.seat, state.last_bid.bid)]
    so_far, first = list(round_so_far(state)[:-1]), 0
    for index, step in enumerate(steps):
        # The coach remembers the bids, whether or not the game kept a record.
        so_far.append(step.before._replace(has_record=True))
        if step.after.last_bid is None:
            yield FinishedRound(earlier, so_far, first, steps[first : index + 1])
            earlier, so_far, first = [], [], index + 1


def as_reviewed(finished: FinishedRound, seat: int, language: str, ruleset: str) -> ReviewedRound:
    *claims, (last, round_, _, cups, ended) = finished.steps
    history = ended.history if ended else None
    if history is None:
        history = (*finished.earlier, *map(_as_entry, claims))
    if ended:
        message = describe(ended, language, ruleset)
        ended = replace(ended, cups=cups, history=history, message=message)
    numbered = enumerate(finished.steps, len(finished.earlier))
    return ReviewedRound(
        round=round_.number,
        history=history,
        stand_ins=tuple(at for at, (move, *_) in numbered if move.seat == seat and move.stand_in),
        dice_counts=round_.dice_counts,
        palifico=round_.palifico,
        lives=round_.lives or None,
        resolution=ended,
        forfeited_by=None if ended else last.seat,
    )


def _as_entry(step: Step) -> HistoryEntry:
    move = step.move
    bid, show = step.after.previous if move.bid else None, tuple(move.show or ())
    return HistoryEntry(move.action, move.seat, bid, move.reverse, show)  # type: ignore[arg-type]
