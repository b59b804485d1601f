"""Helping a caller who nearly got a name right."""

import json
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

_LONGEST_ECHO = 60


def shortened(text: str, longest: int = _LONGEST_ECHO) -> str:
    return text if len(text) <= longest else text[:longest] + "..."


def quoted(text: str) -> str:
    """A caller's text, shortened and escaped for use in a sentence."""
    start = shortened(text)
    return json.dumps(start, ensure_ascii=not start.isprintable())


def did_you_mean(text: str, names: Iterable[str]) -> str:
    """A sentence to append, with its leading space, or nothing if no name is close."""
    if len(text) > _LONGEST_ECHO:
        return ""
    return _hint(text, tuple(names))


# A client with a misspelt field sends it again and again, and difflib is slow.
@lru_cache(maxsize=256)
def _hint(text: str, names: tuple[str, ...]) -> str:
    by_letters = {_letters(name): name for name in names}
    close = get_close_matches(_letters(text), by_letters, n=1, cutoff=0.7)
    return f' Did you mean "{by_letters[close[0]]}"?' if close else ""


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKD", name).lower()))
