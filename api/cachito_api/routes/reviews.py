"""A coach's review of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cachito_bots
from cachito_bots import MAX_REVIEWED_MOVES
from cachito_rules import MAX_SEATS, GameState, Move

from ..contract.fields import List, Nested
from ..contract.limits import MAX_MOVES
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import RequestSchema
from ..schemas import common, narration
from ..schemas.reviews import Review, ReviewSchema
from ..schemas.states import IMPOSSIBLE_STATE, GameStateSchema, MoveSchema
from .examples import reviews as examples

resource = Resource("Reviews", "A coach, who grades one seat's moves after a game.")


class ReviewRequestSchema(RequestSchema):
    """A game, such as a table's `replay`, and the seat to review."""

    state = Nested(GameStateSchema, "The state that the moves start from.")
    moves = List(Nested(MoveSchema), 0, MAX_MOVES, "The moves, each call with its `cups`.")
    seat = common.seat("The seat to review.")
    names = List(narration.name(), 0, MAX_SEATS, "One for each seat, if any.", optional=True)


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    moves: Sequence[Move]
    state: GameState
    seat: int
    names: Sequence[str] = ()


@resource.post(
    "/v1/games/review",
    "reviewGame",
    ReviewRequestSchema,
    ReviewSchema,
    examples=examples.REVIEW,
    conflicts=Conflicts(
        {
            "malformed_move": "a move lacks what it needs, such as a call's cups.",
            **IMPOSSIBLE_STATE,
            **narration.CONFLICTS,
            "no_such_seat": "`seat` is not at the table.",
            "too_many_moves": f"the seat made more than {MAX_REVIEWED_MOVES} moves.",
            "impossible_game": "a move is illegal, or its `cup_before` cannot be right.",
        },
        examples.CONFLICT,
    ),
    is_costly=True,
)
def review_game(request: ReviewRequest, language: str) -> Review:
    """Review one seat's game

    Only finished rounds are reviewed, and the other cups never change a move's grade.
    """
    names = request.names or None
    game = request.state, request.moves, request.seat
    return cast(Review, cachito_bots.review(*game, names=names, language=language))
