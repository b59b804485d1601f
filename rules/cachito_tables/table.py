"""A table between two calls: the one value from which every cup can be worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cachito_bots import LEVELS
from cachito_rules import (
    GameState,
    HistoryEntry,
    Move,
    Narrator,
    Step,
    Turn,
    check_name,
    current_round,
    current_turn,
    language_of,
)

from . import dice
from .encoding import reading_a_table, write_state
from .log import Log
from .notation import write_moves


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


@dataclass(frozen=True)
class Table:
    secret: str = field(repr=False)
    seats: tuple[Seat, ...]
    language: str
    hints: bool | None
    state: GameState
    round_start: str
    """The state that began this round, as it is stored."""
    round_moves: str
    """The moves since, likewise."""
    log: Log
    guesses: tuple[Move, ...] = ()
    """The moves that seats have been asked to confirm in this turn."""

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

    def after(self, step: Step, state: GameState) -> "Table":
        """Once a legal move has led to `state`."""
        start, moves, log = self.round_start, self.round_moves + write_moves([step.move]), self.log
        if step.after.last_bid is None:
            with reading_a_table():
                start, moves, log = write_state(state), "", log.with_round(start, moves, step)
        return Table(self.secret, self.seats, self.language, self.hints, state, start, moves, log)
