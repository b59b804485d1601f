"""A spec small enough to hand to a language model as tools."""

import json
import re
from typing import Any

from ..routes.earlier import NOT_USED
from .spec import without_nulls

_ROUTES = ("/v1/games/", "/v1/moves/parse", "/v1/rules/explain")
_LEFT_OUT = ("examples", "example", "unevaluatedProperties", "tags", "headers")


def compact_spec_text(document: dict[str, Any]) -> str:
    """Requests keep their descriptions. Replies keep their shapes, which speak for themselves."""
    document = _without(without_nulls(document), _LEFT_OUT)
    paths = {path: item for path, item in document["paths"].items() if path.startswith(_ROUTES)}
    schemas = document["components"]["schemas"]
    earlier = schemas["EarlierRound"]["properties"]
    for name in [name for name in earlier if earlier[name]["description"] == NOT_USED]:
        del earlier[name]
    for item in paths.values():
        item["post"]["responses"] = {"200": item["post"]["responses"]["200"]}
    sent = _reached([item["post"]["requestBody"] for item in paths.values()], schemas)
    kept = {
        name: schemas[name] if name in sent else _without(schemas[name], ("description",))
        for name in sorted(_reached(paths, schemas))
    }
    compact = document | {"paths": paths, "components": {"schemas": kept}}
    return json.dumps(compact, ensure_ascii=False, separators=(",", ":")) + "\n"


def _without(part: Any, keys: tuple[str, ...]) -> Any:
    if isinstance(part, list):
        return [_without(item, keys) for item in part]
    if not isinstance(part, dict):
        return part
    return {key: _without(value, keys) for key, value in part.items() if key not in keys}


def _reached(part: Any, schemas: dict[str, Any]) -> set[str]:
    """The names of the schemas that `part` refers to, directly or not."""
    names = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(part)))
    return names.union(*(_reached(schemas[name], schemas) for name in names))
