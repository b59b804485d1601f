"""Refereeing a whole game, with the caller keeping its state."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

import cachito_rules
from cachito_rules import (
    ACTIONS,
    MAX_ROUND,
    MAX_SEATS,
    MIN_SEATS,
    GameState,
    Move,
    Resolution,
    Turn,
)

from ..contract.fields import Boolean, Choice, Integer, List, Nested, reply
from ..contract.limits import MAX_MOVES
from ..contract.messages import Language
from ..contract.operations import Resource
from ..contract.schemas import ReplySchema, RequestSchema
from . import table
from .calls import ResolutionSchema
from .examples import games as examples
from .house_rules import HouseRulesSchema, RulesChoice, RulesChoiceSchema, ruleset_name
from .table import BidSchema
from .verdicts import Verdict, VerdictSchema, verdict

resource = Resource("Games", "A referee for whole games. You keep the state and roll the dice.")


class LastBidSchema(RequestSchema):
    """The bid that stands, and who made it."""

    seat = table.seat("The seat that made it.")
    bid = Nested(BidSchema, "The bid.")


class GameStateSchema(RequestSchema):
    """Where a game stands. Store it, and send it back unchanged: later releases will accept it.

    It holds no dice values, so every player may see it. It is not signed, so do not take it
    from a player.
    """

    ruleset = ruleset_name()
    house_rules = Nested(HouseRulesSchema, "The options that override the ruleset's.")
    dice_counts = table.dice_counts("For each seat, the dice that it has.")
    played_with_one_die = table.seats("The seats that have finished a round holding one die.")
    round = Integer(1, MAX_ROUND, "Goes up by one whenever a new round starts: time to roll.")
    palifico = Boolean("Whether this round is palifico.")
    starter = table.seat("The seat that opens this round. In a finished game, the winner.")
    last_bid = Nested(LastBidSchema, "Absent before a round's first bid.", optional=True)


class MoveSchema(RequestSchema):
    """Something that a seat does."""

    action = Choice(
        "MoveAction",
        ACTIONS,
        "`bid` opens or raises. `dudo` and `calza` end the round. `forfeit` takes any seat out of "
        "the game at any time: the round is void, and the seat after it starts an ordinary one.",
    )
    seat = table.seat("The seat that moves.")
    bid = Nested(
        BidSchema,
        "Needed by `bid`. A call may name the bid that it challenges, so that a late call cannot "
        "hit a newer bid.",
        optional=True,
    )
    cups = table.cups(
        "Needed by a call: the faces under each seat's cup. An empty list is the same as absent.",
        optional=True,
    )


class TurnSchema(ReplySchema):
    """What may happen next."""

    seat = fields.Integer(**reply("The seat whose turn it is to bid."))
    raises = table.raises()
    dudo_seats = table.integers("The seats that may call dudo now.")
    calza_seats = table.integers("The seats that may call calza now.")


class StartGameRequestSchema(RulesChoiceSchema):
    """The table to set up."""

    players = Integer(MIN_SEATS, MAX_SEATS, "How many seats there are.")
    starter = table.seat("The seat that opens the first round. Absent: 0.", optional=True)


@dataclass(frozen=True, kw_only=True)
class StartGameRequest(RulesChoice):
    players: int
    starter: int = 0


class NewGameSchema(ReplySchema):
    """A game before its first bid."""

    state = fields.Nested(GameStateSchema, **reply("Keep it, and send it with the first move."))
    turn = fields.Nested(TurnSchema, **reply("What may happen next."))


@dataclass(frozen=True, slots=True)
class NewGame:
    state: GameState
    turn: Turn


class PlayRequestSchema(RequestSchema):
    """A state, which also names the rules, and moves to make from it."""

    state = Nested(GameStateSchema, "The state that the service last returned.")
    moves = List(Nested(MoveSchema), 0, MAX_MOVES, "The moves, in order. May be empty.")


@dataclass(frozen=True, slots=True)
class PlayRequest:
    # First, so that a malformed move is reported before an impossible state.
    moves: Sequence[Move]
    state: GameState


class PlayResultSchema(VerdictSchema):
    """Where the moves led."""

    moves_applied = fields.Integer(**reply("How many were legal: the index of an illegal one."))
    state = fields.Nested(GameStateSchema, **reply("The state after the last legal move."))
    turn = fields.Nested(TurnSchema, **reply("Absent once there is a `winner`.", optional=True))
    resolutions = fields.List(
        fields.Nested(ResolutionSchema), **reply("One for each round that a call ended.")
    )
    winner = fields.Integer(**reply("The last seat with dice, once there is one.", optional=True))


@dataclass(slots=True)
class PlayResult(Verdict):
    moves_applied: int
    state: GameState
    turn: Turn | None
    resolutions: Sequence[Resolution]
    winner: int | None


@resource.post(
    "/v1/games/start",
    "startGame",
    StartGameRequestSchema,
    NewGameSchema,
    examples=examples.START,
    conflicts={"no_such_seat": "`starter` is not at the table."},
)
def start_game(request: StartGameRequest) -> NewGame:
    """Start a game

    The service keeps nothing: the `state` that it returns is the game.
    """
    state = cachito_rules.start_game(
        request.players, request.ruleset, house_rules=request.house_rules, starter=request.starter
    )
    turn = cachito_rules.current_turn(state)
    assert turn is not None
    return NewGame(state, turn)


@resource.post(
    "/v1/games/play",
    "playMoves",
    PlayRequestSchema,
    PlayResultSchema,
    examples=examples.PLAY,
    conflicts={
        "malformed_move": "a move lacks what it needs, or has a field that its action does not "
        "take.",
        "impossible_state": "no seat has dice; a count is above `dice_per_player`; a seat named "
        "is not at the table; the starter or the last bidder is out; `palifico` is set and the "
        "starter does not have one die; or `last_bid` is above the table or in a finished game.",
    },
)
def play_moves(request: PlayRequest, language: Language) -> PlayResult:
    """Play moves from a state

    No moves inspects a state, one plays a turn, and many replay and audit a game. Play stops at
    the first illegal move: that is a 200 with `valid: false`, and the state before that move.
    """
    result = cachito_rules.play(request.state, request.moves)
    judged = verdict(result.violation, language)
    return PlayResult(
        judged.valid,
        judged.violation,
        result.moves_applied,
        result.state,
        result.turn,
        result.resolutions,
        result.winner,
    )
