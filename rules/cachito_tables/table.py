"""A table between two calls: the one value from which every cup can be worked out."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self

from cachito_rules import HistoryEntry, Narrator, Round, Turn, current_round, current_turn

from . import dice
from .clock import Timer, read_now
from .storage.strings import StoredTable


@dataclass(frozen=True)
class Table(StoredTable):
    now: int = 0
    """With a clock: the time of this call, in milliseconds."""

    @classmethod
    def read_at(cls, text: str, now: float | None) -> Self:
        """Time never runs backwards at a table, though the clocks of its hosts may differ."""
        asked, table = read_now(now), cls.read(text)
        return replace(table, now=max(asked, table.timer.changed_at)) if table.timer else table

    def with_timer(self, timer: Timer) -> Self:
        """Unlike `replace`, it keeps the turn and the cups that have been worked out."""
        other = copy(self)
        object.__setattr__(other, "timer", timer)
        return other

    @property
    def history(self) -> Sequence[HistoryEntry]:
        assert self.state.record is not None
        return self.state.record.history

    def roll(self, round_number: int, seat: int, shows: int, hidden: int) -> list[int]:
        return dice.roll(self.secret, round_number, seat, shows, hidden)

    def cup(self, seat: int) -> tuple[int, ...]:
        """All of a seat's dice, in order."""
        now = current_round(self.state)
        return self.cup_in(now, seat, self.shows_by(seat) if now.shown else 0)

    def cup_in(self, round_: Round, seat: int, shows: int) -> tuple[int, ...]:
        """A cup that has just been rolled is in an event and in its view, and is rolled once."""
        if (roll := (round_.number, seat, shows)) not in self._cups:
            shown = round_.shown_by(seat)
            hidden = self.roll(*roll, round_.dice_counts[seat] - len(shown))
            self._cups[roll] = tuple(sorted((*shown, *hidden)))
        return self._cups[roll]

    @cached_property
    def _cups(self) -> dict[tuple[int, int, int], tuple[int, ...]]:
        return {}

    def shows_by(self, seat: int) -> int:
        return sum(each.seat == seat for each in self.history if each.show)

    @property
    def gives_hints(self) -> bool:
        """Unless the host chose, only where there is nobody else for a hint to be unfair to."""
        return len(self.held_by_people) < 2 if self.hints is None else self.hints

    @cached_property
    def turn(self) -> Turn | None:
        return current_turn(self.state)

    def language_at(self, seat: int | None) -> str:
        return (seat is not None and self.seats[seat].language) or self.language

    def narrator(
        self,
        seat: int | None,
        language: str | None = None,
        other_names: Mapping[int, str | None] = MappingProxyType({}),
    ) -> Narrator:
        names = [other_names.get(at, each.name) for at, each in enumerate(self.seats)]
        language = language or self.language_at(seat)
        return Narrator(self.state, names=names, viewer=seat, language=language)
