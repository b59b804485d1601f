"""Opening the pickles of earlier releases, whose records had fewer fields."""

from dataclasses import fields
from typing import Any, TypeVar

Record = TypeVar("Record", bound=type)


def unpickles_older(record: Record) -> Record:
    """Pickle a dataclass as its values in order. So a new field goes last, with a default."""

    def get_state(self: Any) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def set_state(self: Any, values: list[Any]) -> None:
        names = (each.name for each in fields(self))
        self.__init__(**dict(zip(names, values, strict=False)))

    record.__getstate__ = get_state  # type: ignore[method-assign,assignment]
    record.__setstate__ = set_state  # type: ignore[attr-defined]
    return record
