"""How to play, in words."""

from marshmallow import fields

import cachito_rules
from cachito_rules import Explanation

from ..contract.fields import reply
from ..contract.operations import Resource
from ..contract.schemas import ReplySchema
from ..schemas.house_rules import RulesChoice, RulesChoiceSchema, RulesSchema
from ..schemas.narration import TermsSchema
from .examples import explanations as examples

resource = Resource("Rules", "How to play at a table, for someone who never has.")


class ExplainRequestSchema(RulesChoiceSchema):
    """The rules to explain."""


class RulesSectionSchema(ReplySchema):
    """One part of how to play."""

    topic = fields.String(
        **reply(
            "`goal`, `bidding`, `wilds`, `raising`, `aces`, `zhai`, `showing`, `cups`, `dudo`, "
            "`doubling`, `calza`, `paso` or `palifico`. More may come."
        )
    )
    title = fields.String(**reply("A heading."))
    text = fields.String(**reply("One paragraph of plain text."))


class RuleChangeSchema(ReplySchema):
    """A house rule that differs from the ruleset."""

    option = fields.String(**reply("The option's name."))
    text = fields.String(**reply("What holds at this table."))


class LabelledValueSchema(ReplySchema):
    """One of an option's values."""

    value = fields.String(**reply("What to send."))
    label = fields.String(**reply("What to show."))


class OptionInPlaySchema(ReplySchema):
    """An option whose value can make a difference at this table."""

    option = fields.String(**reply("The option's name."))
    topic = fields.String(**reply("The topic that it belongs to."))
    label = fields.String(**reply("What to call it."))
    topic_title = fields.String(**reply("A heading for its topic."))
    kind = fields.String(**reply("`choice`, `switch` or `number`."))
    choices = fields.List(
        fields.Nested(LabelledValueSchema), **reply("For a choice.", optional=True)
    )
    minimum = fields.Integer(**reply("For a number.", optional=True))
    maximum = fields.Integer(**reply("For a number.", optional=True))


class ExplanationSchema(ReplySchema):
    """How to play at a table."""

    rules = fields.Nested(RulesSchema, **reply("Every option's value."))
    sections = fields.List(
        fields.Nested(RulesSectionSchema),
        **reply("In reading order. What the table does not use is left out."),
    )
    changes = fields.List(
        fields.Nested(RuleChangeSchema), **reply("Each house rule that really differs.")
    )
    options = fields.List(
        fields.Nested(OptionInPlaySchema),
        **reply("The options that can matter at this table, by topic: for a settings screen."),
    )
    terms = fields.Nested(TermsSchema, **reply("This table's words.", optional=True))
    brief = fields.String(**reply("How to play, in about five lines.", optional=True))


@resource.post(
    "/v1/rules/explain",
    "explainRules",
    ExplainRequestSchema,
    ExplanationSchema,
    examples=examples.EXPLAIN,
)
def explain_rules(request: RulesChoice, language: str) -> Explanation:
    """Explain how to play

    The text is in the caller's language, and the rules themselves work out its examples.
    """
    return cachito_rules.explain(
        request.ruleset, house_rules=request.house_rules, language=language
    )
