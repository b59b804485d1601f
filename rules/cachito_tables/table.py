"""A table between two calls: the one value from which every cup can be worked out."""

from collections.abc import Sequence
from functools import cached_property

from cachito_rules import (
    HistoryEntry,
    Narrator,
    Turn,
    current_round,
    current_turn,
)

from . import dice
from .storage.strings import StoredTable


class Table(StoredTable):
    @property
    def history(self) -> Sequence[HistoryEntry]:
        assert self.state.record is not None
        return self.state.record.history

    def cup(self, seat: int) -> tuple[int, ...]:
        """All of a seat's dice, in order."""
        round_ = current_round(self.state)
        shown = round_.shown_by(seat)
        shows = sum(each.seat == seat for each in self.history if each.show) if shown else 0
        hidden = round_.dice_counts[seat] - len(shown)
        rolled = dice.roll(self.secret, round_.number, seat, shows, hidden)
        return tuple(sorted((*shown, *rolled)))

    @cached_property
    def seal(self) -> str:
        return dice.seal_of(self.secret)

    @cached_property
    def _names(self) -> tuple[str | None, ...]:
        return tuple(each.name for each in self.seats)

    @property
    def gives_hints(self) -> bool:
        """Unless the host chose, only where there is nobody else for a hint to be unfair to."""
        return (
            sum(not each.computer for each in self.seats) < 2 if self.hints is None else self.hints
        )

    def turn(self) -> Turn | None:
        return current_turn(self.state)

    def language_at(self, seat: int | None) -> str:
        return (seat is not None and self.seats[seat].language) or self.language

    def narrator(self, seat: int | None) -> Narrator:
        return Narrator(self.state, names=self._names, viewer=seat, language=self.language_at(seat))
