"""Computer players."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

import cachito_bots
from cachito_bots import DEFAULT_LEVEL, MAX_EARLIER, MAX_SEED, EarlierRound, Suggestion
from cachito_rules import MAX_CUP_DICE, GameState

from ..contract.fields import Boolean, Integer, List, Nested, reply
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema, RequestSchema
from ..schemas import common
from ..schemas.earlier import EarlierRoundSchema
from ..schemas.states import GAME_OVER, IMPOSSIBLE_STATE, GameStateSchema, MoveSchema
from .examples import computers as examples

resource = Resource("Players", "Computer players, for an empty seat or a hint.")


class SuggestRequestSchema(RequestSchema):
    """A state, and the one cup that its next player may see."""

    state = Nested(GameStateSchema, "The state that the service last returned.")
    cup = List(
        common.face(), 0, MAX_CUP_DICE, "All the dice of the seat to move, shown ones included."
    )
    level = common.player_level(f"How well it plays. Absent: `{DEFAULT_LEVEL}`.")
    seed = Integer(
        0,
        MAX_SEED,
        "With it, the same request gets the same move. Without it the choice is fresh, so that "
        "rivals cannot work back from a bid to a cup.",
        optional=True,
    )
    blind = Boolean(
        "True if the player may not look at its dice, and `cup` is empty. Absent: false.",
        optional=True,
    )
    earlier = List(
        Nested(EarlierRoundSchema),
        0,
        MAX_EARLIER,
        "This game's latest `resolutions`, oldest first. From them `expert` learns how each rival "
        "bids. Other levels ignore them.",
        optional=True,
    )


@dataclass(frozen=True, slots=True)
class SuggestRequest:
    state: GameState
    cup: Sequence[int]
    level: str = DEFAULT_LEVEL
    seed: int | None = None
    blind: bool = False
    earlier: Sequence[EarlierRound] = ()


class SuggestionSchema(ReplySchema):
    """A computer player's move."""

    move = fields.Nested(
        MoveSchema, **reply("Send it to `games/play` as it is, with the round's `cups`.")
    )
    chance = fields.Float(
        **reply(
            "Its own estimate that its bid or paso is true, or that its call is right. This "
            "gives its cup away, so keep it from the other players.",
            format="double",
        )
    )


@resource.post(
    "/v1/games/suggest",
    "suggestMove",
    SuggestRequestSchema,
    SuggestionSchema,
    examples=examples.SUGGEST,
    conflicts=Conflicts(
        IMPOSSIBLE_STATE
        | GAME_OVER
        | {
            "cups_do_not_match": (
                "`cup` is not that seat's whole cup, or an `earlier` round does not fit the table."
            )
        },
        examples.CONFLICT,
    ),
)
def suggest_move(request: SuggestRequest) -> Suggestion:
    """Get a computer player's move

    It moves for the seat whose turn it is, from that seat's cup alone, under any house rules.
    It plays better in a game that keeps a record.
    """
    return cachito_bots.suggest(
        request.state,
        request.cup,
        request.level,
        request.seed,
        blind=request.blind,
        earlier=request.earlier,
    )
