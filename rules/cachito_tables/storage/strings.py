"""The table string. Hosts store it, so every version of it must stay readable.

Its parts are joined by dots: the version, a checksum of the rest, the state that began the round,
the round's moves, the guesses, the three parts of the log, and the seats with the secret. What is
secret comes last, so that an error which quotes the start of a misplaced string gives nothing away.
"""

from dataclasses import dataclass, field, replace
from typing import Self, TypeVar
from zlib import crc32

from cachito_rules import MAX_SEATS, GameState, Move, Step, language_of, play

from ..dice import MIN_SECRET, game_id_of
from ..seats import Seat
from .encoding import (
    impossible_table,
    read_state,
    read_text,
    reading_a_table,
    write_state,
    write_text,
)
from .log import Log
from .notation import read_moves, write_moves

_VERSION = "table2"
# Each is the one before with more that it may hold, so one reader serves all.
_READABLE = ("table1", _VERSION)
_HINTS = {"": None, "hints": True, "no hints": False}
_PARTS = 7


@dataclass(frozen=True)
class StoredTable:
    """All that a string holds."""

    secret: str = field(repr=False)
    seats: tuple[Seat, ...]
    language: str
    hints: bool | None
    state: GameState
    round_start: str
    round_moves: str
    log: Log
    guesses: tuple[Move, ...] = ()
    """The moves that seats have been asked to confirm in this turn."""

    @classmethod
    def opening(
        cls,
        secret: str,
        seats: tuple[Seat, ...],
        language: str,
        hints: bool | None,
        state: GameState,
    ) -> Self:
        stored, game_id = write_state(state), game_id_of(secret)
        state = replace(state, game_id=game_id)
        return cls(secret, seats, language, hints, state, stored, "", Log(game_id, stored))

    def after(self, step: Step, state: GameState) -> Self:
        """Once a legal move has led to `state`."""
        start, moves, log = self.round_start, self.round_moves + write_moves([step.move]), self.log
        if step.after.last_bid is None:
            with reading_a_table():
                start, moves, log = write_state(state), "", log.with_round(start, moves, step)
        return replace(self, state=state, round_start=start, round_moves=moves, log=log, guesses=())

    def latest_steps(self) -> tuple[list[Step], list[Step], GameState]:
        """From the last round that was called: the finished rounds, this one, and its start."""
        ended: list[Step] = []
        this_round: list[Step] = []
        with reading_a_table():
            start = read_state(self.round_start, self.log.game_id)
            recent = self.log.since_last_called()
            if play(recent.state, recent.moves, on_step=ended.append).state != start:
                raise ValueError("the log does not lead to this round")
        play(start, read_moves(self.round_moves), on_step=this_round.append)
        return ended, this_round, start


Kind = TypeVar("Kind", bound=StoredTable)


def write_table(table: StoredTable) -> str:
    seats = (
        "\t".join((each.name or "", each.language or "", each.computer or ""))
        for each in table.seats
    )
    [hints] = (text for text, value in _HINTS.items() if value is table.hints)
    setup = write_text("\n".join((f"{table.language}\t{hints}", *seats, table.secret)))
    guesses = write_moves(table.guesses)
    body = ".".join((table.round_start, table.round_moves, guesses, *table.log[1:], setup))
    return f"{_VERSION}.{_checksum(body)}.{body}"


def read_table(text: str, kind: type[Kind]) -> Kind:
    if not isinstance(text, str):
        raise TypeError(f"table must be a str, not {type(text).__name__}")
    # A file or a database column may have added a line end or padding.
    version, _, rest = text.strip().partition(".")
    if version not in _READABLE or not rest.isascii():
        raise impossible_table("is not a table string that this release can read")
    checksum, _, body = rest.partition(".")
    if checksum != _checksum(body):
        raise impossible_table("has been cut short or altered")
    with reading_a_table():
        # Any parts too many stay in one piece, which is then an argument too many.
        return _table_in(kind, *body.split(".", _PARTS))


def _table_in(
    kind: type[Kind],
    round_start: str,
    said: str,
    guessed: str,
    first: str,
    last_called: str,
    rounds: str,
    setup: str,
) -> Kind:
    head, *lines = read_text(setup).split("\n")
    language, _, hints = head.partition("\t")
    seat_count = len(read_state(round_start, None).dice_counts)
    secret = "\n".join(lines[seat_count:])
    if len(secret) < MIN_SECRET or hints not in _HINTS:
        raise ValueError("these are not this game's seats")
    seats = tuple(
        [Seat(*[each or None for each in line.split("\t")]) for line in lines[:seat_count]]
    )
    moves, log = read_moves(said), Log(game_id_of(secret), first, last_called, rounds)
    log.check_size()
    state = read_state(round_start, log.game_id)
    if moves:
        state = play(state, moves).state
    if state.record is None or len(state.record.history) != len(moves):
        raise ValueError("these are not the moves of one round")
    guesses = tuple(read_moves(guessed, MAX_SEATS))
    return kind(
        secret, seats, language_of(language), _HINTS[hints], state, round_start, said, log, guesses
    )


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
