"""The named rulesets and their options."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

from cachito_rules import RULESETS, Rules, introduce

from ..contract.fields import reply
from ..contract.operations import Resource
from ..contract.problems import ProblemError
from ..contract.schemas import ReplySchema
from ..contract.suggestions import did_you_mean, quoted
from ..schemas.house_rules import RulesSchema

resource = Resource("Rulesets", "The traditions that can be played by name.")

_MAX_AGE_SECONDS = 3600


class RulesetSchema(ReplySchema):
    """A name for one value of each option. Once released, its values never change."""

    name = fields.String(**reply("What to send as `ruleset`. More names may come."))
    description = fields.String(**reply("What sets it apart, in English."))
    rules = fields.Nested(RulesSchema, **reply("Its options."))
    title = fields.String(**reply("Its name for a menu, in the language of `Accept-Language`."))
    summary = fields.String(**reply("What sets it apart, in that language."))


@dataclass(frozen=True, slots=True)
class Ruleset:
    name: str
    description: str
    rules: Rules
    title: str
    summary: str


class RulesetListSchema(ReplySchema):
    """The named rulesets."""

    rulesets = fields.List(fields.Nested(RulesetSchema), **reply("The default comes first."))


@dataclass(frozen=True, slots=True)
class RulesetList:
    rulesets: Sequence[Ruleset]


@resource.get(
    "/v1/rulesets",
    "listRulesets",
    RulesetListSchema,
    found="The rulesets.",
    max_age=_MAX_AGE_SECONDS,
)
def list_rulesets(language: str) -> RulesetList:
    """List the rulesets

    Each comes with the value of every option, from which to build a settings screen. More may come.
    """
    return RulesetList([get_ruleset(name, language) for name in RULESETS])


@resource.get(
    "/v1/rulesets/{name}",
    "getRuleset",
    RulesetSchema,
    found="The ruleset.",
    max_age=_MAX_AGE_SECONDS,
    parameters={"name": ("Its name.", "perudo")},
)
def get_ruleset(name: str, language: str) -> Ruleset:
    """Get one ruleset

    It comes with the value of every option.
    """
    if name not in RULESETS:
        hint = did_you_mean(name, RULESETS) or f" The rulesets are {', '.join(RULESETS)}."
        raise ProblemError(404, "not_found", f"There is no ruleset {quoted(name)}.{hint}")
    known, words = RULESETS[name], introduce(name, language)
    return Ruleset(name, known.description, known.rules, words.title, words.summary)
