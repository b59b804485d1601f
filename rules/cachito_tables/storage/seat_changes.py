"""The latest changes of seat, as a few characters each. This is part of the stored format.

`7~12X1c~15X0b` says that there have been seven. After move 12 seat 1 went to a computer (c), and
after move 15 seat 0 came back (b). `p` is a seat that went to a person, and `a` one that went away.
After an R come its former name and its new one. A new language is counted, but is not written.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..seats import Seat, SeatChange
from .encoding import read_text, write_text

MAX_REMEMBERED_CHANGES = 200
_BEFORE_A_CHANGE = "~"
_CHANGE = re.compile(r"([0-9]{1,10})X([0-9]{1,2})([cp]?)([ab]?)(?:R(.+))?")
_HANDS = {None: "", True: "c", False: "p"}
_AWAY = {None: "", True: "a", False: "b"}


class SeatChanges(NamedTuple):
    """Its methods raise ValueError on text that no table wrote."""

    total: int = 0
    remembered: tuple[str, ...] = ()

    @classmethod
    def read(cls, part: str) -> "SeatChanges":
        total, *remembered = part.split(_BEFORE_A_CHANGE, MAX_REMEMBERED_CHANGES)
        if not len(remembered) <= int(total) < 2**30:
            raise ValueError("this is not a count of changes")
        return cls(int(total), tuple(remembered))

    def write(self) -> str:
        return _BEFORE_A_CHANGE.join((str(self.total), *self.remembered))

    def with_change(self, change: SeatChange | None) -> "SeatChanges":
        """None is one that nobody is told of."""
        remembered = (*self.remembered, _write_change(change)) if change else self.remembered
        return SeatChanges(self.total + 1, remembered[-MAX_REMEMBERED_CHANGES:])

    def since(self, move_number: int, seats: int) -> list[SeatChange]:
        """Those that were made once that move had been played, in order."""
        return list(self._latest_first(move_number, seats))[::-1]

    def _latest_first(self, move_number: int, seats: int) -> Iterator[SeatChange]:
        for text in reversed(self.remembered):
            if (change := _read_change(text, seats)).after_move < move_number:
                return
            yield change


def _write_change(change: SeatChange) -> str:
    text = f"{change.after_move}X{change.seat}{_HANDS[change.by_computer]}{_AWAY[change.away]}"
    if change.names is None:
        return text
    return f"{text}R" + write_text("\t".join(name or "" for name in change.names))


def _read_change(text: str, seats: int) -> SeatChange:
    if not (found := _CHANGE.fullmatch(text)) or int(found[2]) >= seats:
        raise ValueError("this is not a change of seat")
    after_move, seat, hands, away, renamed = found.groups()
    names = None
    if renamed:
        former, new = (Seat(name or None).name for name in read_text(renamed).split("\t"))
        names = former, new
    by_computer, is_away = hands == "c" if hands else None, away == "a" if away else None
    return SeatChange(int(after_move), int(seat), names, by_computer, is_away)
