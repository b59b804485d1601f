"""msgspec types derived from the marshmallow schemas, so that no shape is written twice."""

from inspect import isfunction
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal

import msgspec
from marshmallow import Schema
from marshmallow import fields as stock

from ..contract import fields
from ..contract.models import scalar_of
from ..contract.schemas import RequestSchema

_ENCODER = msgspec.json.Encoder(enc_hook=attrgetter("json"))


def request_type(schema: Schema) -> Any:
    """A Struct that takes no value that `schema` refuses, and encodes with no nulls.

    Raises TypeError for a check that it cannot mirror, rather than skip that check.
    """
    name = type(schema).__name__
    own_classes = [kind for kind in type(schema).__mro__ if kind not in RequestSchema.__mro__]
    if any(isfunction(member) for kind in own_classes for member in vars(kind).values()):
        raise TypeError(f"cannot mirror the methods of {name}")
    members: list[Any] = []
    for key, field in schema.fields.items():
        kind = _request_field_type(field)
        members.append((key, kind) if field.required else (key, kind | None, None))
    if isinstance(schema, RequestSchema) and schema.stands_for:
        sent = msgspec.structs.fields(reply_type(schema.stands_for()))
        members += [(each.name, each.type, None) for each in sent if each.name not in schema.fields]
    return msgspec.defstruct(
        name, members, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, gc=False
    )


def _request_field_type(field: stock.Field[Any]) -> Any:
    if not (field.validators or field.pre_load or field.post_load or field.data_key):
        match field:
            case fields.Integer():
                return Annotated[int, msgspec.Meta(ge=field.least, le=field.most)]
            case fields.Number():
                return Annotated[float, msgspec.Meta(ge=field.least, le=field.most)]
            case fields.Boolean():
                return bool
            case fields.Text():
                pattern = rf"\A{field.characters}*\Z" if field.characters else None
                meta = msgspec.Meta(pattern=pattern, min_length=field.least, max_length=field.most)
                return Annotated[str, meta]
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
    repeated = getattr(schema, "repeated", ())
    members = [
        (name, (_repeated if name in repeated else _reply_field_type)(field) | None, None)
        for name, field in schema.fields.items()
    ]
    return msgspec.defstruct(
        type(schema).__name__, members, forbid_unknown_fields=True, omit_defaults=True, gc=False
    )


class _Repeated:
    """A part of a reply that is encoded once, however often it comes up."""

    __slots__ = ("json",)
    json: msgspec.Raw
    kind: ClassVar[Any]


def _repeated(field: stock.Field[Any]) -> Any:
    return type("Repeated", (_Repeated,), {"kind": _reply_field_type(field), "__slots__": ()})


def encode_reply(model: object, kind: Any) -> bytes:
    """`kind` is from `reply_type`."""
    parts: dict[tuple[type, int], _Repeated] = {}

    def once(part: type[_Repeated], value: object) -> _Repeated:
        if (key := (part, id(value))) not in parts:
            parts[key] = part()
            converted = msgspec.convert(value, part.kind, from_attributes=True)
            parts[key].json = msgspec.Raw(_ENCODER.encode(converted))
        return parts[key]

    # As one line, since adding the line feed afterward would copy a reply of many megabytes.
    return _ENCODER.encode_lines(
        [msgspec.convert(model, kind, from_attributes=True, dec_hook=once)]
    )


def _reply_field_type(field: stock.Field[Any]) -> Any:
    if isinstance(field, stock.List):
        return list[_reply_field_type(field.inner)]  # type: ignore[misc]
    if isinstance(field, stock.Nested):
        # msgspec would ask a mapping for each field in turn, and most are absent.
        is_mapping = getattr(field.schema, "is_a_mapping", False)
        return dict[str, Any] if is_mapping else reply_type(field.schema)
    return scalar_of(field)
