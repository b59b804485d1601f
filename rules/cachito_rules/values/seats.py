"""The seats round a table. One with no dice keeps its number, and play skips it."""

from dataclasses import dataclass

from .arguments import check_integer, check_seat
from .contradictions import ContradictionError
from .limits import MAX_SEATS

DiceCounts = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a seat finished. Seats that leave the game together share a place."""

    seat: int
    place: int

    def __post_init__(self) -> None:
        check_seat("seat", self.seat)
        check_integer("place", self.place, 1, MAX_SEATS)


def next_seat(counts: DiceCounts, seat: int, step: int = 1) -> int:
    """The next seat that has dice, wrapping round. Some seat must have dice."""
    while True:
        seat = (seat + step) % len(counts)
        if counts[seat]:
            return seat


def starter_after(counts: DiceCounts, seat: int) -> int:
    """Who starts when it falls to `seat`: that seat, or the next if it has no dice."""
    return seat if counts[seat] else next_seat(counts, seat)


def require_seat(counts: DiceCounts, seat: int, *path: str | int) -> None:
    if seat >= len(counts):
        detail = f"There is no seat {seat}: this table's seats are 0 to {len(counts) - 1}."
        raise ContradictionError("no_such_seat", detail, path)


def require_seats(counts: DiceCounts, seats: tuple[int, ...], argument: str) -> None:
    for index, seat in enumerate(seats):
        require_seat(counts, seat, argument, index)


def require_dice(counts: DiceCounts, seat: int, *path: str) -> None:
    if not counts[seat]:
        raise ContradictionError("seat_is_out", f"Seat {seat} is out: it has no dice.", path)
