"""How each rival bids, learned from the cups of earlier rounds.

A seat's honesty is how much each die of a face draws it to bid that face: below zero, it bids what
it lacks. It may change its ways after any round, so old rounds count for less and less.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from operator import mul

from cachito_rules import (
    FACES,
    MAX_HISTORY,
    ContradictionError,
    HistoryEntry,
    Resolution,
    Round,
)

MAX_EARLIER = 100

_HONESTIES = (-2.0, -0.7, 0.4, 2.0)
_AT_FIRST = (0.1, 0.1, 0.25, 0.55)
_CHANGES_ITS_WAYS = 0.05
# A seat's first face is its freest choice. Later ones are more often forced.
_LATER_FACES = 0.5
# The share of any seat's bids that say nothing of its cup.
_NOISE = 0.15


@dataclass(frozen=True, slots=True)
class EarlierRound:
    """What `expert` needs of a finished round. A `Resolution` of a game with a record will do."""

    cups: Sequence[Sequence[int]]
    history: Sequence[HistoryEntry]
    palifico: bool = False


Evidence = dict[int, list[float]]
"""From one round, for each seat that bid: how well each honesty explains its bids."""


def evidence_in(earlier: Iterable[EarlierRound | Resolution], now: Round) -> list[Evidence]:
    if not isinstance(earlier, Iterable):
        raise TypeError(f"earlier must be a list or the like, not {type(earlier).__name__}")
    evidence = []
    for index, ended in enumerate(earlier):
        if index == MAX_EARLIER:
            raise ValueError(f"earlier must have at most {MAX_EARLIER} rounds")
        cups, bid = _checked(ended, index, now)
        # Only the opener of a palifico chooses a face.
        choosers = list(bid)[:1] if ended.palifico else bid
        evidence.append({s: _fits(tuple(sorted(cups[s])), tuple(bid[s])) for s in choosers})
    return evidence


def honesty_by_seat(
    evidence: Iterable[Evidence], now: Round, viewer: int
) -> dict[int, list[float]]:
    """For each rival that has been seen to bid: its honesty as it seemed after each such round."""
    beliefs: dict[int, list[float]] = {}
    seen: dict[int, list[float]] = {}
    after_a_change = _CHANGES_ITS_WAYS / len(_HONESTIES)
    for of_a_round in evidence:
        for seat, fits in of_a_round.items():
            if seat != viewer and now.dice_counts[seat]:
                weights = list(map(mul, beliefs.get(seat, _AT_FIRST), fits))
                kept = (1 - _CHANGES_ITS_WAYS) / sum(weights)
                beliefs[seat] = [kept * each + after_a_change for each in weights]
                seen.setdefault(seat, []).append(sum(map(mul, _HONESTIES, beliefs[seat])))
    return seen


@lru_cache(maxsize=4096)
def _fits(cup: tuple[int, ...], faces: tuple[int, ...]) -> list[float]:
    """For each honesty, how well it explains bids of these faces."""
    fits = []
    for honesty in _HONESTIES:
        action_weights, fit = {face: exp(honesty * cup.count(face)) for face in FACES}, 1.0
        for at, face in enumerate(faces):
            share = (1 - _NOISE) * action_weights[face] / sum(
                action_weights.values()
            ) + _NOISE / len(action_weights)
            fit *= share ** (_LATER_FACES if at else 1)
            del action_weights[face]
        fits.append(fit)
    return fits


def _checked(
    ended: EarlierRound | Resolution, index: int, now: Round
) -> tuple[Sequence[Sequence[int]], dict[int, dict[int, None]]]:
    """The cups and, by seat, the faces that it bid with the dice that it ended with."""

    def misfit(detail: str, *path: str | int) -> ContradictionError:
        return ContradictionError("cups_do_not_match", detail, ("earlier", index, *path))

    if not isinstance(ended, EarlierRound | Resolution):
        raise TypeError(f"earlier[{index}] must be an EarlierRound or a Resolution")
    cups, history, seats = ended.cups, ended.history, len(now.dice_counts)
    if cups is None or history is None or len(history) > MAX_HISTORY:
        raise ValueError(f"earlier[{index}] needs a round's cups and history: keep a record")
    if len(cups) != seats:
        raise misfit(f"This round has {len(cups)} cups, but the table has {seats} seats.", "cups")
    for seat, cup in enumerate(cups):
        if not set(cup).issubset(FACES):
            raise ValueError(f"earlier[{index}].cups[{seat}] must hold faces from 1 to 6")
        if len(cup) > now.rules.most_dice:
            raise misfit(f"No cup at this table can hold {len(cup)} dice.", "cups", seat)
    bid: dict[int, dict[int, None]] = {}
    for at, entry in enumerate(history):
        if not isinstance(entry, HistoryEntry):
            raise TypeError(f"earlier[{index}].history must hold HistoryEntry values")
        if entry.seat >= seats or not cups[entry.seat]:
            raise misfit(f"Seat {entry.seat} had no dice in this round.", "history", at, "seat")
        if entry.show:
            bid.pop(entry.seat, None)
        elif entry.bid:
            bid.setdefault(entry.seat, {})[entry.bid.face] = None
    return cups, bid
