"""The words for a settings screen, and for a table's buttons."""

from dataclasses import dataclass, fields
from functools import cache

from ...options.declarations import Option
from ...options.rulesets import RULESETS
from ...values.arguments import check_choice
from ...values.limits import FACES
from ..locales.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue_of


@dataclass(frozen=True, slots=True)
class LabelledValue:
    """One of an option's values, and what to call it."""

    value: str
    label: str


@dataclass(frozen=True, slots=True)
class OptionInPlay:
    """An option whose value can make a difference at this table, and how to offer it."""

    option: str
    topic: str
    label: str = ""
    topic_title: str = ""
    kind: str = ""
    """`choice`, with `choices`; `switch`; or `number`, with `minimum` and `maximum`."""
    choices: tuple[LabelledValue, ...] | None = None
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, slots=True)
class Terms:
    """What a table calls its moves, and each face from 1 upward."""

    dudo: str
    calza: str
    paso: str
    zhai: str
    palifico: str
    faces: tuple[str, ...]
    review: str | None = None
    double: str | None = None
    accept: str | None = None
    concede: str | None = None
    redouble: str | None = None


@dataclass(frozen=True, slots=True)
class Introduction:
    """A ruleset's name and summary, for a menu."""

    title: str
    summary: str


def introduce(ruleset: str, language: str = DEFAULT_LANGUAGE) -> Introduction:
    """A named ruleset's title and summary, for a menu."""
    check_choice("ruleset", ruleset, RULESETS)
    texts = catalogue_of(language).texts
    return Introduction(texts[f"rulesets.{ruleset}.title"], texts[f"rulesets.{ruleset}.summary"])


def labelled(option: Option, words: Catalogue) -> OptionInPlay:
    name, first, last = option.name, option.values[0], option.values[-1]
    titles = words.texts[f"labels.{name}.title"], words.texts[f"topics.{option.topic}.title"]
    if isinstance(first, bool):
        return OptionInPlay(name, option.topic, *titles, "switch")
    if isinstance(first, int):
        return OptionInPlay(name, option.topic, *titles, "number", minimum=first, maximum=last)
    choices = (LabelledValue(each, words.texts[f"labels.{name}.{each}"]) for each in option.values)
    return OptionInPlay(name, option.topic, *titles, "choice", tuple(choices))


@cache
def terms_in(words: Catalogue) -> Terms:
    faces = tuple(words.texts[f"terms.face.{face}"] for face in FACES)
    names = (each.name for each in fields(Terms) if each.name != "faces")
    return Terms(**{name: words.texts[f"terms.{name}"] for name in names}, faces=faces)
