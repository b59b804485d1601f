"""A table's time limits, and the times that it remembers."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from cachito_rules import ContradictionError

MAX_TURN_SECONDS = 604_800
MAX_PAUSE_SECONDS = 60
MAX_TIMEOUTS_UNTIL_AWAY = 100
# The year 5138. Any time since 1973 is more than this in milliseconds.
MAX_NOW = 10**11


@dataclass(frozen=True, slots=True)
class Clock:
    """How long each thing may take at a table that keeps the time."""

    turn_seconds: float | None = None
    """A person's time for a turn. None is no limit."""
    reveal_seconds: float = 6
    """After the cups are lifted, no time runs and no computer moves for this long."""
    computer_seconds: float = 1.5
    """The pause before a computer's move."""
    timeouts_until_away: int = 2
    """After this many with no move of their own between, a person is away."""

    def __post_init__(self) -> None:
        if self.turn_seconds is not None:
            _check("turn_seconds", self.turn_seconds, 1, MAX_TURN_SECONDS)
        _check("reveal_seconds", self.reveal_seconds, 0, MAX_PAUSE_SECONDS)
        _check("computer_seconds", self.computer_seconds, 0, MAX_PAUSE_SECONDS)
        _check("timeouts_until_away", self.timeouts_until_away, 1, MAX_TIMEOUTS_UNTIL_AWAY)
        if type(self.timeouts_until_away) is not int:
            raise TypeError("timeouts_until_away must be of type int, not float")


class Timer(NamedTuple):
    """A clock as it runs. Times are whole milliseconds, so that adding them up is exact."""

    turn: int
    """0 is no limit."""
    reveal: int
    computer: int
    timeouts_until_away: int
    changed_at: int
    """When the table last had a move or a change of seat."""
    turn_starts: int
    """It lies ahead during a reveal."""
    deadline: int
    """0 until a person who is present has had this turn."""
    timeouts: tuple[int, ...]
    """Each seat's, since its last move of its own."""


def start_timer(clock: Clock, seats: int, now: int) -> Timer:
    lengths = clock.turn_seconds or 0, clock.reveal_seconds, clock.computer_seconds
    turn, reveal, computer = map(milliseconds, lengths)
    return Timer(turn, reveal, computer, clock.timeouts_until_away, now, now, 0, (0,) * seats)


def read_now(now: float | None) -> int:
    if now is None:
        return milliseconds(time.time())
    _check_number("now", now)
    if not 0 <= now <= MAX_NOW:
        hint = " It looks like milliseconds: divide it by 1000." * (now > MAX_NOW)
        detail = f"now must be Unix time in seconds, from 0 to {MAX_NOW}.{hint}"
        raise ContradictionError("invalid_request", detail, ("now",))
    return milliseconds(now)


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def _check(name: str, value: float, least: int, most: int) -> None:
    _check_number(name, value)
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")


def _check_number(name: str, value: object) -> None:
    if type(value) not in (int, float):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
