"""A table between two calls: the one value from which every cup can be worked out."""

from collections.abc import Sequence
from functools import cached_property

from cachito_rules import HistoryEntry, Narrator, Round, Turn, current_round, current_turn

from . import dice
from .storage.strings import StoredTable


class Table(StoredTable):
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

    def narrator(self, seat: int | None, language: str | None = None) -> Narrator:
        names, language = [each.name for each in self.seats], language or self.language_at(seat)
        return Narrator(self.state, names=names, viewer=seat, language=language)
