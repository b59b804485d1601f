"""How a request asks to have a game told in words, and what it then gets."""

from dataclasses import replace

from marshmallow import fields

from cachito_rules import MAX_NAME, MAX_SEATS, NAME_CHARACTERS, Narration, Turn

from ..contract.fields import List, Text, reply
from ..contract.schemas import ReplySchema
from . import table

CONFLICTS = {"names_do_not_match": "`names` does not have one for each seat."}


class EventSchema(ReplySchema):
    """Something that a host would say aloud. It gives no hidden die away."""

    kind = fields.String(
        **reply(
            "`round`, `bid`, `paso`, `call`, `reveal`, `loss`, `gain`, `out`, `finished`, "
            "`forfeit` or `winner`. Shedding a die is a `gain`. More may come."
        )
    )
    text = fields.String(**reply("Plain text. Escape it for HTML or Markdown: it holds names."))
    seat = fields.Integer(**reply("Who did it, or whom it befell.", optional=True))
    move_index = fields.Integer(**reply("The move that brought it about.", optional=True))


def names() -> List:
    return List(
        Text(1, MAX_NAME, characters=NAME_CHARACTERS, rule="have no control character"),
        0,
        MAX_SEATS,
        "One for each seat. With these or `viewer`, the reply has `events` and "
        "`turn.prompt`. An empty list is the same as absent.",
        optional=True,
    )


def viewer() -> fields.Integer:
    return table.seat('The seat that the words call "you".', optional=True)


def events() -> fields.List[object]:
    description = "With `names` or `viewer`: what happened, in order."
    return fields.List(fields.Nested(EventSchema), **reply(description, optional=True))


def prompted(turn: Turn | None, narration: Narration | None) -> Turn | None:
    return replace(turn, prompt=narration.prompt) if turn and narration else turn
