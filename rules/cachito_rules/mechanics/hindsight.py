"""Which of a finished round's claims were true."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .counting import Tally, tally_for
from .paso import paso_hand
from .rounds import Round


@dataclass(frozen=True, slots=True)
class Hindsight:
    """A bid or a paso, as if it had been doubted at once with the cups as they ended.

    A double was true if its seat was right about the bid.
    """

    was_true: bool
    count: int | None = None


def in_hindsight(
    after_each: Iterable[Round], cups: Sequence[Sequence[int]]
) -> tuple[Hindsight, ...]:
    counts: dict[Tally, int] = {}
    verdicts = []
    for round_ in after_each:
        if round_.passer is not None:
            verdicts.append(Hindsight(paso_hand(cups[round_.passer]) is not None))
            continue
        if (tally := tally_for(round_, "dudo")) not in counts:
            counts[tally] = sum(map(tally.of, cups))
        is_true = counts[tally] >= round_.standing.bid.quantity
        is_doubted = round_.doubles and round_.doubles[-1] != round_.standing.seat
        verdicts.append(Hindsight(is_true != bool(is_doubted), counts[tally]))
    return tuple(verdicts)
