"""Who sits at a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cachito_bots import LEVELS
from cachito_rules import ContradictionError, check_name, language_of


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or, with a level as `computer`, a computer player.

    With no `name` it goes by its number, and with no `language` it is told the table's. At a table
    with a clock, a computer moves for a person who is `away`.
    """

    name: str | None = None
    language: str | None = None
    computer: str | None = None
    away: bool = False

    def __post_init__(self) -> None:
        if self.name is not None:
            check_name(self.name)
            # Half of a surrogate pair could not be stored.
            self.name.encode()
        if self.language is not None:
            object.__setattr__(self, "language", language_of(self.language))
        if self.computer is not None and self.computer not in LEVELS:
            raise ValueError(f"computer must be one of {', '.join(LEVELS)}, not {self.computer!r}")
        if type(self.away) is not bool:
            raise TypeError(f"away must be of type bool, not {type(self.away).__name__}")


class SeatChange(NamedTuple):
    """A change that everyone is told of. What did not change is None."""

    after_move: int
    seat: int
    names: tuple[str | None, str | None] | None
    """The former one and the new one."""
    by_computer: bool | None
    away: bool | None


def check_away(seat: Seat, has_clock: bool, *path: str | int) -> None:
    if seat.away and not has_clock:
        detail = "Only a table that was opened with a clock has seats that are away."
        raise ContradictionError("table_has_no_clock", detail, (*path, "away"))
    if seat.away and seat.computer:
        detail = "Only a person can be away, and this seat is a computer's."
        raise ContradictionError("seat_is_a_computer", detail, (*path, "away"))


def require_seat(seats: Sequence[Seat], seat: int) -> None:
    if type(seat) is not int:
        raise TypeError(f"seat must be of type int, not {type(seat).__name__}")
    if not 0 <= seat < len(seats):
        detail = f"There is no seat {seat}: this table's seats are 0 to {len(seats) - 1}."
        raise ContradictionError("no_such_seat", detail, ("seat",))


def require_person(seats: Sequence[Seat], seat: int) -> None:
    require_seat(seats, seat)
    if seats[seat].computer:
        detail = f"Seat {seat} is a computer's. To give it to a person, set its computer to nobody."
        raise ContradictionError("seat_is_a_computer", detail, ("seat",))
