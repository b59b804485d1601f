"""Speaking to one seat about the others."""

import re
from collections import Counter
from collections.abc import Iterable

from ..game.state import GameState
from ..values.arguments import as_tuple, check_integer, check_seat, check_type
from ..values.contradictions import ContradictionError
from ..values.seats import require_seat
from .catalogue import Catalogue, catalogue_of
from .lexicon import words_of

MAX_NAME = 40
NAME_CHARACTERS = r"[^\x00-\x1F\x7F-\x9F]"


class Voice:
    def __init__(
        self, state: GameState, names: Iterable[str] | None, viewer: int | None, language: str
    ) -> None:
        self.words = catalogue_of(language, state.ruleset)
        seats = len(state.dice_counts)
        if names is None:
            unnamed = self.words.texts["narration.unnamed"]
            self._names = [unnamed.format(number=seat + 1) for seat in range(seats)]
        else:
            self._names = _told_apart(_checked(names, seats), self.words)
        if viewer is not None:
            check_seat("viewer", viewer)
            require_seat(state.dice_counts, viewer, "viewer")
        self._viewer = viewer

    def of(self, seat: int, key: str, **phrases: object) -> str:
        """A sentence about a seat, which is "you" if it is the viewer's."""
        person = "you" if seat == self._viewer else "other"
        return self.words.texts[f"{key}.{person}"].format(name=self._names[seat], **phrases)


def _checked(given: Iterable[str], seats: int) -> tuple[str, ...]:
    if isinstance(given, str):
        raise TypeError("names must have a string for each seat, not be one string")
    names = as_tuple("names", given)
    for name in names:
        check_type("a name", name, str)
        check_integer("the length of a name", len(name), 1, MAX_NAME)
        if not re.fullmatch(f"{NAME_CHARACTERS}*", name):
            raise ValueError(f"the name {name!r} has a control character")
    if len(names) != seats:
        detail = f"There are {seats} seats, so names must have {seats} items, not {len(names)}."
        raise ContradictionError("names_do_not_match", detail, ("names",))
    return names


def _told_apart(names: tuple[str, ...], words: Catalogue) -> list[str]:
    """A name that is shared, blank, or the word for "you" gets its seat's number."""
    uses = Counter(name.casefold().strip() for name in names)
    pronouns = set(map(words_of, words.reading["you"]))
    return [
        words.texts["narration.told_apart"].format(name=name, number=seat + 1)
        if uses[name.casefold().strip()] > 1 or name.isspace() or words_of(name) in pronouns
        else name
        for seat, name in enumerate(names)
    ]
