"""The answer to "is this legal?"."""

from dataclasses import dataclass
from functools import lru_cache

from marshmallow import fields

from cachito_rules import Violation, describe

from ..contract.fields import reply
from ..contract.schemas import ReplySchema

_CODES = """\
The first of these that applies. More may come, so fall back on showing `message`.

For a move in a game:

- `game_over`: the game has a winner.
- `no_such_seat`: the seat is not at this table.
- `seat_is_out`: the seat has no dice.
- `turn_has_changed`: the move's `turn_id` is not the turn's `id`.
- `cannot_double`: a double that is not allowed. The message names the condition that fails.
- `must_answer`: any other move but an answer or a forfeit, by the seat that must answer a double.
- `nothing_to_answer`: `accept` or `concede` when nobody has doubled.
- `nothing_to_call`: a call before the round's first bid.
- `own_bid`: a call on one's own bid, or a dudo on one's own paso.
- `calza_not_allowed`: the rules forbid calza, now or always, or by the next player.
- `out_of_turn`: it is another seat's turn.
- `must_call`: a bid or a paso after the round's last allowed bid.
- `paso_not_allowed`: the message names the condition that fails.
- `cannot_reverse`: not the opening bid, or `direction` is `fixed`.
- `cannot_show`: after the codes for a bid. The rules forbid it, or the seat's cup lacks those dice.
- `cups_do_not_match`: the sizes of `cups` are not `dice_counts`, or one lacks its shown dice.

For a bid:

- `must_call`: the round has had its `bids_per_round`.
- `zhai_not_allowed`: a zhai bid where there is no zhai.
- `aces_cannot_open`: an opening bid of aces that `open_with_aces` forbids.
- `face_locked`: a change of face in palifico by a bidder who may not.
- `aces_not_allowed`: a switch to aces under `to_aces: never`.
- `lower_face_not_allowed`: a lower face under `lower_face: never`.
- `face_out_of_reach`: the face's least quantity is above the greatest bid.
- `exceeds_total_dice`: more than the dice on the table, and what special cups can add.
- `quantity_must_stay`: a higher face with another quantity, under `same_quantity_only`.
- `opening_too_low`: an opening bid under `opening_minimum`.
- `too_few_for_zhai`: too few, going to zhai by `one_fewer` or `half_rounded_up`.
- `too_few_after_zhai`: too few, leaving zhai.
- `too_few_aces`: too few, going to aces by halving.
- `too_few_after_aces`: too few, leaving aces by doubling.
- `quantity_too_low`: too few in any other case."""


class ViolationSchema(ReplySchema):
    """Why a bid or a move is illegal."""

    code = fields.String(**reply(_CODES))
    message = fields.String(
        **reply("A sentence to show the player, in the language of `Accept-Language`.")
    )
    minimum_quantity = fields.Integer(
        **reply(
            "The least legal quantity of the face that was bid. Comes with `exceeds_total_dice`, "
            "`quantity_must_stay`, and each code for too few or too low.",
            optional=True,
        )
    )


class VerdictSchema(ReplySchema):
    """Whether a bid is legal and, if not, why."""

    valid = fields.Boolean(**reply("True if all was legal."))
    violation = fields.Nested(ViolationSchema, **reply("When `valid` is false.", optional=True))


@dataclass(frozen=True, slots=True)
class WordedViolation:
    code: str
    message: str
    minimum_quantity: int | None


@dataclass(slots=True)
class Verdict:
    valid: bool
    violation: WordedViolation | None


LEGAL = Verdict(True, None)


def verdict(violation: Violation | None, language: str, ruleset: str) -> Verdict:
    if violation is None:
        return LEGAL
    message = describe(violation, language, ruleset)
    return _illegal(violation.code, message, violation.minimum_quantity)


# A batch needs hundreds, and says the same things again and again.
@lru_cache(maxsize=2048)
def _illegal(code: str, message: str, minimum_quantity: int | None) -> Verdict:
    return Verdict(False, WordedViolation(code, message, minimum_quantity))
