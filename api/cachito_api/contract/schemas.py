"""Base schemas. A subclass's docstring is its description in the spec."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from types import MappingProxyType
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, post_dump, validates_schema
from marshmallow.exceptions import SCHEMA

from .limits import MAX_FAULTS
from .problems import Fault
from .suggestions import did_you_mean


@dataclass(frozen=True, slots=True)
class _UnknownKey:
    """Keeps a caller's key apart from marshmallow's own `_schema` in a tree of errors."""

    name: str


class ReplySchema(Schema):
    """Something that the service sends."""

    left_out: tuple[str, ...] = ()
    """Fields of its model that it does not send, on purpose."""
    repeated: tuple[str, ...] = ()
    """Fields whose value is often the very same object several times in one reply."""

    class Meta:
        unknown = EXCLUDE

    @post_dump
    def omit_nulls(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None}


class RequestSchema(ReplySchema):
    """Something that the service reads, and may send back."""

    error_messages = {"type": "Must be a JSON object."}  # noqa: RUF012

    stands_for: type[ReplySchema] | None = None
    """A reply that may be sent in its place, whose other fields are then ignored."""

    conditions: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    """By the field that decides: what it demands of the others, as `if`, `then` and `else`."""

    @cached_property
    def known_names(self) -> dict[str, object]:
        return {**self.fields, **(self.stands_for().fields if self.stands_for else {})}

    # marshmallow's RAISE would report every unknown key, in no fixed order and with no hint.
    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def refuse_unknown_fields(self, _: Any, original: Any, **__: Any) -> None:
        if not isinstance(original, dict) or original.keys() <= self.known_names.keys():
            return
        strange = (name for name in original if name not in self.known_names)
        # Hints are slow, so pass on the known names, and let `_walk` word the few that are shown.
        keys = [_UnknownKey(name) for name in islice(strange, MAX_FAULTS)]
        if keys:
            raise ValidationError({key: list(self.fields) for key in keys})


def faults_of(messages: Any) -> list[Fault]:
    """The first faults in marshmallow's tree of error messages."""
    return list(islice(_walk(messages, ()), MAX_FAULTS))


def _walk(messages: Any, path: tuple[str | int, ...]) -> Iterator[Fault]:
    if not isinstance(messages, dict):
        yield from (Fault.at(path, message) for message in messages)
        return
    # Unknown keys go first: a misspelling is often why another field is missing.
    for key in sorted(messages, key=lambda key: not isinstance(key, _UnknownKey)):
        if isinstance(key, _UnknownKey):
            known = messages[key]
            hint = did_you_mean(key.name, known) or f" The fields here are {', '.join(known)}."
            yield Fault.at((*path, key.name), f"Unknown field.{hint}")
        else:
            yield from _walk(messages[key], path if key == SCHEMA else (*path, key))
