"""A whole game for several devices. The service rolls the dice, and the host keeps one string."""

from collections.abc import Sequence
from dataclasses import dataclass

import cachito_tables
from cachito_bots import LEVELS
from cachito_rules import MAX_ROUND, MAX_SEATS, MIN_SEATS
from cachito_tables import MAX_SECRET, MAX_TOLD_MOVES, MIN_SECRET, NOBODY, TableMove

from ..contract.fields import Boolean, Choice, Integer, List, Nested, Text
from ..contract.languages import LANGUAGE_TAGS, LONGEST_HEADER, language_named
from ..contract.limits import MAX_BODY_BYTES
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import RequestSchema
from ..schemas import common, narration
from ..schemas.common import BidSchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from ..schemas.states import A_CALL_NAMES_NO_BID, action_among, identifier, move_action
from ..schemas.table_views import TableReply, TableReplySchema, as_reply
from .examples import tables as examples

resource = Resource(
    "Tables", "A game with its dice, secrets, computers and words. You keep one string."
)

_IMPOSSIBLE_TABLE = {"impossible_table": "`table` is cut short, altered, or not a table."}
_NO_SUCH_SEAT = {"no_such_seat": "`seat` is not at the table."}
_NO_PERSON = {"seat_is_a_computer": "`seat` is not a person's."}


def _table() -> Text:
    return Text(0, MAX_BODY_BYTES, "The `table` of the last reply, unchanged.")


def _language(use: str) -> Text:
    field = Text(
        0, LONGEST_HEADER, f"As in `Accept-Language`, such as `es-PE`. {use}", optional=True
    )
    # `language_named` holds a request to it.
    field.metadata = {**field.metadata, "pattern": LANGUAGE_TAGS}
    return field


class TableSeatSchema(RequestSchema):
    """Who sits in a seat."""

    name = narration.name("What the words call it. Absent: its number.", optional=True)
    language = _language("Absent, or with no words in it: the table's.")
    computer = common.player_level("For a computer player: how well it plays. Absent: a person.")


@dataclass(frozen=True, slots=True)
class TableSeat:
    name: str | None = None
    language: str = ""
    computer: str | None = None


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


@dataclass(frozen=True, kw_only=True)
class OpenTableRequest(RulesChoice):
    seats: Sequence[TableSeat]
    starter: int = 0
    secret: str | None = None
    hints: bool | None = None


class TableMoveSchema(RequestSchema):
    """A move as a player sends it. It names no seat and no cups, so a host can pass it on."""

    conditions = {  # noqa: RUF012
        "if": action_among("forfeit"),
        "then": {},
        "else": {
            "required": ["turn_id"],
            "properties": {"turn_id": {"type": "string"}},
            **A_CALL_NAMES_NO_BID,
        },
    }

    action = move_action()
    bid = Nested(BidSchema, "Needed by `bid`.", optional=True)
    show = common.show("On a bid: the faces that it newly lays open. The seat must hold them.")
    reverse = Boolean("On an opening bid: send this round down the seats.", optional=True)
    turn_id = identifier(
        "The `id` of the turn that the player saw, by which a move that is late, repeated or "
        "meant for another table is refused. Needed by all but `forfeit`."
    )


class ActRequestSchema(RequestSchema):
    """A table alone, for a computer, or with a `seat` and its `move`, `text` or `timeout`."""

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


@dataclass(frozen=True, slots=True)
class ActRequest:
    table: str
    seat: int | None = None
    move: TableMove | None = None
    text: str | None = None
    timeout: str | None = None
    turn_id: str | None = None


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


@dataclass(frozen=True, slots=True)
class ViewTableRequest:
    table: str
    seat: int | None = None
    since: int | None = None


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


@dataclass(frozen=True, slots=True)
class ChangeSeatRequest:
    table: str
    seat: int
    name: str | None = None
    language: str | None = None
    computer: str | None = None


@resource.post(
    "/v1/tables/open",
    "openTable",
    OpenTableRequestSchema,
    TableReplySchema,
    examples=examples.OPEN,
    conflicts=Conflicts({"no_such_seat": "`starter` is not at the table."}, examples.OPEN_CONFLICT),
)
def open_table(request: OpenTableRequest, language: str) -> TableReply:
    """Open a table

    It seats the players and rolls the first round. Keep `table` to yourself, and send each person
    their own view. `Accept-Language` is the language of `public`, and of each seat that has none.
    """
    seats = [
        cachito_tables.Seat(
            each.name, language_named(each.language, "seats", at, "language"), each.computer
        )
        for at, each in enumerate(request.seats)
    ]
    opened = cachito_tables.open_table(
        seats,
        request.ruleset,
        house_rules=request.house_rules,
        starter=request.starter,
        secret=request.secret,
        language=language,
        hints=request.hints,
    )
    return as_reply(opened)


@resource.post(
    "/v1/tables/act",
    "actAtTable",
    ActRequestSchema,
    TableReplySchema,
    examples=examples.ACT,
    conflicts=Conflicts(
        {
            "malformed_move": "`seat` does not come with exactly one of `move`, `text` and "
            "`timeout`; `turn_id` is not beside `text`; or, found last, `move` lacks a field or "
            "has one too many for its action.",
            **_IMPOSSIBLE_TABLE,
            "no_computer_to_move": "there is no `seat`, and it is not a computer's turn.",
            **_NO_SUCH_SEAT,
            **_NO_PERSON,
        },
        examples.ACT_CONFLICT,
    ),
)
def act_at_table(request: ActRequest) -> TableReply:
    """Act at a table

    It plays one move at most. The same request always gets the same reply, so a retry is safe. An
    older `table` is for nothing else, as it has the same dice. An illegal move is a 200 whose
    `outcome` is `refused`.
    """
    acted = cachito_tables.act(
        request.table,
        request.seat,
        move=request.move,
        text=request.text,
        timeout=request.timeout,
        turn_id=request.turn_id,
    )
    return as_reply(acted, request.seat)


@resource.post(
    "/v1/tables/view",
    "viewTable",
    ViewTableRequestSchema,
    TableReplySchema,
    examples=examples.VIEW,
    conflicts=Conflicts(
        _IMPOSSIBLE_TABLE
        | _NO_SUCH_SEAT
        | _NO_PERSON
        | {"no_such_move": "`since` is above `moves_played`."},
        examples.VIEW_CONFLICT,
    ),
)
def view_table(request: ViewTableRequest) -> TableReply:
    """Look at a table again

    For a player who comes back. It changes nothing. Each move is told as `tables/act` told it, in
    the seat's present language.
    """
    return as_reply(cachito_tables.view_table(request.table, request.seat, since=request.since))


@resource.post(
    "/v1/tables/seat",
    "changeSeat",
    ChangeSeatRequestSchema,
    TableReplySchema,
    examples=examples.SEAT,
    conflicts=Conflicts(_IMPOSSIBLE_TABLE | _NO_SUCH_SEAT, examples.SEAT_CONFLICT),
)
def change_seat(request: ChangeSeatRequest) -> TableReply:
    """Change who sits in a seat

    Hand it to a computer or to a person, or change its name or language. It works at any moment,
    and changes no die, no state and no turn's `id`. Whoever takes a seat is told its cup.
    """
    tags = request.language
    changed = cachito_tables.change_seat(
        request.table,
        request.seat,
        name=request.name,
        language=tags and (language_named(tags, "language") or ""),
        computer=request.computer,
    )
    return as_reply(changed)
