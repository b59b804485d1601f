"""Converting to and from aces."""

from dataclasses import dataclass

from marshmallow import fields

import cachito_rules
from cachito_rules import MAX_DICE

from ..contract.fields import Integer, reply
from ..contract.operations import Conflicts, Resource
from ..contract.schemas import ReplySchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema
from .examples import aces as examples

resource = Resource("Aces", "The arithmetic of switching to and from aces.")

_CONFLICTS = {
    "no_aces_conversion": "the rules have no such conversion (`ordinary`, `highest`, `never`)."
}


class AcesRequestSchema(RulesChoiceSchema):
    """A quantity to convert."""

    quantity = Integer(1, MAX_DICE, "The quantity of the previous bid.")


@dataclass(frozen=True, kw_only=True)
class AcesRequest(RulesChoice):
    quantity: int


class AcesConversionSchema(ReplySchema):
    """A converted quantity."""

    minimum_quantity = fields.Integer(**reply("The least quantity of the next bid."))


@dataclass(frozen=True, slots=True)
class AcesConversion:
    minimum_quantity: int


@resource.post(
    "/v1/aces/to",
    "convertToAces",
    AcesRequestSchema,
    AcesConversionSchema,
    examples=examples.TO_ACES,
    conflicts=Conflicts(_CONFLICTS, examples.CONFLICT),
    is_remembered=True,
)
def convert_to_aces(request: AcesRequest) -> AcesConversion:
    """Give the least aces after another face

    This is arithmetic only: it ignores the table and palifico.
    """
    return AcesConversion(cachito_rules.to_aces(request.quantity, request.rules))


@resource.post(
    "/v1/aces/from",
    "convertFromAces",
    AcesRequestSchema,
    AcesConversionSchema,
    examples=examples.FROM_ACES,
    conflicts=Conflicts(_CONFLICTS, examples.CONFLICT),
    is_remembered=True,
)
def convert_from_aces(request: AcesRequest) -> AcesConversion:
    """Give the least of another face after aces

    This is arithmetic only: it ignores the table and palifico, and may exceed 200.
    """
    return AcesConversion(cachito_rules.from_aces(request.quantity, request.rules))
