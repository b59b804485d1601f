"""The reply that all the routes for tables share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from marshmallow import fields

import cachito_tables
from cachito_rules import GameState

from ..contract.fields import reply
from ..contract.schemas import ReplySchema
from . import common
from .narration import EventSchema, TermsSchema
from .resolutions import ResolutionSchema, WordedResolution
from .states import GameStateSchema, MoveSchema, SentMove, TurnSchema, as_sent
from .verdicts import ViolationSchema, WordedViolation, verdict


class SeatInViewSchema(ReplySchema):
    """Who sits in a seat."""

    name = fields.String(**reply("As the narration has it."))
    computer = fields.String(**reply("Its level, while a computer plays it.", optional=True))
    away = fields.Boolean(
        **reply("True while a computer moves for a person who is not there.", optional=True)
    )


def _seconds(description: str, *, optional: bool = False) -> fields.Float:
    return fields.Float(**reply(description, format="double", optional=optional))


class TurnClockSchema(ReplySchema):
    """The time of the person who is to move."""

    turn_seconds = _seconds("The time for a whole turn.")
    seconds_left = _seconds("When this view was made. It includes what remains of a reveal.")


class LastRoundSchema(ReplySchema):
    """The round that ended last."""

    repeated = ("resolution",)

    resolution = fields.Nested(ResolutionSchema, **reply("How it ended."))
    events = fields.List(
        fields.Nested(EventSchema),
        **reply("Those of the move that ended it, from any timeout to the next round's."),
    )


@dataclass(frozen=True)
class LastRound(cachito_tables.LastRound):
    resolution: WordedResolution


class SeatViewSchema(ReplySchema):
    """All that one seat may know. It can be sent whole to that seat."""

    repeated = ("state", "turn", "resolutions", "seats", "terms")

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
    revision = fields.Integer(
        **reply("It grows with each move and change of seat, so the higher view is the newer.")
    )
    last_round = fields.Nested(
        LastRoundSchema,
        **reply(
            "Until the new round has had one move for each seat still in, or somebody forfeits. "
            "If it ended the game, it stays.",
            optional=True,
        ),
    )
    notices = fields.List(
        fields.Nested(EventSchema),
        **reply("The latest 20 `timeout`, `forfeit` and `seat` events since cups were lifted."),
    )
    clock = fields.Nested(TurnClockSchema, **reply("While a person's time runs.", optional=True))
    reveal_seconds = _seconds("At a table with a clock: how long cups stay lifted.", optional=True)


@dataclass(frozen=True)
class SeatView(cachito_tables.View):
    resolutions: tuple[WordedResolution, ...]
    last_round: LastRound | None = None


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
        **reply(
            "If true, call `tables/act` with only the table: after `wake_in`, or with no clock "
            "after any pause that you like."
        )
    )
    outcome = fields.String(
        **reply(
            "From `tables/act`: `played`, `refused`, `unclear`, `answered`, `ignored`, `waiting`, "
            "or for a `resume`, `changed`. From `tables/seat`: `changed`. More may come.",
            optional=True,
        )
    )
    violation = fields.Nested(
        ViolationSchema, **reply("With `refused`, in the sender's language.", optional=True)
    )
    replay = fields.Nested(ReplaySchema, **reply("Once the game is over.", optional=True))
    wake_in = _seconds(
        "At a table with a clock: call `tables/act` with only the table after this many seconds. "
        "Absent if nothing will be due.",
        optional=True,
    )


@dataclass(frozen=True, slots=True)
class TableReply:
    table: str
    views: Sequence[SeatView]
    public: SeatView
    computer_to_move: bool
    outcome: str | None
    violation: WordedViolation | None
    replay: Replay | None
    wake_in: float | None


def as_reply(given: cachito_tables.TableReply, sender: int | None = None) -> TableReply:
    violation = None
    if given.violation:
        [view] = (each for each in given.views if each.seat == sender)
        violation = verdict(given.violation, view.language, view.state.ruleset).violation
    game = given.replay
    replay = Replay(game.state, list(map(as_sent, game.moves))) if game else None
    # A table has worded each resolution in its views.
    *views, public = cast(list[SeatView], [*given.views, given.public])
    what_it_did = given.computer_to_move, given.outcome, violation
    return TableReply(given.table, views, public, *what_it_did, replay, given.wake_in)
