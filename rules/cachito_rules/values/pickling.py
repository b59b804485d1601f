"""Opening the pickles of earlier releases, whose classes had fewer fields."""

from dataclasses import fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def unpickles_older(kind: Class) -> Class:
    """Pickle a dataclass as its values in order. So a new field goes last, with a default."""

    def get_state(self: Any) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def set_state(self: Any, values: list[Any]) -> None:
        names = (each.name for each in fields(self))
        self.__init__(**dict(zip(names, values, strict=False)))

    kind.__getstate__ = get_state  # type: ignore[method-assign,assignment]
    kind.__setstate__ = set_state  # type: ignore[attr-defined]
    return kind
