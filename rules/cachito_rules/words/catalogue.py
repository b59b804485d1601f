"""Reading a language's catalogue, and counting things in it."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

from ..values.arguments import check_choice, check_type

DEFAULT_LANGUAGE = "en"


class Catalogue:
    def __init__(self, source: str) -> None:
        entries = tomllib.loads(source)
        self._numbers: list[str] = entries.pop("numbers")
        self._numbers_alone: dict[str, str] = entries.pop("numbers_alone")
        self._plurals = {n: form for form, group in entries.pop("plurals").items() for n in group}
        self.texts = dict(_flattened(entries))
        """Each text, by its dotted key."""
        # The limits on dice bound what this can hold.
        self.counted, self.bid = cache(self._count), cache(self._bid)

    def by_number(self, key: str, number: int) -> str:
        """The form of a text that agrees with `number`."""
        return self.texts.get(f"{key}.{self._plurals.get(number)}") or self.texts[f"{key}.other"]

    def _bid(self, quantity: int, face: int, zhai: bool | None = None) -> str:
        counted = self.counted(quantity, face)
        return self.texts["zhai"].format(bid=counted) if zhai else counted

    def number_alone(self, number: int) -> str:
        return self._numbers_alone.get(str(number)) or self._number(number)

    def _number(self, number: int) -> str:
        return self._numbers[number - 1] if 0 < number <= len(self._numbers) else str(number)

    def _count(self, number: int, thing: str | int) -> str:
        """`number` of a face ("five threes"), or of another thing under `counted`."""
        return self.by_number(f"counted.{thing}", number).format(number=self._number(number))


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


CATALOGUES = {
    file.name.removesuffix(".toml"): Catalogue(file.read_text(encoding="utf-8"))
    for file in sorted(files(__package__).iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml")
}
LANGUAGES: Mapping[str, str] = MappingProxyType(
    {tag: catalogue.texts["name"] for tag, catalogue in CATALOGUES.items()}
)


def catalogue_of(language: str) -> Catalogue:
    """A tag such as `es-PE` falls back on its language."""
    check_type("language", language, str)
    tag = language if language in CATALOGUES else language.replace("_", "-").split("-")[0].lower()
    check_choice("language", tag, CATALOGUES)
    return CATALOGUES[tag]
