"""What the routes for tables are sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from cachito_bots import LEVELS
from cachito_rules import MAX_ROUND, MAX_SEATS, MIN_SEATS
from cachito_tables import (
    MAX_NOW,
    MAX_PAUSE_SECONDS,
    MAX_SECRET,
    MAX_TIMEOUTS_UNTIL_AWAY,
    MAX_TOLD_MOVES,
    MAX_TURN_SECONDS,
    MIN_SECRET,
    NOBODY,
    TABLE_ACTIONS,
    Clock,
    TableMove,
)

from ..contract.fields import Boolean, Choice, Integer, List, Nested, Number, Text
from ..contract.languages import LANGUAGE_TAGS, LONGEST_HEADER
from ..contract.limits import MAX_BODY_BYTES
from ..contract.schemas import RequestSchema
from . import common, narration
from .common import BidSchema
from .house_rules import RulesChoice, RulesChoiceSchema
from .states import A_CALL_NAMES_NO_BID, action_among, identifier


def _table() -> Text:
    return Text(0, MAX_BODY_BYTES, "The `table` of the last reply, unchanged.")


def _language(use: str) -> Text:
    field = Text(
        0, LONGEST_HEADER, f"As in `Accept-Language`, such as `es-PE`. {use}", optional=True
    )
    # `language_named` holds a request to it.
    field.metadata = {**field.metadata, "pattern": LANGUAGE_TAGS}
    return field


def _now() -> Number:
    return Number(
        0,
        MAX_NOW,
        "Unix time in seconds, for a table with a `clock`. Absent: the service's own time.",
        if_too_large="It looks like milliseconds: divide it by 1000.",
        optional=True,
    )


def _away(absent: str) -> Boolean:
    use = "At a table with a `clock`: whether a computer moves for this person until they come."
    return Boolean(f"{use} {absent}".strip(), optional=True)


class TableClockSchema(RequestSchema):
    """How long each thing may take. With it, every reply says when to call next."""

    turn_seconds = Number(
        1, MAX_TURN_SECONDS, "A person's time for a turn. Absent: no limit.", optional=True
    )
    reveal_seconds = Number(
        0,
        MAX_PAUSE_SECONDS,
        "After cups are lifted, no time runs and no computer moves for this long. Absent: 6.",
        optional=True,
    )
    computer_seconds = Number(
        0, MAX_PAUSE_SECONDS, "The pause before a computer's move. Absent: 1.5.", optional=True
    )
    timeouts_until_away = Integer(
        1,
        MAX_TIMEOUTS_UNTIL_AWAY,
        "After this many with no move of their own between, a person is `away`. Absent: 2.",
        optional=True,
    )


class TableSeatSchema(RequestSchema):
    """Who sits in a seat."""

    name = narration.name("What the words call it. Absent: its number.", optional=True)
    language = _language("Absent, or with no words in it: the table's.")
    computer = common.player_level("For a computer player: how well it plays. Absent: a person.")
    away = _away("Absent: false.")


@dataclass(frozen=True, slots=True)
class TableSeat:
    name: str | None = None
    language: str = ""
    computer: str | None = None
    away: bool = False


class OpenTableRequestSchema(RulesChoiceSchema):
    """Who plays, and by which rules."""

    seats = List(Nested(TableSeatSchema), MIN_SEATS, MAX_SEATS, "In playing order.")
    starter = common.seat("The seat that opens the first round. Absent: 0.", optional=True)
    secret = Text(
        MIN_SECRET,
        MAX_SECRET,
        f"All the dice follow from it, so give one only to repeat a game. At most {MAX_SECRET} "
        "bytes of UTF-8. Absent: a fresh one.",
        advice="Leave it out, and the table gets a fresh one.",
        optional=True,
    )
    hints = Boolean(
        "Whether a player may ask the computer what to play. Absent: only where one person plays.",
        optional=True,
    )
    clock = Nested(TableClockSchema, "Absent: the host keeps the time.", optional=True)
    now = _now()


@dataclass(frozen=True, kw_only=True)
class OpenTableRequest(RulesChoice):
    seats: Sequence[TableSeat]
    starter: int = 0
    secret: str | None = None
    hints: bool | None = None
    clock: Clock | None = None
    now: float | None = None


_MOST_MOVES_NEED_A_TURN_ID = {
    "if": action_among("forfeit", "resume"),
    "then": {},
    "else": {
        "required": ["turn_id"],
        "properties": {"turn_id": {"type": "string"}},
        **A_CALL_NAMES_NO_BID,
    },
}


class TableMoveSchema(RequestSchema):
    """A move as a player sends it. It names no seat and no cups, so a host can pass it on."""

    conditions = MappingProxyType({"action": _MOST_MOVES_NEED_A_TURN_ID})

    action = Choice(
        "TableAction",
        TABLE_ACTIONS,
        "Any action of a `Move`, or `resume`, which only brings back a player who is `away`.",
    )
    bid = Nested(BidSchema, "Needed by `bid`.", optional=True)
    show = common.show("On a bid: the faces that it newly lays open. The seat must hold them.")
    reverse = Boolean("On an opening bid: send this round down the seats.", optional=True)
    turn_id = identifier(
        "The `id` of the turn that the player saw, by which a move that is late, repeated or "
        "meant for another table is refused. Needed by all but `forfeit` and `resume`."
    )


class ActRequestSchema(RequestSchema):
    """A table alone, for what is due, or with a `seat` and its `move`, `text` or `timeout`."""

    table = _table()
    seat = common.seat("The person who acts. Never take it from the player.", optional=True)
    move = Nested(TableMoveSchema, "What the player tapped.", optional=True)
    text = Text(
        0,
        MAX_BODY_BYTES,
        "Any chat message, at any time. With no `seat`, it is an onlooker's.",
        optional=True,
    )
    timeout = identifier(
        "The `id` of the turn that ran out. A computer then moves once for the seat."
    )
    turn_id = identifier(
        "With `text`: the `id` of the turn that its writer saw. If that has passed, a move or a "
        '"yes" in the text is refused.'
    )
    now = _now()


@dataclass(frozen=True, slots=True)
class ActRequest:
    table: str
    seat: int | None = None
    move: TableMove | None = None
    text: str | None = None
    timeout: str | None = None
    turn_id: str | None = None
    now: float | None = None


class ViewTableRequestSchema(RequestSchema):
    """The table to look at."""

    table = _table()
    seat = common.seat("The one person to give a view to. Absent: each.", optional=True)
    since = Integer(
        0,
        MAX_ROUND,
        f"Tell up to {MAX_TOLD_MOVES} moves after this number, and with 0 the opening too. Absent: "
        "the last call, and what came after it.",
        optional=True,
    )
    now = _now()


@dataclass(frozen=True, slots=True)
class ViewTableRequest:
    table: str
    seat: int | None = None
    since: int | None = None
    now: float | None = None


class ReviewTableRequestSchema(RequestSchema):
    """A table, and the seat to review."""

    table = _table()
    seat = common.seat("The seat to review. Send the reply to its player alone.")


@dataclass(frozen=True, slots=True)
class ReviewTableRequest:
    table: str
    seat: int


class ChangeSeatRequestSchema(RequestSchema):
    """A seat, and what is to change. What is absent stays as it is."""

    table = _table()
    seat = common.seat("The seat to change.")
    name = narration.name("What the words call it.", optional=True)
    language = _language("With no words in it: the table's.")
    computer = Choice(
        "SeatComputer",
        (*LEVELS, NOBODY),
        "The level of the computer that plays it from now on, or `nobody` for a person.",
        optional=True,
    )
    away = _away("")
    now = _now()


@dataclass(frozen=True, slots=True)
class ChangeSeatRequest:
    table: str
    seat: int
    name: str | None = None
    language: str | None = None
    computer: str | None = None
    away: bool | None = None
    now: float | None = None
