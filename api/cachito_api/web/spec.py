"""The OpenAPI document, shaped so that SDK generators turn it into clients that last."""

import json
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import flask_smorest
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from marshmallow.fields import Field

from ..contract.fields import Choice
from ..contract.operations import Resource
from ..contract.schemas import RequestSchema
from .blueprints import blueprint_of
from .spec_parts import ERROR_COMPONENTS, ProblemSchema, description_of

_DESCRIPTION = """\
The rules of Cachito, the Peruvian original of Perudo, as a stateless referee. It stores nothing, \
so every call is safe to retry.

- A **bid** claims that at least `quantity` dice on the table show `face`. Face 1 is aces.
- A **seat** is a player's place, numbered from 0 in playing order. A seat that is out keeps its \
number. A **cup** is one player's dice, which the others cannot see.
- **An illegal bid or move is an answer, not an error**: 200, with `valid: false` and a \
`violation` whose `message` can be shown to the player.
- Errors are `application/problem+json`. Switch on their `code`.
- In a request, `null` is the same as absent, and an unknown field is refused. A reply leaves a \
field out rather than send `null`. Replies may gain fields and codes: ignore those that you do \
not know.
- **Bids have no order.** In Cachito three threes can be raised to two fours, and two fours to \
three threes. Never compare bids yourself, and let `games/suggest` play for a computer.
"""


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        described: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        kind = schema if isinstance(schema, type) else type(schema)
        described["description"] = description_of(kind)
        if issubclass(kind, RequestSchema) and kind.stands_for:
            # In keywords that generators ignore, so that the reply's own type fits this one.
            described["propertyNames"] = {"pattern": f"^({'|'.join(kind().known_names)})$"}
            needed = described.pop("required")
            then = {"required": needed, "properties": {name: {} for name in needed}}
            described |= {"if": {}, "then": then}
        elif issubclass(kind, RequestSchema):
            # `additionalProperties: false` would also make generated clients fail on a reply
            # with a new field, wherever a schema goes both ways. Generators ignore this keyword.
            described |= {"unevaluatedProperties": False}
            if kind.conditions:
                # Beside `properties`, an `if` makes generators lose the type of a field that holds
                # this schema. They ignore all that is under this keyword.
                described["dependentSchemas"] = {
                    field: dict(rule) for field, rule in kind.conditions.items()
                }
        return described

    def field2property(self, field: Field[Any]) -> dict[str, Any]:
        if not isinstance(field, Choice):
            return super().field2property(field)
        # A named enum gives each SDK one type to import, rather than one for each use.
        description = field.metadata["description"]
        if field.component not in self.spec.components.schemas:
            enum = {"type": "string", "enum": list(field.choices), "description": description}
            self.spec.components.schema(field.component, enum)
        reference = {"$ref": f"#/components/schemas/{field.component}"}
        described = {"anyOf": [reference, {"type": "null"}]} if field.allow_none else reference
        return {**described, "description": description}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None


def register_resources(app: Flask, resources: Iterable[Resource], root_path: str) -> dict[str, Any]:
    """Serve the resources on `app`, and give the document that describes them."""
    api = _Api(
        app,
        spec_kwargs={
            "title": "Cachito API",
            "version": version("cachito-api"),
            "openapi_version": "3.1.0",
            "marshmallow_plugin": _Plugin(),
            "info": {"description": _DESCRIPTION},
            "servers": [
                {"url": root_path or "/", "description": "The server that gave you this spec"}
            ],
            "security": [],
        },
    )
    api.spec.components.schema("Problem", schema=ProblemSchema)
    for name, response in ERROR_COMPONENTS.items():
        api.spec.components.response(name, response)
    for resource in resources:
        api.register_blueprint(blueprint_of(resource))

    document: dict[str, Any] = api.spec.to_dict()
    # flask-smorest adds these for its own errors and pagination, and neither is used.
    for unused in ("Error", "PaginationMetadata"):
        document["components"]["schemas"].pop(unused, None)
    for path in document["paths"].values():
        for method in path.keys() & {"get", "post"}:
            path[method]["responses"] = dict(sorted(path[method]["responses"].items()))
    return document


def without_nulls(part: Any) -> Any:
    """The same document, but no schema allows `null`. A client made from it leaves fields out."""
    if isinstance(part, list):
        return list(map(without_nulls, part))
    if not isinstance(part, dict):
        return part
    part = {key: without_nulls(value) for key, value in part.items()}
    match part:
        case {"anyOf": [schema, {"type": "null"}], **rest}:
            return schema | rest
        case {"type": [kind, "null"]}:
            return part | {"type": kind}
    return part


def spec_text(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
