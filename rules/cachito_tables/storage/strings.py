"""The table string. Hosts store it, so every version of it must stay readable.

Its parts are joined by dots: the version, a checksum of the rest, the game's opening state, how
many moves are played and forgotten, the guesses, the rounds, the changes of seat, any clock, and
the seats with the secret. That comes last, so that an error which quotes the start of a misplaced
string gives nothing away.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self
from zlib import crc32

from cachito_rules import MAX_SEATS, GameState, Move, Step, language_of

from ..clock import MAX_NOW, MAX_TIMEOUTS_UNTIL_AWAY, Timer, milliseconds
from ..dice import MIN_SECRET, game_id_of
from ..seats import Seat, check_away
from .encoding import (
    impossible_table,
    read_state,
    read_text,
    reading_a_table,
    write_state,
    write_text,
)
from .log import AFTER_A_ROUND, Log
from .migration import MIGRATIONS
from .notation import Mover, read_moves, read_numbers, write_move, write_numbers, write_start
from .seat_changes import SeatChanges

_VERSION = "table3"
_MOST_PARTS = 7
_HINTS = {"": None, "hints": True, "no hints": False}
_AWAY = "\taway"
# A deadline lies beyond the latest `now`.
_LATEST = 2 * milliseconds(MAX_NOW)


@dataclass(frozen=True)
class StoredTable:
    """All that a string holds."""

    secret: str = field(repr=False)
    seats: tuple[Seat, ...]
    held_by_people: frozenset[int]
    """The seats that a person has now, or has had."""
    language: str
    hints: bool | None
    log: Log
    state: GameState
    guesses: tuple[Move, ...] = ()
    """The moves that seats have been asked to confirm."""
    changes: SeatChanges = SeatChanges()  # noqa: RUF009
    timer: Timer | None = None

    @classmethod
    def opening(
        cls,
        secret: str,
        seats: tuple[Seat, ...],
        language: str,
        hints: bool | None,
        state: GameState,
    ) -> Self:
        people = frozenset(seat for seat, each in enumerate(seats) if not each.computer)
        log = Log(game_id_of(secret), write_state(state), 0, 0, "", write_start(state))
        return cls(secret, seats, people, language, hints, log, log.state())

    def after(self, step: Step, mover: Mover, state: GameState) -> Self:
        """Once a legal move has led to `state`."""
        # A question about a move goes with its turn. One about leaving waits for its writer,
        # unless they are now asked to accept a double, which a "yes" would seem to answer.
        done = {step.move.seat, step.after.seat_to_move if step.after.doubles else None}
        leaving = [
            each for each in self.guesses if each.action == "forfeit" and each.seat not in done
        ]
        log = self.log.with_move(step, mover, state)
        return replace(self, log=log, state=state, guesses=tuple(leaving))

    def write(self) -> str:
        [hints] = (text for text, value in _HINTS.items() if value is self.hints)
        head = self.language, hints, write_numbers(sorted(self.held_by_people))
        lines = "\t".join(head), *map(_write_seat, self.seats), self.secret
        log, guesses = self.log, "".join(map(write_move, self.guesses))
        counts = f"{log.moves_played}-{log.forgotten}"
        game = f"{log.opening}.{counts}.{guesses}.{log.finished}{log.current}"
        setup = write_text("\n".join(lines))
        body = f"{game}.{self.changes.write()}.{_write_timer(self.timer)}.{setup}"
        return f"{_VERSION}.{_checksum(body)}.{body}"

    @classmethod
    def read(cls, text: str) -> Self:
        if not isinstance(text, str):
            raise TypeError(f"table must be a str, not {type(text).__name__}")
        # A file or a database column may have added a line end or padding.
        version, _, rest = text.strip().partition(".")
        if version not in (_VERSION, *MIGRATIONS) or not rest.isascii():
            raise impossible_table("is not a table string that this release can read")
        checksum, _, body = rest.partition(".")
        if checksum != _checksum(body):
            raise impossible_table("has been cut short or altered")
        with reading_a_table():
            # Any parts too many stay in one piece, which is then an argument too many.
            parts = body.split(".", _MOST_PARTS)
            return cls._from_parts(*(parts if version == _VERSION else MIGRATIONS[version](*parts)))

    @classmethod
    def _from_parts(
        cls,
        opening: str,
        counts: str,
        guessed: str,
        rounds: str,
        changed: str,
        timed: str,
        setup: str,
    ) -> Self:
        seat_count = len(read_state(opening).dice_counts)
        head, *lines, secret = read_text(setup).split("\n", seat_count + 1)
        language, hints, people = head.split("\t")
        if len(lines) != seat_count or len(secret) < MIN_SECRET or hints not in _HINTS:
            raise ValueError("these are not this game's seats")
        played, forgotten = map(int, counts.split("-"))
        if not 0 <= forgotten <= played < 2**30:
            raise ValueError("these are not counts of moves")
        at = rounds.rfind(AFTER_A_ROUND) + 1
        log = Log(game_id_of(secret), opening, played, forgotten, rounds[:at], rounds[at:])
        seats, held = tuple(map(_read_seat, lines)), frozenset(read_numbers(people))
        guesses = tuple([each.move for each in read_moves(guessed, MAX_SEATS)])
        changes, timer = SeatChanges.read(changed), _read_timer(timed, seat_count)
        for each in seats:
            check_away(each, timer is not None)
        game = log, log.state(), guesses, changes, timer
        return cls(secret, seats, held, language_of(language), _HINTS[hints], *game)


def _write_seat(seat: Seat) -> str:
    line = f"{seat.name or ''}\t{seat.language or ''}\t{seat.computer or ''}"
    return line + _AWAY * seat.away


# A table is read again for each of its moves.
@lru_cache(maxsize=4096)
def _read_seat(line: str) -> Seat:
    name, language, computer = (each or None for each in line.removesuffix(_AWAY).split("\t"))
    return Seat(name, language, computer, line.endswith(_AWAY))


def _write_timer(timer: Timer | None) -> str:
    if timer is None:
        return ""
    *numbers, timeouts = timer
    return "-".join((*map(str, numbers), bytes(timeouts).hex()))


def _read_timer(part: str, seats: int) -> Timer | None:
    if not part:
        return None
    *written, counted = part.split("-", len(Timer._fields))
    numbers, timeouts = list(map(int, written)), tuple(bytes.fromhex(counted))
    timer = Timer._make((*numbers, timeouts))
    is_in_range = max(numbers) < _LATEST and timer.timeouts_until_away <= MAX_TIMEOUTS_UNTIL_AWAY
    if not is_in_range or len(timeouts) != seats:
        raise ValueError("this is no clock")
    return timer


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
