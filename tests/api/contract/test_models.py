"""A schema and its model cannot drift apart."""

from collections.abc import Sequence
from dataclasses import make_dataclass

import pytest

from cachito_api.contract.models import builder_of, check_reply
from cachito_api.routes.bids import BidOptionsSchema
from cachito_api.schemas.common import BidSchema
from cachito_api.schemas.verdicts import VerdictSchema, WordedViolation
from cachito_rules import Bid


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"quantity": int}, "different fields"),
        ({"quantity": int, "face": int, "colour": int}, "different fields"),
        ({"quantity": int, "face": str, "zhai": bool}, "face cannot be held as"),
    ],
)
def test_a_request_model_must_match_its_schema(fields, fault):
    with pytest.raises(TypeError, match=fault):
        builder_of(BidSchema(), make_dataclass("Model", fields.items()))


@pytest.mark.parametrize(
    ("schema", "fields", "fault"),
    [
        (VerdictSchema, {"valid": bool}, "different fields"),
        (VerdictSchema, {"valid": bool, "violation": WordedViolation}, "needing violation"),
        (BidOptionsSchema, {"raises": int}, "raises cannot be held as"),
        (BidOptionsSchema, {"raises": Sequence[Bid]}, "LegalRaiseSchema and Bid"),
    ],
)
def test_a_reply_model_must_match_its_schema(schema, fields, fault):
    with pytest.raises(TypeError, match=fault):
        check_reply(schema(), make_dataclass("Model", fields.items()))
