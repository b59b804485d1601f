"""The table string. Hosts store it, so every version of it must stay readable.

Its parts are joined by dots: the version, a checksum of the rest, the state that began the round,
the round's moves, the guesses, the three parts of the log, and the seats with the secret. What is
secret comes last, so that an error which quotes the start of a misplaced string gives nothing away.
"""

from zlib import crc32

from cachito_rules import MAX_SEATS, language_of, play

from .dice import MIN_SECRET, game_id_of
from .encoding import impossible_table, read_state, read_text, reading_a_table, write_text
from .log import Log
from .notation import read_moves, write_moves
from .table import Seat, Table

_VERSION = "table2"
# Each is the one before with more that it may hold, so one reader serves all.
_READABLE = ("table1", _VERSION)
_HINTS = {"": None, "hints": True, "no hints": False}
_PARTS = 7


def write_table(table: Table) -> str:
    seats = (
        "\t".join((each.name or "", each.language or "", each.computer or ""))
        for each in table.seats
    )
    [hints] = (text for text, value in _HINTS.items() if value is table.hints)
    setup = write_text("\n".join((f"{table.language}\t{hints}", *seats, table.secret)))
    guesses = write_moves(table.guesses)
    body = ".".join((table.round_start, table.round_moves, guesses, *table.log[1:], setup))
    return f"{_VERSION}.{_checksum(body)}.{body}"


def read_table(text: str) -> Table:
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
        return _table_in(*body.split(".", _PARTS))


def _table_in(
    round_start: str, said: str, guessed: str, first: str, last_called: str, rounds: str, setup: str
) -> Table:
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
    return Table(
        secret, seats, language_of(language), _HINTS[hints], state, round_start, said, log, guesses
    )


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
