"""Reading a language's catalogue, and counting things in it."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from string import Template
from types import MappingProxyType
from typing import Any

from ...options.rulesets import DEFAULT_RULESET, RULESETS, AnyRules, as_named
from ...values.arguments import check_choice, check_type
from ...values.bids import Bid

DEFAULT_LANGUAGE = "en"
_NOT_TEXTS = ("numbers", "numbers_alone", "plurals", "reading", "whole", "vocabulary", "tables")


class Catalogue:
    """One language, as it is spoken at one kind of `table`."""

    def __init__(self, entries: Mapping[str, Any], table: str = "") -> None:
        self.numbers: list[str] = entries["numbers"]
        self.numbers_alone: dict[str, str] = entries["numbers_alone"]
        self.reading: dict[str, list[str]] = dict(_flattened(entries["reading"]))
        """The words that people type, by their meaning."""
        self.whole: dict[str, list[str]] = entries["whole"]
        self._plurals = {n: form for form, group in entries["plurals"].items() for n in group}
        own = entries["tables"].get(table, {})
        vocabulary = entries["vocabulary"] | own.get("vocabulary", {})
        vocabulary |= {capitalised(name): capitalised(word) for name, word in vocabulary.items()}
        texts = dict(_flattened({k: v for k, v in entries.items() if k not in _NOT_TEXTS}))
        texts.update(_flattened(own.get("texts", {})))
        self.texts = {
            key: Template(text).substitute(vocabulary) if "$" in text else text
            for key, text in texts.items()
        }
        """Each text, by its dotted key."""
        # The limits on dice bound what this can hold.
        self.counted, self.bid = cache(self._count), cache(self._bid)

    def by_number(self, key: str, number: int) -> str:
        """The form of a text that agrees with `number`."""
        return self.texts.get(f"{key}.{self._plurals.get(number)}") or self.texts[f"{key}.other"]

    def numbered(self, key: str, number: int, **phrases: str) -> str:
        """That form, with the number in words or in digits, as it asks."""
        text = self.by_number(key, number)
        return text.format(number=self._number(number), digits=number, **phrases)

    def paragraph(self, sentences: Iterable[str]) -> str:
        return self.texts["space"].join(filter(None, sentences))

    def listed(self, items: Iterable[object]) -> str:
        return self.texts["comma"].join(map(str, items))

    def joined(self, items: Sequence[str], conjunction: str = "and") -> str:
        """As in "a, b and c"."""
        *first, last = items
        # Spanish has "siete u ocho" and "Ana e Inés".
        sound = self.texts.get(f"euphony.{conjunction}.before")
        is_changed = sound and re.match(sound, last, re.IGNORECASE)
        word = self.texts[f"euphony.{conjunction}.text" if is_changed else conjunction]
        return self.listed(first) + word + last if first else last

    def dice(self, faces: Iterable[int]) -> str:
        """As in "two fours and a six"."""
        groups = sorted(Counter(faces).items())
        singles = {face: self.texts.get(f"a_die.{face}") for face, many in groups if many == 1}
        return self.joined([singles.get(face) or self.counted(n, face) for face, n in groups])

    def number_alone(self, number: int) -> str:
        return self.numbers_alone.get(str(number)) or self._number(number)

    def bid_after(self, bid: Bid, previous: Bid | None) -> str:
        """A bid as it must be said to be understood: leaving zhai is marked."""
        said = self.bid(bid.quantity, bid.face, bid.zhai)
        leaves_zhai = previous is not None and previous.zhai and not bid.zhai
        return self.texts["fei"].format(bid=said) if leaves_zhai else said

    def _bid(self, quantity: int, face: int, zhai: bool | None = None) -> str:
        counted = self.counted(quantity, face)
        return self.texts["zhai"].format(bid=counted) if zhai else counted

    def _number(self, number: int) -> str:
        return self.numbers[number - 1] if 0 < number <= len(self.numbers) else str(number)

    def _count(self, number: int, thing: str | int) -> str:
        """`number` of a face ("five threes"), or of another thing under `counted`."""
        return self.numbered(f"counted.{thing}", number)


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_a_row(dice: Iterable[int]) -> str:
    """Dice as they lie on the table, as in "1 1 2 3 3"."""
    return " ".join(map(str, sorted(dice)))


_ENTRIES = {
    file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
    for file in sorted(files(__package__).iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml")
}
LANGUAGES: Mapping[str, str] = MappingProxyType(
    {tag: entries["name"] for tag, entries in _ENTRIES.items()}
)


def language_of(tag: str) -> str:
    """The key in `LANGUAGES` for a tag such as `es-PE`. Raises ValueError if there is none."""
    check_type("language", tag, str)
    if tag not in LANGUAGES:
        tag = tag.replace("_", "-").split("-")[0].lower()
        check_choice("language", tag, LANGUAGES)
    return tag


def catalogue_of(language: str, ruleset: AnyRules = DEFAULT_RULESET) -> Catalogue:
    """A language in a ruleset's vocabulary."""
    tag = language_of(language)
    name = ruleset if isinstance(ruleset, str) else as_named(ruleset, {})[0]
    check_choice("ruleset", name, RULESETS)
    table = name if name in _ENTRIES[tag]["tables"] else RULESETS[name].vocabulary
    return _catalogue(tag, table)


@cache
def _catalogue(tag: str, table: str) -> Catalogue:
    return Catalogue(_ENTRIES[tag], table)
