"""The reply that all the routes for tables share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from marshmallow import fields

import cachito_tables
from cachito_rules import GameState

from ..contract.fields import reply
from ..contract.schemas import ReplySchema
from . import common
from .narration import EventSchema, TermsSchema
from .resolutions import ResolutionSchema, WordedResolution, worded
from .states import GameStateSchema, MoveSchema, SentMove, TurnSchema, as_sent
from .verdicts import ViolationSchema, WordedViolation, verdict


class SeatInViewSchema(ReplySchema):
    """Who sits in a seat."""

    name = fields.String(**reply("As the narration has it."))
    computer = fields.String(**reply("Its level, while a computer plays it.", optional=True))


class SeatViewSchema(ReplySchema):
    """All that one seat may know. It can be sent whole to that seat."""

    repeated = ("state", "resolutions", "terms")

    seat = fields.Integer(**reply("Whose view it is. Absent in the public one.", optional=True))
    cup = common.integers(
        "Its own dice in order, shown ones included. Absent once it is out, or the game is over.",
        optional=True,
    )
    actions = fields.List(
        fields.String(), **reply("What this seat may do now, as the `action` of a move.")
    )
    events = fields.List(
        fields.Nested(EventSchema),
        **reply('What happened, in the language of this seat, which is called "you".'),
    )
    prompt = fields.String(
        **reply("Whose turn it is, and what may be done. Absent with a `winner`.", optional=True)
    )
    state = fields.Nested(GameStateSchema, **reply("Where the game stands, with its record."))
    turn = fields.Nested(TurnSchema, **reply("Absent once there is a `winner`.", optional=True))
    resolutions = fields.List(
        fields.Nested(ResolutionSchema),
        **reply("One for each call that `events` tell."),
    )
    winner = fields.Integer(**reply("A seat in first place, once the game is over.", optional=True))
    seal = fields.String(**reply("The SHA-256 of the table's secret, in hex."))
    secret = fields.String(
        **reply("Once the game is over: the secret, by which to check the dice.", optional=True)
    )
    seats = fields.List(fields.Nested(SeatInViewSchema), **reply("Every seat, in order."))
    language = fields.String(**reply("The language that this view is worded in, such as `es`."))
    terms = fields.Nested(TermsSchema, **reply("This table's words, for buttons.", optional=True))
    moves_played = fields.Integer(**reply("How many moves the game has had."))
    told_to = fields.Integer(
        **reply(
            "From `tables/view`: the last move that `events` tell. While it is under "
            "`moves_played`, ask again with it as `since`.",
            optional=True,
        )
    )


@dataclass(frozen=True)
class SeatView(cachito_tables.View):
    resolutions: tuple[WordedResolution, ...]


class ReplaySchema(ReplySchema):
    """A finished game, as a request for `games/play`."""

    state = fields.Nested(GameStateSchema, **reply("The state that began the first round here."))
    moves = fields.List(
        fields.Nested(MoveSchema),
        **reply(
            f"The last {cachito_tables.MAX_REMEMBERED_MOVES:,} moves at most, in whole rounds. "
            "Each call has its cups."
        ),
    )


@dataclass(frozen=True, slots=True)
class Replay:
    state: GameState
    moves: Sequence[SentMove]


class TableReplySchema(ReplySchema):
    """The table to keep, and what to show to whom."""

    table = fields.String(
        **reply("For the host alone, as it holds every cup. Send it with the next call.")
    )
    views = fields.List(
        fields.Nested(SeatViewSchema), **reply("One for each seat that is a person, in seat order.")
    )
    public = fields.Nested(
        SeatViewSchema, **reply("The view of someone with no seat: a group chat, or a spectator.")
    )
    computer_to_move = fields.Boolean(
        **reply("If true, call `tables/act` with only the table, after any pause that you like.")
    )
    outcome = fields.String(
        **reply(
            "From `tables/act`: `played`, `refused`, `unclear`, `answered` or `ignored`. Unless "
            "it is `played`, only the sender's view can have events. From `tables/seat`: "
            "`changed`. More may come.",
            optional=True,
        )
    )
    violation = fields.Nested(
        ViolationSchema, **reply("With `refused`, in the sender's language.", optional=True)
    )
    replay = fields.Nested(ReplaySchema, **reply("Once the game is over.", optional=True))


@dataclass(frozen=True, slots=True)
class TableReply:
    table: str
    views: Sequence[SeatView]
    public: SeatView
    computer_to_move: bool
    outcome: str | None
    violation: WordedViolation | None
    replay: Replay | None


def as_reply(given: cachito_tables.TableReply, sender: int | None = None) -> TableReply:
    violation = None
    if given.violation:
        [view] = (each for each in given.views if each.seat == sender)
        violation = verdict(given.violation, view.language, view.state.ruleset).violation
    game = given.replay
    replay = Replay(game.state, list(map(as_sent, game.moves))) if game else None
    *views, public = _with_worded_resolutions([*given.views, given.public])
    return TableReply(
        given.table, views, public, given.computer_to_move, given.outcome, violation, replay
    )


def _with_worded_resolutions(views: list[cachito_tables.View]) -> list[SeatView]:
    if ended := views[0].resolutions:
        by_language = {
            language: tuple([worded(each, language, views[0].state.ruleset) for each in ended])
            for language in {view.language for view in views}
        }
        views = [replace(view, resolutions=by_language[view.language]) for view in views]
    return cast(list[SeatView], views)
