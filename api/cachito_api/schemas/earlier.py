"""A finished round in a request. A resolution may go back whole."""

from cachito_rules import MAX_HISTORY

from ..contract.fields import Boolean, List, Nested
from ..contract.schemas import RequestSchema
from . import common
from .resolutions import ResolutionSchema
from .states import HistoryEntrySchema


class EarlierRoundSchema(RequestSchema):
    """A resolution of a game that keeps a record. Only these fields of it are read."""

    stands_for = ResolutionSchema

    cups = common.cups("Needed: the faces under each seat's cup as the round ended.")
    history = List(Nested(HistoryEntrySchema), 0, MAX_HISTORY, "Needed: what the seats said.")
    palifico = Boolean("Whether it was palifico. Absent: false.", optional=True)
