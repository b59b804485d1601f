"""Who sits at a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from cachito_bots import LEVELS
from cachito_rules import ContradictionError, check_name, language_of


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or, with a level as `computer`, a computer player.

    With no `name` it goes by its number, and with no `language` it is told the table's.
    """

    name: str | None = None
    language: str | None = None
    computer: str | None = None

    def __post_init__(self) -> None:
        if self.name is not None:
            check_name(self.name)
            # Half of a surrogate pair could not be stored.
            self.name.encode()
        if self.language is not None:
            object.__setattr__(self, "language", language_of(self.language))
        if self.computer is not None and self.computer not in LEVELS:
            raise ValueError(f"computer must be one of {', '.join(LEVELS)}, not {self.computer!r}")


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
