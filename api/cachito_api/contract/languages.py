"""Choosing a language from Accept-Language, as RFC 9110 and RFC 4647 describe."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cachito_rules import DEFAULT_LANGUAGE, LANGUAGES, ContradictionError

from .suggestions import quoted

# Room for far more languages than a browser lists, and a bound on what the cache keeps.
LONGEST_HEADER = 512
_RANGE = re.compile(r"\s*([a-z0-9*-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")
_SPACE = r"[ \t\r\n\xA0]*"
_TAG = r"(\*|[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*)"
_WEIGHED_TAG = rf"{_SPACE}({_TAG}({_SPACE};{_SPACE}[Qq]=[01](\.[0-9]*)?)?{_SPACE})?"
LANGUAGE_TAGS = f"^{_WEIGHED_TAG}(,{_WEIGHED_TAG})*$"


def choose_language(accept_language: str, default: str = DEFAULT_LANGUAGE) -> str:
    if len(accept_language) > LONGEST_HEADER:
        accept_language = accept_language[:LONGEST_HEADER].rpartition(",")[0]
    return _remembered(accept_language, default)


@lru_cache(maxsize=256)
def _remembered(accept_language: str, default: str) -> str:
    return best_tag(accept_language, sorted(LANGUAGES, key=lambda tag: (tag != default, tag)))


def best_tag(accept_language: str, tags: Sequence[str]) -> str:
    """The most wanted of `tags`, in any region if need be. Failing that, the first not refused."""
    ranges = map(_RANGE.fullmatch, accept_language.lower().replace("_", "-").split(","))
    weights = {each[1]: float(each[2] or 1) for each in ranges if each}

    def weight(tag: str) -> float | None:
        """That of the narrowest range that covers the tag."""
        covering = [name for name in weights if f"{tag.lower()}-".startswith(f"{name}-")]
        return weights[max(covering, key=len)] if covering else None

    allowed = [tag for tag in tags if weight(tag) != 0] or tags
    for name in sorted(filter(weights.get, weights), key=lambda name: -weights[name]):
        if name == "*":
            matches = [tag for tag in allowed if weight(tag) is None]
        else:
            primary = name.partition("-")[0]
            matches = [tag for tag in allowed if tag.lower().partition("-")[0] == primary]
        if matches:
            return max(matches, key=lambda tag: (tag.lower() == name, tag == name.split("-")[0]))
    return allowed[0]


def language_named(tags: str, *path: str | int) -> str | None:
    """For a field in the form of Accept-Language. None if there are no words in what it names."""
    if not re.fullmatch(LANGUAGE_TAGS, tags):
        detail = f"Must be a language tag such as es-PE, not {quoted(tags)}."
        raise ContradictionError("invalid_request", detail, path)
    # Each default is tried, so that only a language that was asked for can win every time.
    chosen = {choose_language(tags, default) for default in LANGUAGES}
    return chosen.pop() if len(chosen) == 1 else None
