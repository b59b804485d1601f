"""A spec small enough to hand to a language model as tools.

Each tool repeats every schema that it uses, so what is sent back unchanged goes undescribed, and
replies, which speak for themselves, have no schema.
"""

import json
from typing import Any

from .spec import without_nulls
from .spec_trimming import reached, without

_ROUTES = ("/v1/games/", "/v1/moves/parse", "/v1/rules/explain")
# The one parameter is Accept-Language, and some models allow no dash in an argument's name.
_LEFT_OUT = (
    "examples",
    "example",
    "unevaluatedProperties",
    "tags",
    "parameters",
    "if",
    "then",
    "dependentSchemas",
)
_DETAILS = ("description", "enum", "minimum", "maximum", "minItems", "maxItems", "propertyNames")


def compact_spec_text(document: dict[str, Any]) -> str:
    document = without(without_nulls(document), _LEFT_OUT)
    paths = {path: item for path, item in document["paths"].items() if path.startswith(_ROUTES)}
    schemas = document["components"]["schemas"]
    for item in paths.values():
        item["post"]["responses"] = {"200": {"description": "The reply, as JSON."}}
    for name in ("GameState", "EarlierRound"):
        bare = without(inlined(schemas[name], schemas), _DETAILS)
        schemas[name] = bare | {"description": "As the service gave it."}
    review = schemas["ReviewRequest"]["properties"]["moves"]
    review["items"] = without(inlined(review["items"], schemas), _DETAILS)
    # `games/start` describes the house rules, and once is enough.
    explain = schemas["ExplainRequest"]["properties"]
    explain["house_rules"] = without(inlined(explain["house_rules"], schemas), ("description",))
    kept = {name: schemas[name] for name in sorted(reached(paths, schemas))}
    compact = document | {"paths": paths, "components": {"schemas": kept}}
    return json.dumps(compact, ensure_ascii=False, separators=(",", ":")) + "\n"


def inlined(part: Any, schemas: dict[str, Any]) -> Any:
    """With each reference replaced by the schema that it names."""
    if not isinstance(part, dict):
        return part
    named = inlined(schemas[part["$ref"].rpartition("/")[2]], schemas) if "$ref" in part else {}
    return named | {key: inlined(value, schemas) for key, value in part.items() if key != "$ref"}
