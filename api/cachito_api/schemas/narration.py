"""How a request asks to have a game told in words, and what it then gets."""

from marshmallow import fields

from cachito_rules import MAX_NAME, MAX_SEATS, NAME_CHARACTERS

from ..contract.fields import List, Text, reply
from ..contract.schemas import ReplySchema
from . import common

CONFLICTS = {"names_do_not_match": "`names` does not have one for each seat."}


class EventSchema(ReplySchema):
    """Something that a host would say aloud. Unless it is `private`, it gives no die away."""

    kind = fields.String(
        **reply(
            "`round`, `bid`, `paso`, `double`, `call`, `reveal`, `loss`, `gain`, `out`, "
            "`finished`, `forfeit` or `winner`; and at a table `cup`, `timeout`, `standings`, "
            "`seat` or `answer`. Shedding a die is a `gain`. More may come."
        )
    )
    text = fields.String(**reply("Plain text. Escape it for HTML or Markdown: it holds names."))
    seat = fields.Integer(**reply("The seat that it is about.", optional=True))
    move_index = fields.Integer(**reply("The move that brought it about.", optional=True))
    private = fields.Boolean(
        **reply(
            "Only at a table: true if it gives a cup away. Show it to that seat alone.",
            optional=True,
        )
    )
    move_number = fields.Integer(
        **reply(
            "At a table: the move that it tells of, from 1. The opening has 0, and an answer or a "
            "change of seat has `moves_played`.",
            optional=True,
        )
    )
    already_played = fields.Boolean(
        **reply(
            "At a table: true if a move was refused only because it had arrived before. Show no "
            "fault for it.",
            optional=True,
        )
    )


def name(description: str = "", *, optional: bool = False) -> Text:
    rule = "have no control character"
    return Text(1, MAX_NAME, description, characters=NAME_CHARACTERS, rule=rule, optional=optional)


def names() -> List:
    return List(
        name(),
        0,
        MAX_SEATS,
        "One for each seat. With these or `viewer`, the reply has `events` and "
        "`turn.prompt`. An empty list is the same as absent.",
        optional=True,
    )


def viewer() -> fields.Integer:
    return common.seat('The seat that the words call "you".', optional=True)


def events() -> fields.List[object]:
    description = "With `names` or `viewer`: what happened, in order."
    return fields.List(fields.Nested(EventSchema), **reply(description, optional=True))


class TermsSchema(ReplySchema):
    """What this table calls things, for buttons."""

    dudo = fields.String(**reply("Doubting a bid."))
    calza = fields.String(**reply("Calling a bid exact."))
    paso = fields.String(**reply("Passing."))
    zhai = fields.String(**reply("A bid with no wilds."))
    palifico = fields.String(**reply("The round after a player drops to one die."))
    faces = fields.List(fields.String(), **reply("Each face, from 1 upward."))
    review = fields.String(**reply("Asking for a review of one's game.", optional=True))
    double = fields.String(**reply("Doubling the stakes.", optional=True))
    accept = fields.String(**reply("Accepting a double.", optional=True))
    concede = fields.String(**reply("Giving the round up.", optional=True))
    redouble = fields.String(**reply("A `double` in answer to a double.", optional=True))
