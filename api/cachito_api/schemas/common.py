"""Schemas and fields that many routes have in common: bids, seats and dice."""

from typing import Any

from marshmallow import fields

from cachito_bots import LEVELS
from cachito_rules import (
    ACES,
    MAX_BIDS,
    MAX_CUP_DICE,
    MAX_DICE,
    MAX_LIVES,
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    SIXES,
)

from ..contract.fields import Boolean, Choice, Integer, List, reply
from ..contract.schemas import ReplySchema, RequestSchema

CONTEXT_NEEDED = {"context_needed": "a house rule needs a field that was not given."}
NO_ZHAI = {"zhai_not_allowed": "a bid that is said to have been made is zhai, where there is none."}


def needed_by(fact: str, *questions: str) -> str:
    """A sentence on the options that need a field, as they declare it."""
    names = [
        f"`{name}`" if need.value is None else f"`{name}: {need.value}`"
        for name, option in OPTIONS.items()
        for need in option.needs
        if need.fact == fact and set(questions) & set(need.questions)
    ]
    return f"Needed by {', '.join(names)}."


def face(description: str = "") -> Integer:
    return Integer(ACES, SIXES, description)


def seat(description: str = "", *, optional: bool = False) -> Integer:
    return Integer(0, MAX_SEATS - 1, description, optional=optional)


def seats(description: str, *, optional: bool = False) -> List:
    return List(seat(), 0, MAX_SEATS, description, optional=optional)


def dice_counts(description: str) -> List:
    return List(Integer(0, MAX_CUP_DICE), MIN_SEATS, MAX_SEATS, description)


def given_dice_counts(use: str) -> List:
    description = f"For each seat, the dice that it has. {use} An empty list is the same as absent."
    return List(Integer(0, MAX_CUP_DICE), 0, MAX_SEATS, description, optional=True)


def cups(description: str, *, optional: bool = False) -> List:
    # Dart's generated client sends an optional list that was not set as an empty one.
    fewest = 0 if optional else MIN_SEATS
    return List(List(face(), 0, MAX_CUP_DICE), fewest, MAX_SEATS, description, optional=optional)


def player_level(description: str) -> Choice:
    return Choice("PlayerLevel", LEVELS, description, optional=True)


def palifico_flag() -> Boolean:
    return Boolean("Whether this round is palifico. Absent: false.", optional=True)


def bids_made(use: str) -> Integer:
    description = f"The round's bids so far, the standing one included. {use}"
    return Integer(0, MAX_BIDS, description, optional=True)


def wild_was_bid() -> Boolean:
    use = needed_by("wild_was_bid", "odds", "dudo")
    return Boolean(
        f"Whether a bid of the wild face has ended this round's wilds. {use}", optional=True
    )


def known_dice() -> List:
    return List(
        face(),
        0,
        MAX_DICE,
        "Faces in sight, usually one's own cup. With special cups, or once a die is shown, they "
        "must be one whole cup or none.",
        optional=True,
    )


def show(description: str) -> List:
    return List(
        face(), 0, MAX_CUP_DICE, f"{description} Empty is the same as absent.", optional=True
    )


def lives(description: str) -> List:
    description = f"Under `lose_lives`: {description} Empty is the same as absent."
    return List(Integer(0, MAX_LIVES), 0, MAX_SEATS, description, optional=True)


def played_with_one_die() -> List:
    description = "The last resolution's `played_with_one_die`, unchanged. Absent: no seats."
    return seats(description, optional=True)


def integers(description: str, *, optional: bool = False) -> fields.List[int]:
    """A list of seats, faces or counts in a reply."""
    return fields.List(fields.Integer(), **reply(description, optional=optional))


class BidSchema(RequestSchema):
    """A claim that at least `quantity` dice on the whole table show `face`."""

    quantity = Integer(1, MAX_DICE, "How many dice.")
    face = face("Which face. 1 is aces.")
    zhai = Boolean(
        "True if nothing is wild for this bid, at a table that plays zhai. There, a bid of the "
        "wild face is always zhai. False is the same as absent.",
        optional=True,
    )


class BidOddsSchema(ReplySchema):
    """One bid's chances, from 0 to 1."""

    bid = fields.Nested(BidSchema, **reply("The bid."))
    at_least = fields.Float(**reply("That it is true, and would survive dudo.", format="double"))
    exactly = fields.Float(**reply("That it is exactly right, as calza claims.", format="double"))


class LegalRaiseSchema(ReplySchema):
    """A face that can be bid, with every quantity from the minimum to the maximum."""

    face = fields.Integer(**reply("The face. 1 is aces."))
    minimum_quantity = fields.Integer(**reply("The least legal quantity."))
    maximum_quantity = fields.Integer(
        **reply(
            "The greatest: the dice on the table, and what special cups can add. Where the "
            "quantity must stay, it is the minimum."
        )
    )


def raises() -> fields.List[Any]:
    description = "The faces that can be bid, in order, with wilds where there are any."
    return fields.List(fields.Nested(LegalRaiseSchema), **reply(description))


def zhai_raises() -> fields.List[Any]:
    description = (
        "At a table that plays zhai: the same for zhai bids. If both are "
        "empty, only a call is left."
    )
    return fields.List(fields.Nested(LegalRaiseSchema), **reply(description, optional=True))
