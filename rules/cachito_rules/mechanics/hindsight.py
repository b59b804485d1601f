"""Which of a finished round's claims were true."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from .counting import Tally, tally_for
from .paso import paso_hand
from .rounds import Round
from .showing import can_be_its_cup


@dataclass(frozen=True, slots=True)
class Hindsight:
    """A bid or a paso, as if it had been doubted at once, on the dice that lay there then.

    A double was true if its seat was right about the bid.
    """

    was_true: bool
    count: int | None = None


def in_hindsight(
    after_each: Sequence[Round],
    lifted: Sequence[Sequence[int]],
    cups_before: Mapping[int, Sequence[int]],
) -> tuple[Hindsight, ...] | None:
    """`cups_before` has, by its place in the history, the cup that each show rolled again.

    If one is missing or cannot be right, there is no telling.
    """
    cups, verdicts = list(lifted), []
    # A round can have a thousand bids, but only a few ways of counting.
    count = cache(lambda tally: sum(map(tally.of_checked, cups)))
    for at, round_ in reversed(list(enumerate(after_each))):
        verdicts.append(_verdict(round_, cups, count))
        if round_.shown != (after_each[at - 1].shown if at else ()):
            seat = round_.standing.seat
            if not can_be_its_cup(round_, seat, cups_before.get(at, ())):
                return None
            cups[seat] = cups_before[at]
            count.cache_clear()
    return tuple(reversed(verdicts))


def _verdict(
    round_: Round, cups: Sequence[Sequence[int]], count: Callable[[Tally], int]
) -> Hindsight:
    if round_.passer is not None:
        return Hindsight(paso_hand(cups[round_.passer]) is not None)
    counted = count(tally_for(round_, "dudo"))
    is_doubted = round_.doubles and round_.doubles[-1] != round_.standing.seat
    return Hindsight((counted >= round_.standing.bid.quantity) != bool(is_doubted), counted)
