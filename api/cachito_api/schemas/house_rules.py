"""How a request chooses its rules. The schemas follow from the options in the rules library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from marshmallow import fields

from cachito_rules import DEFAULT_RULESET, OPTIONS, RULESETS, Option, OptionValue, Rules, ruleset

from ..contract.fields import Boolean, Choice, Integer, Nested, reply
from ..contract.schemas import ReplySchema, RequestSchema

_REPLY_FIELDS: dict[type, type[fields.Field[Any]]] = {
    bool: fields.Boolean,
    int: fields.Integer,
    str: fields.String,
}


def _request_field(option: Option) -> fields.Field[Any]:
    if isinstance(option.values[0], bool):
        return Boolean(option.description, optional=True)
    if isinstance(option.values[0], int):
        return Integer(option.values[0], option.values[-1], option.description, optional=True)
    component = option.name.title().replace("_", "")
    return Choice(component, option.values, option.description, optional=True)


def _reply_field(option: Option) -> fields.Field[Any]:
    return _REPLY_FIELDS[type(option.values[0])](**reply(option.description))


class HouseRulesSchema(RequestSchema):
    """Options that override the ruleset's. Every combination is allowed.

    Send only those that differ: an option that is absent keeps the ruleset's value.
    """

    is_a_mapping = True

    class Meta(RequestSchema.Meta):
        include = {name: _request_field(option) for name, option in OPTIONS.items()}  # noqa: RUF012


class RulesSchema(ReplySchema):
    """The value of every option. The strings are open, as more values may come."""

    class Meta(ReplySchema.Meta):
        include = {name: _reply_field(option) for name, option in OPTIONS.items()}  # noqa: RUF012


def ruleset_name(*, optional: bool = False) -> Choice:
    absent = f" Absent: `{DEFAULT_RULESET}`." if optional else ""
    description = f"The named rules to play by.{absent}"
    return Choice("RulesetName", list(RULESETS), description, optional=optional)


class RulesChoiceSchema(RequestSchema):
    """The fields by which a request chooses its rules."""

    ruleset = ruleset_name(optional=True)
    house_rules = Nested(HouseRulesSchema, "Options that override the ruleset's.", optional=True)


@dataclass(frozen=True, kw_only=True)
class RulesChoice:
    ruleset: str = DEFAULT_RULESET
    house_rules: Mapping[str, OptionValue] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        if not self.house_rules:
            return RULESETS[self.ruleset].rules
        return ruleset(self.ruleset, **self.house_rules)
