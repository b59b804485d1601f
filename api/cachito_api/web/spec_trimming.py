"""Making a smaller spec out of the whole one."""

import json
import re
from collections.abc import Collection
from typing import Any


def without(part: Any, keys: Collection[str]) -> Any:
    if isinstance(part, list):
        return [without(item, keys) for item in part]
    if not isinstance(part, dict):
        return part
    return {key: without(value, keys) for key, value in part.items() if key not in keys}


def reached(part: Any, schemas: dict[str, Any]) -> set[str]:
    """The names of the schemas that `part` refers to, directly or not."""
    names = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(part)))
    return names.union(*(reached(schemas[name], schemas) for name in names))
