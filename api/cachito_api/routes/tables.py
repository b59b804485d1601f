"""A whole game for several devices. The service rolls the dice, and the host keeps one string."""

from typing import cast

import cachito_tables

from ..contract.languages import language_named
from ..contract.operations import Conflicts, Resource
from ..schemas.reviews import Review, ReviewSchema
from ..schemas.table_requests import (
    ActRequest,
    ActRequestSchema,
    ChangeSeatRequest,
    ChangeSeatRequestSchema,
    OpenTableRequest,
    OpenTableRequestSchema,
    ReviewTableRequest,
    ReviewTableRequestSchema,
    ViewTableRequest,
    ViewTableRequestSchema,
)
from ..schemas.table_views import TableReply, TableReplySchema, as_reply
from .examples import tables as examples

resource = Resource(
    "Tables", "A game with its dice, secrets, computers and words. You keep one string."
)

_IMPOSSIBLE_TABLE = {"impossible_table": "`table` is cut short, altered, or not a table."}
_NO_SUCH_SEAT = {"no_such_seat": "`seat` is not at the table."}
_NO_PERSON = {"seat_is_a_computer": "`seat` is not a person's."}
_NO_CLOCK = {"table_has_no_clock": "`away` is true at a table with no `clock`."}
_NOBODY_AWAY = {"seat_is_a_computer": "`away` is true for a computer."}


@resource.post(
    "/v1/tables/open",
    "openTable",
    OpenTableRequestSchema,
    TableReplySchema,
    examples=examples.OPEN,
    conflicts=Conflicts(
        _NO_CLOCK | _NOBODY_AWAY | {"no_such_seat": "`starter` is not at the table."},
        examples.OPEN_CONFLICT,
    ),
)
def open_table(request: OpenTableRequest, language: str) -> TableReply:
    """Open a table

    It seats the players and rolls the first round. Keep `table` to yourself, and send each person
    their own view. `Accept-Language` is the language of `public`, and of each seat that has none.
    """
    seats = [
        cachito_tables.Seat(
            each.name,
            language_named(each.language, "seats", at, "language"),
            each.computer,
            each.away,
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
        clock=request.clock,
        now=request.now,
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
            "no_computer_to_move": "there is no `seat` and no clock, and it is a person's turn.",
            **_NO_SUCH_SEAT,
            **_NO_PERSON,
        },
        examples.ACT_CONFLICT,
    ),
)
def act_at_table(request: ActRequest) -> TableReply:
    """Act at a table

    It plays one move at most. With only the `table`, it does what is due: a computer's move or,
    with a clock, a timeout. Send one table's calls one at a time, each with the latest string, as
    an older one brings back cups that were lifted. An illegal move is a 200 whose `outcome` is
    `refused`.
    """
    acted = cachito_tables.act(
        request.table,
        request.seat,
        move=request.move,
        text=request.text,
        timeout=request.timeout,
        turn_id=request.turn_id,
        now=request.now,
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

    For a player who comes back. It changes nothing. Each move and change of seat is told as it
    was at the time, in the seat's present language.
    """
    told = cachito_tables.view_table(
        request.table, request.seat, since=request.since, now=request.now
    )
    return as_reply(told)


@resource.post(
    "/v1/tables/seat",
    "changeSeat",
    ChangeSeatRequestSchema,
    TableReplySchema,
    examples=examples.SEAT,
    conflicts=Conflicts(
        _IMPOSSIBLE_TABLE | _NO_SUCH_SEAT | _NO_CLOCK | _NOBODY_AWAY, examples.SEAT_CONFLICT
    ),
)
def change_seat(request: ChangeSeatRequest) -> TableReply:
    """Change who sits in a seat

    Hand it to a computer or to a person, mark it `away`, or change its name or language. It works
    at any moment, and changes no die, no state and no turn's `id`. Whoever takes a seat is told
    its cup.
    """
    tags = request.language
    changed = cachito_tables.change_seat(
        request.table,
        request.seat,
        name=request.name,
        language=tags and (language_named(tags, "language") or ""),
        computer=request.computer,
        away=request.away,
        now=request.now,
    )
    return as_reply(changed)


@resource.post(
    "/v1/tables/review",
    "reviewTable",
    ReviewTableRequestSchema,
    ReviewSchema,
    examples=examples.REVIEW,
    conflicts=Conflicts(_IMPOSSIBLE_TABLE | _NO_SUCH_SEAT, examples.REVIEW_CONFLICT),
    is_costly=True,
)
def review_table(request: ReviewTableRequest) -> Review:
    """Review one seat's game at a table

    As `games/review`, with the table's names and in the seat's language. It has only the rounds
    that have ended, so it is safe while the game goes on. A very long game is reviewed from its
    latest rounds, and the `summary` says so.
    """
    return cast(Review, cachito_tables.review_table(request.table, request.seat))
