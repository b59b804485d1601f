"""msgspec types derived from the marshmallow schemas, so that no shape is written twice."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

import msgspec
from marshmallow import Schema
from marshmallow import fields as stock

from ..contract import fields
from ..contract.schemas import RequestSchema

_SCALARS: dict[type, type] = {
    stock.Boolean: bool,
    stock.Float: float,
    stock.Integer: int,
    stock.String: str,
}


def request_type(schema: Schema) -> Any:
    """A TypedDict that takes no value that `schema` refuses. It drops unknown keys.

    Raises TypeError for a check that it cannot mirror, rather than skip that check.
    """
    if any(schema._hooks[hook] != known for hook, known in _load_hooks().items()):
        raise TypeError(f"cannot mirror the hooks of {type(schema).__name__}")
    members: dict[str, Any] = {}
    for name, field in schema.fields.items():
        kind = _request_field_type(field)
        members[name] = kind if field.required else NotRequired[kind | None]
    return TypedDict(type(schema).__name__, members)  # type: ignore[operator]


def _load_hooks() -> dict[str, Any]:
    hooks = ("pre_load", "post_load", "validates", "validates_schema")
    return {hook: RequestSchema._hooks[hook] for hook in hooks}


def _request_field_type(field: stock.Field[Any]) -> Any:
    if not (field.validators or field.pre_load or field.post_load):
        match field:
            case fields.Integer():
                return Annotated[int, msgspec.Meta(ge=field.least, le=field.most)]
            case fields.Boolean():
                return bool
            case fields.Choice():
                return Literal[field.choices]
            case fields.List():
                items = list[_request_field_type(field.inner)]  # type: ignore[misc,valid-type]
                return Annotated[items, msgspec.Meta(min_length=field.least, max_length=field.most)]
            case fields.Nested():
                return request_type(field.schema)
    raise TypeError(f"cannot mirror the checks of the field {field.name}")


def reply_type(schema: Schema) -> Any:
    """A Struct that encodes as `schema` dumps: in the same order, and leaving out None."""
    members = [
        (name, _reply_field_type(field) | None, None) for name, field in schema.fields.items()
    ]
    return msgspec.defstruct(type(schema).__name__, members, omit_defaults=True, gc=False)


def _reply_field_type(field: stock.Field[Any]) -> Any:
    if isinstance(field, stock.List):
        return list[_reply_field_type(field.inner)]  # type: ignore[misc]
    if isinstance(field, stock.Nested):
        return reply_type(field.schema)
    for kind, scalar in _SCALARS.items():
        if isinstance(field, kind):
            return scalar
    raise TypeError(f"cannot mirror the field {field.name}")
