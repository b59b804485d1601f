"""Refereeing a whole game, with the caller keeping its state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from marshmallow import fields

import cachito_rules
from cachito_rules import (
    MAX_SEATS,
    MIN_SEATS,
    Event,
    GameOdds,
    GameState,
    Move,
    Narrator,
    Step,
    Turn,
)

from ..contract.fields import Boolean, Integer, List, Nested, reply
from ..contract.limits import MAX_MOVES
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema, RequestSchema
from ..schemas import common, narration
from ..schemas.common import BidOddsSchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from ..schemas.resolutions import ResolutionSchema, WordedResolution, worded
from ..schemas.states import GAME_OVER, IMPOSSIBLE_STATE, GameStateSchema, MoveSchema, TurnSchema
from ..schemas.verdicts import Verdict, VerdictSchema, verdict
from .examples import games as examples

resource = Resource("Games", "A referee for whole games. You keep the state and roll the dice.")

_ODDS_CONFLICTS = {
    "no_such_seat": "`seat` is not at the table.",
    "seat_is_out": "`seat` has no dice.",
    "cups_do_not_match": "`known_dice` must be that seat's whole cup, and are not.",
    "too_many_dice": "more dice are known than are on the table.",
}


class StartGameRequestSchema(RulesChoiceSchema):
    """The table to set up."""

    players = Integer(MIN_SEATS, MAX_SEATS, "How many seats there are.")
    starter = common.seat("The seat that opens the first round. Absent: 0.", optional=True)
    keep_record = Boolean(
        "Whether the state keeps each round's history, and the standings. Without them, bids that "
        "loop repeat a turn's `id`. Rules that look back keep them anyway. Absent: true.",
        optional=True,
    )
    names = narration.names()
    viewer = narration.viewer()


@dataclass(frozen=True, kw_only=True)
class StartGameRequest(RulesChoice):
    players: int
    starter: int = 0
    keep_record: bool = True
    names: Sequence[str] | None = None
    viewer: int | None = None


class NewGameSchema(ReplySchema):
    """A game before its first bid."""

    state = fields.Nested(GameStateSchema, **reply("Keep it, and send it with the first move."))
    turn = fields.Nested(TurnSchema, **reply("What may happen next."))
    events = narration.events()


@dataclass(frozen=True, slots=True)
class NewGame:
    state: GameState
    turn: Turn
    events: Sequence[Event] | None


class PlayRequestSchema(RequestSchema):
    """A state, which also names the rules, and moves to make from it."""

    state = Nested(GameStateSchema, "The state that the service last returned.")
    moves = List(Nested(MoveSchema), 0, MAX_MOVES, "The moves, in order. May be empty.")
    cups = common.cups(
        "The dice of the state's round, which a call in it lifts and a `show` must be among. Send "
        "them with every move. An empty list is the same as absent.",
        optional=True,
    )
    names = narration.names()
    viewer = narration.viewer()


@dataclass(frozen=True, slots=True)
class PlayRequest:
    # First, so that a malformed move is reported before an impossible state.
    moves: Sequence[Move]
    state: GameState
    cups: Sequence[Sequence[int]] = ()
    names: Sequence[str] | None = None
    viewer: int | None = None


class PlayResultSchema(VerdictSchema):
    """Where the moves led."""

    moves_applied = fields.Integer(**reply("How many were legal: the index of an illegal one."))
    state = fields.Nested(GameStateSchema, **reply("The state after the last legal move."))
    turn = fields.Nested(TurnSchema, **reply("Absent once there is a `winner`.", optional=True))
    resolutions = fields.List(
        fields.Nested(ResolutionSchema), **reply("One for each round that a call ended.")
    )
    winner = fields.Integer(
        **reply("The seat in first place, once the game is over.", optional=True)
    )
    events = narration.events()
    notes = fields.List(
        fields.Nested(narration.EventSchema),
        **reply(
            "With `names` or `viewer`, and no `moves`: small print for the buttons of the seat to "
            "move. Its `kind` is `faces` or `calza`, for why that is closed; `paso`, for what "
            "it claims; or `stakes`, for what the answers to a double cost.",
            optional=True,
        ),
    )


@dataclass(slots=True)
class PlayResult(Verdict):
    moves_applied: int
    state: GameState
    turn: Turn | None
    resolutions: Sequence[WordedResolution]
    winner: int | None
    events: Sequence[Event] | None
    notes: Sequence[Event] | None


class GameOddsRequestSchema(RequestSchema):
    """A state, and what is known of its dice."""

    state = Nested(GameStateSchema, "The state that the service last returned.")
    known_dice = common.known_dice()
    seat = common.seat("Whose `known_dice` they are. Absent: the seat to move.", optional=True)


@dataclass(frozen=True, slots=True)
class GameOddsRequest:
    state: GameState
    known_dice: Sequence[int] = ()
    seat: int | None = None


class GameOddsSchema(ReplySchema):
    """The chances of the standing bid, and of each that may follow it."""

    standing = fields.Nested(BidOddsSchema, **reply("Absent before the first bid.", optional=True))
    raises = fields.List(
        fields.Nested(BidOddsSchema),
        **reply("Every legal bid: the wild ones and then any in zhai, each by face and quantity."),
    )


def _narrator_for(
    request: StartGameRequest | PlayRequest, state: GameState, language: str
) -> Narrator | None:
    names, viewer = request.names or None, request.viewer
    if names is None and viewer is None:
        return None
    return Narrator(state, names=names, viewer=viewer, language=language)


def _prompted_turn(state: GameState, narrator: Narrator | None) -> Turn | None:
    turn = cachito_rules.current_turn(state)
    return replace(turn, prompt=narrator.prompt(state, turn)) if turn and narrator else turn


@resource.post(
    "/v1/games/start",
    "startGame",
    StartGameRequestSchema,
    NewGameSchema,
    examples=examples.START,
    conflicts=Conflicts(
        {"no_such_seat": "`starter` or `viewer` is not at the table.", **narration.CONFLICTS},
        examples.START_CONFLICT,
    ),
)
def start_game(request: StartGameRequest, language: str) -> NewGame:
    """Start a game

    The service keeps nothing: the `state` that it returns is the game.
    """
    state = cachito_rules.start_game(
        request.players,
        request.ruleset,
        house_rules=request.house_rules,
        starter=request.starter,
        keep_record=request.keep_record,
    )
    narrator = _narrator_for(request, state, language)
    turn = _prompted_turn(state, narrator)
    assert turn is not None
    return NewGame(state, turn, [narrator.round(state)] if narrator else None)


@resource.post(
    "/v1/games/play",
    "playMoves",
    PlayRequestSchema,
    PlayResultSchema,
    examples=examples.PLAY,
    conflicts=Conflicts(
        {
            "malformed_move": "a move lacks what it needs, or has a field that its action does not "
            "take. A call with no cups is found only once the state is known to be possible.",
            **IMPOSSIBLE_STATE,
            "cups_disagree": "a move of the state's round has other `cups` than the request.",
            **narration.CONFLICTS,
            "no_such_seat": "`viewer` is not at the table.",
        },
        examples.PLAY_CONFLICT,
    ),
)
def play_moves(request: PlayRequest, language: str) -> PlayResult:
    """Play moves from a state

    No moves inspects a state, one plays a turn, and many replay and audit a game. Play stops at
    the first illegal move: that is a 200 with `valid: false`, and the state before that move.
    """
    steps: list[Step] = []
    is_narrated = request.names or request.viewer is not None
    on_step = steps.append if is_narrated else None
    result = cachito_rules.play(request.state, request.moves, request.cups, on_step=on_step)
    narrator = _narrator_for(request, request.state, language)
    ruleset = request.state.ruleset
    judged = verdict(result.violation, language, ruleset)
    return PlayResult(
        judged.valid,
        judged.violation,
        result.moves_applied,
        result.state,
        _prompted_turn(result.state, narrator),
        [worded(each, language, ruleset) for each in result.resolutions],
        result.winner,
        narrator.steps(steps) if narrator else None,
        narrator.notes(result.state) if narrator and not request.moves else None,
    )


@resource.post(
    "/v1/games/odds",
    "getGameOdds",
    GameOddsRequestSchema,
    GameOddsSchema,
    examples=examples.ODDS,
    conflicts=Conflicts(IMPOSSIBLE_STATE | GAME_OVER | _ODDS_CONFLICTS, examples.ODDS_CONFLICT),
)
def get_game_odds(request: GameOddsRequest) -> GameOdds:
    """Give the chances of the standing bid and of every legal raise

    `at_least` is the chance that a bid survives a dudo made straight after it, and `exactly`
    that a calza is right. What is wild, and which dice are shown, is taken from the state.
    """
    return cachito_rules.game_odds(request.state, request.known_dice, request.seat)
