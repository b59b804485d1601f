"""Moves as people type or say them."""

from dataclasses import dataclass

from marshmallow import fields

import cachito_rules
from cachito_rules import MAX_TEXT, GameState

from ..contract.fields import Nested, Text, reply
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema, RequestSchema
from ..schemas import common
from ..schemas.states import (
    GAME_OVER,
    IMPOSSIBLE_STATE,
    GameStateSchema,
    MoveSchema,
    SentMove,
    as_sent,
)
from .examples import typed_moves as examples

resource = Resource("Moves", "Moves as people type or say them, for chat and voice.")


class ParseRequestSchema(RequestSchema):
    """What a player typed."""

    state = Nested(GameStateSchema, "The state that the service last returned.")
    text = Text(0, MAX_TEXT, "Such as `3 4`, `tres cuatros`, `三个四` or `Liar!`.")
    seat = common.seat("Who typed it. Absent: the seat to move.", optional=True)


@dataclass(frozen=True, slots=True)
class ParseRequest:
    state: GameState
    text: str
    seat: int | None = None


class ReadingSchema(ReplySchema):
    """What a text was taken for."""

    understood = fields.Boolean(**reply("True if there is a `move`."))
    move = fields.Nested(
        MoveSchema,
        **reply("Send it to `games/play` as it is, with the round's `cups`.", optional=True),
    )
    code = fields.String(
        **reply(
            "Without a move: `unclear` if one seems meant, or `not_a_move` for other talk, which "
            "needs no answer. More may come.",
            optional=True,
        )
    )
    message = fields.String(
        **reply("With `code`: a question about the `guess`, or how to say a move.", optional=True)
    )
    guess = fields.Nested(
        MoveSchema,
        **reply("With `unclear`: the move probably meant. Play it on a yes.", optional=True),
    )
    intent = fields.String(
        **reply(
            "With `not_a_move`: `help`, `rules`, `status`, `history`, `hint`, `cup` or `quit`, "
            "if that was asked for. More may come.",
            optional=True,
        )
    )


@dataclass(frozen=True, slots=True)
class Reading:
    understood: bool
    move: SentMove | None
    code: str | None
    message: str | None
    guess: SentMove | None
    intent: str | None


@resource.post(
    "/v1/moves/parse",
    "parseMove",
    ParseRequestSchema,
    ReadingSchema,
    examples=examples.PARSE,
    conflicts=Conflicts(
        IMPOSSIBLE_STATE | GAME_OVER | {"no_such_seat": "`seat` is not at the table."},
        examples.CONFLICT,
    ),
)
def parse_move(request: ParseRequest, language: str) -> Reading:
    """Read a typed move

    It reads every language, whatever `Accept-Language` says. In any doubt it gives no `move`. No
    text is a forfeit. Whether the move is legal is for `games/play` to say.
    """
    read = cachito_rules.parse_move(request.state, request.text, request.seat, language)
    move, guess = (as_sent(each) if each else None for each in (read.move, read.guess))
    return Reading(read.understood, move, read.code, read.message, guess, read.intent)
