"""Strict marshmallow fields. The stock ones take 3.7, "3" and "false" without a word.

A field is required unless it is `optional`, and an optional field may be null.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from marshmallow import Schema, ValidationError, fields

from .limits import MAX_FAULTS
from .suggestions import did_you_mean, quoted


def _common(description: str, optional: bool) -> dict[str, Any]:
    return {
        "required": not optional,
        "allow_none": optional,
        "metadata": {"description": description} if description else {},
        "error_messages": {"required": "Is required.", "null": "Is required, so cannot be null."},
    }


def _wrong_type(expected: str, value: object) -> ValidationError:
    match value:
        case bool():
            found = str(value).lower()
        case str():
            found = f"the string {quoted(value)}"
        case list():
            found = "an array"
        case dict():
            found = "an object"
        case _:
            found = str(value) if len(str(value)) <= 30 else "a number that long"
    return ValidationError(f"Must be {expected}, not {found}.")


class Integer(fields.Integer):
    """A whole number within bounds. As in JSON Schema, 4.0 is one."""

    def __init__(self, least: int, most: int, description: str = "", *, optional: bool = False):
        super().__init__(**_common(description, optional))
        self.least = least
        self.most = most
        self.metadata = {**self.metadata, "minimum": least, "maximum": most}

    def read_all(self, values: list[Any]) -> list[int] | None:
        """A quick reading of a list with no faults: one body can hold 400,000 dice."""
        least, most = self.least, self.most
        if all(type(value) in (int, Decimal) and least <= value <= most for value in values):
            whole = list(map(int, values))
            return whole if whole == values else None
        return None

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        # The bounds come first, so that 1e999999 is never expanded.
        if type(value) in (int, Decimal) and self.least <= value <= self.most:
            whole = int(value)
            if whole == value:
                return whole
        raise _wrong_type(f"an integer from {self.least} to {self.most}", value)


class Number(fields.Float):
    """Any number within bounds. `if_too_large` follows the refusal of one above them."""

    def __init__(
        self,
        least: int,
        most: int,
        description: str,
        *,
        if_too_large: str = "",
        optional: bool = False,
    ) -> None:
        super().__init__(**_common(description, optional))
        self.least, self.most, self._if_too_large = least, most, if_too_large
        self.metadata = {**self.metadata, "minimum": least, "maximum": most, "format": "double"}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        # A Decimal that is too large for a float becomes infinity, where an int would raise.
        number = float(Decimal(value)) if type(value) in (int, Decimal) else None
        if number is not None and self.least <= number <= self.most:
            return number
        [fault] = _wrong_type(f"a number from {self.least} to {self.most}", value).messages
        advice = self._if_too_large if number is not None and number > self.most else ""
        raise ValidationError(f"{fault} {advice}".rstrip())


class Boolean(fields.Boolean):
    def __init__(self, description: str = "", *, optional: bool = False) -> None:
        super().__init__(**_common(description, optional))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise _wrong_type("true or false", value)


class Text(fields.String):
    """A string of bounded length. `characters` is a regex class, and `rule` says it in words.

    `advice` follows the refusal of a length.
    """

    def __init__(
        self,
        least: int,
        most: int,
        description: str = "",
        *,
        characters: str = "",
        rule: str = "",
        advice: str = "",
        optional: bool = False,
    ) -> None:
        super().__init__(**_common(description, optional))
        self.least, self.most, self.characters, self._rule = least, most, characters, rule
        self._advice = advice
        pattern = {"pattern": f"^{characters}*$"} if characters else {}
        self.metadata = {**self.metadata, "minLength": least, "maxLength": most, **pattern}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise _wrong_type("a string", value)
        if not self.least <= len(value) <= self.most:
            bounds = f"from {self.least} to" if self.least else "at most"
            fault = f"Must have {bounds} {self.most} characters, not {len(value)}."
            raise ValidationError(f"{fault} {self._advice}".rstrip())
        if re.search("[\ud800-\udfff]", value):
            raise ValidationError("Must be whole characters, but holds half of a surrogate pair.")
        if self.characters and (stray := re.sub(self.characters, "", value)):
            raise ValidationError(f"Must {self._rule}, but holds {quoted(stray[0])}.")
        return value


class Choice(fields.String):
    """One of some strings. In the spec it is an enum component called `component`."""

    def __init__(
        self, component: str, choices: Sequence[str], description: str, *, optional: bool = False
    ) -> None:
        super().__init__(**_common(description, optional))
        self.component = component
        self.choices = tuple(choices)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str) and value in self.choices:
            return value
        expected = f"one of {', '.join(self.choices)}"
        if not isinstance(value, str):
            raise _wrong_type(expected, value)
        hint = did_you_mean(value, self.choices)
        raise ValidationError(f"Must be {expected}, not {quoted(value)}.{hint}")


class List(fields.List[Any]):
    """An array whose length is checked before its items are looked at."""

    def __init__(
        self,
        inner: fields.Field[Any],
        least: int,
        most: int,
        description: str = "",
        *,
        optional: bool = False,
    ) -> None:
        super().__init__(inner, **_common(description, optional))
        self.least = least
        self.most = most
        self.metadata = {**self.metadata, "minItems": least, "maxItems": most}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise _wrong_type("an array", value)
        if not self.least <= len(value) <= self.most:
            bounds = f"from {self.least} to" if self.least else "at most"
            raise ValidationError(f"Must have {bounds} {self.most} items, not {len(value)}.")

        if isinstance(self.inner, Integer) and (read := self.inner.read_all(value)) is not None:
            return read

        items, faults = [], {}
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == MAX_FAULTS:
                    break
        if faults:
            raise ValidationError(faults)
        return items


class Nested(fields.Nested):
    def __init__(self, schema: type[Schema], description: str = "", *, optional: bool = False):
        super().__init__(schema, **_common(description, optional))

    def _deserialize(
        self, value: Any, attr: Any, data: Any, partial: Any = None, **kwargs: Any
    ) -> Any:
        if not isinstance(value, dict):
            raise _wrong_type("an object", value)
        return super()._deserialize(value, attr, data, partial, **kwargs)


def reply(description: str, *, optional: bool = False, **keywords: Any) -> dict[str, Any]:
    """Arguments for a stock field in a reply, which is left out rather than sent as null."""
    return {"required": not optional, "metadata": {"description": description, **keywords}}
