"""Schemas for a game's state, its moves and its turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

from marshmallow import fields

from cachito_rules import (
    ACTIONS,
    CALL_ACTIONS,
    HISTORY_ACTIONS,
    MAX_BIDS,
    MAX_HISTORY,
    MAX_ROUND,
    MAX_SEATS,
    MAX_TURN_ID,
    TURN_ID_CHARACTERS,
    Bid,
    Move,
)

from ..contract.fields import Boolean, Choice, Integer, List, Nested, Text, reply
from ..contract.schemas import ReplySchema, RequestSchema
from . import common
from .common import BidSchema
from .house_rules import HouseRulesSchema, ruleset_name

IMPOSSIBLE_STATE = {
    "impossible_state": "no seat has dice; a count is above `dice_per_player`; a seat named "
    "is not at the table; the starter or the last bidder is out; `palifico` is set and the "
    "starter does not have one die; `last_bid` is above the table or in a finished game; the "
    "rules need a `record` and there is none; or the `record`, with its history, "
    "standings and lives, disagrees with the rest.",
}
GAME_OVER = {"game_over": "the game has a winner."}


def identifier(description: str) -> Text:
    rule = "have only A-Z, a-z, 0-9, - and _"
    return Text(
        1, MAX_TURN_ID, description, characters=TURN_ID_CHARACTERS, rule=rule, optional=True
    )


class HistoryEntrySchema(RequestSchema):
    """A bid, a paso or a double in a round's history."""

    action = Choice("HistoryAction", HISTORY_ACTIONS, "What the seat did.")
    seat = common.seat("The seat that did it.")
    bid = Nested(BidSchema, "With `bid`.", optional=True)
    reverse = Boolean("True if this opening bid sent the round down the seats.", optional=True)
    show = common.show("The faces that this bid laid open, in order.")


class StandingSchema(RequestSchema):
    """Where a seat finished."""

    seat = common.seat("The seat.")
    place = Integer(1, MAX_SEATS, "1 plus the seats that did better. The winner's place is 1.")


class GameRecordSchema(RequestSchema):
    """What has been said in this round, and who has gone out."""

    history = List(
        Nested(HistoryEntrySchema),
        0,
        MAX_HISTORY,
        f"This round's moves, in order. After {MAX_BIDS:,} bids the next seat must call.",
    )
    standings = List(
        Nested(StandingSchema),
        0,
        MAX_SEATS,
        "Each seat that is out or has finished, and at the end every seat, by place and then seat. "
        "Seats that leave together share a place.",
    )
    lives = common.lives("each seat's lives.")


class LastBidSchema(RequestSchema):
    """The bid that stands, and who made it."""

    seat = common.seat("The seat that made it.")
    bid = Nested(BidSchema, "The bid.")


class GameStateSchema(RequestSchema):
    """Where a game stands. Store it, and send it back unchanged: later releases will accept it.

    It holds no dice values, so every player may see it. It is not signed, so do not take it
    from a player.
    """

    ruleset = ruleset_name()
    house_rules = Nested(HouseRulesSchema, "The options that override the ruleset's.")
    dice_counts = common.dice_counts("For each seat, the dice that it has.")
    played_with_one_die = common.seats("The seats that have finished a round holding one die.")
    round = Integer(1, MAX_ROUND, "Goes up by one whenever a new round starts: time to roll.")
    palifico = Boolean("Whether this round is palifico.")
    starter = common.seat(
        "The seat that opens this round. In a finished game, the one that still has dice."
    )
    last_bid = Nested(LastBidSchema, "Absent before a round's first bid.", optional=True)
    record = Nested(
        GameRecordSchema,
        "Absent if the game was started with `keep_record: false`, and its rules need none.",
        optional=True,
    )
    game_id = identifier("Only at a table. It makes each turn's `id` that table's own.")


def move_action() -> Choice:
    return Choice(
        "MoveAction",
        ACTIONS,
        "`bid` opens or raises, and `paso` passes the turn. `dudo` and `calza` end the round. "
        "Where there is `doubling`, `double` doubts a bid at twice the stakes, and is answered by "
        "`accept` or `concede`, which count as calls, or by another `double`. "
        "`forfeit` takes any seat out of the game at any time: the round is void, and the seat "
        "after it starts an ordinary one.",
    )


def action_among(*actions: str) -> dict[str, object]:
    return {"properties": {"action": {"enum": list(actions)}}}


A_CALL_NAMES_NO_BID = {
    "if": action_among(*CALL_ACTIONS),
    "then": {"properties": {"bid": {"not": {"type": "object"}}}},
}


class MoveSchema(RequestSchema):
    """Something that a seat does."""

    conditions = MappingProxyType({"action": A_CALL_NAMES_NO_BID})

    action = move_action()
    seat = common.seat("The seat that moves.")
    bid = Nested(BidSchema, "Needed by `bid`.", optional=True)
    cups = common.cups(
        "On a call: the faces under each seat's cup, unless the request's `cups` give them. An "
        "empty list is the same as absent.",
        optional=True,
    )
    reverse = Boolean(
        "On an opening bid: send this round down the seats. False is the same as absent.",
        optional=True,
    )
    turn_id = identifier(
        "The `id` of the turn that the player saw. With it, a late or repeated move is refused."
    )
    show = common.show(
        "On a bid: the faces that it newly lays open, in any order. The request's `cups` must "
        "hold them. Then roll that seat's other hidden dice again."
    )
    stand_in = Boolean(
        "In a table's `replay`: true if a computer made it for a person. `games/play` ignores "
        "that, and a review leaves the move out.",
        optional=True,
    )
    cup_before = common.show(
        "With a `show`: the seat's whole cup before it rolled again, for a review and for "
        "`hindsight`. A table's `replay` has it."
    )


@dataclass(frozen=True, slots=True)
class SentMove:
    """A `Move` in a reply, which leaves out a `reverse` that is false."""

    action: str
    seat: int
    bid: Bid | None
    cups: Sequence[Sequence[int]] | None
    reverse: bool | None
    turn_id: str | None
    show: Sequence[int] | None
    stand_in: bool | None
    cup_before: Sequence[int] | None


def as_sent(move: Move) -> SentMove:
    said = move.action, move.seat, move.bid, move.cups, move.reverse or None
    return SentMove(*said, move.turn_id, move.show, move.stand_in, move.cup_before)


class TurnSchema(ReplySchema):
    """What may happen next."""

    seat = fields.Integer(**reply("The seat whose turn it is to bid, or to answer a double."))
    raises = common.raises()
    dudo_seats = common.integers("The seats that may call dudo now.")
    calza_seats = common.integers("The seats that may call calza now.")
    may_paso = fields.Boolean(**reply("Whether the seat whose turn it is may pass."))
    may_reverse = fields.Boolean(**reply("Whether its bid may carry `reverse`."))
    wild_faces = common.integers("The faces that are wild now for a wild bid, siciliana aside.")
    id = fields.String(
        **reply(
            "Send it as a move's `turn_id`. No two turns of a game share one, unless it was "
            "started with `keep_record: false` and their states are equal."
        )
    )
    siciliana = fields.Boolean(**reply("Whether a dudo now would be a siciliana."))
    zhai_raises = common.zhai_raises()
    may_show = fields.Boolean(
        **reply("At a table that shows dice: whether its bid may carry `show`.", optional=True)
    )
    shown = fields.List(
        fields.List(fields.Integer()),
        **reply("At a table that shows dice: each seat's open dice, in order.", optional=True),
    )
    prompt = fields.String(
        **reply(
            "With `names` or `viewer`: whose turn it is, what stands, what is wild, and what they "
            "may do. At a table, the view has it instead.",
            optional=True,
        )
    )
    double_seats = common.integers("With `doubling`: the seats that may double now.", optional=True)
    stakes = fields.Integer(
        **reply("With `doubling`: 1, 2, 4 or 8. Above 1, `seat` must answer.", optional=True)
    )
