"""What each seat is called in a sentence."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ...values.arguments import as_tuple, check_integer, check_type
from ...values.contradictions import ContradictionError
from ..locales.catalogue import Catalogue
from ..splitting import words_of

MAX_NAME = 40
NAME_CHARACTERS = r"[^\x00-\x1F\x7F-\x9F]"
_NAME = re.compile(f"{NAME_CHARACTERS}*")
# Line separators would break the sentence, and these controls would reorder the rest of it.
_HARMLESS = str.maketrans(
    dict.fromkeys("\u2028\u2029", " ")
    | dict.fromkeys("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
)
# What is drawn as nothing, apart from the format characters: variation selectors and fillers.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)


def check_name(name: str) -> None:
    """Raise TypeError or ValueError unless `name` can be a player's."""
    check_type("a name", name, str)
    check_integer("the length of a name", len(name), 1, MAX_NAME)
    if not _NAME.fullmatch(name):
        raise ValueError(f"the name {name!r} has a control character")


def names_at(seats: int, given: Iterable[str | None] | None, words: Catalogue) -> tuple[str, ...]:
    if isinstance(given, str):
        raise TypeError("names must have a string for each seat, not be one string")
    names = (None,) * seats if given is None else as_tuple("names", given)
    for name in names:
        if name is not None and type(name) is not str:
            check_type("a name", name, str)
    if len(names) != seats:
        detail = f"There are {seats} seats, so names must have {seats} items, not {len(names)}."
        raise ContradictionError("names_do_not_match", detail, ("names",))
    return _told_apart(names, words)


# A table is told to each of its viewers after every move.
@lru_cache(maxsize=256)
def _told_apart(given: tuple[str | None, ...], words: Catalogue) -> tuple[str, ...]:
    """A name that reads as another does, or as the word for "you", gets its seat's number."""
    for name in given:
        if name is not None:
            check_name(name)
    plain = [
        name.translate(_HARMLESS)
        if name and _as_read(name)
        else words.texts["narration.unnamed"].format(number=seat + 1)
        for seat, name in enumerate(given)
    ]
    pronouns = set(map(words_of, words.whole["you"]))
    numbered = {seat for seat, name in enumerate(plain) if words_of(name) in pronouns}
    while True:
        names = tuple(
            _with_its_number(name, seat, words) if seat in numbered else name
            for seat, name in enumerate(plain)
        )
        read = list(map(_as_read, names))
        uses = Counter(read)
        # A number can make a name the same as one that was given so.
        if not (alike := {seat for seat, name in enumerate(read) if uses[name] > 1} - numbered):
            return names
        numbered |= alike


def _with_its_number(name: str, seat: int, words: Catalogue) -> str:
    """It stays short enough to be sent back as a name."""
    template = words.texts["narration.told_apart"]
    room = MAX_NAME - len(template.format(name="", number=seat + 1))
    return template.format(
        name=name if len(name) <= room else f"{name[: room - 1]}…", number=seat + 1
    )


def _as_read(name: str) -> str:
    folded = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name).casefold())
    visible = "".join(each for each in folded if unicodedata.category(each) != "Cf")
    return "".join(unicodedata.normalize("NFKD", visible).split())
