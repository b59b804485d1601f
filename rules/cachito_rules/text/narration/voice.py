"""Speaking to one seat about the others."""

from collections.abc import Container, Iterable, Sequence

from ...game.state import GameState
from ...values.arguments import check_seat
from ...values.seats import require_seat
from ..locales.catalogue import catalogue_of
from .names import names_at


class Voice:
    def __init__(
        self,
        state: GameState,
        names: Iterable[str | None] | None,
        viewer: int | None,
        language: str,
    ) -> None:
        self.words = catalogue_of(language, state.ruleset)
        self.names = names_at(len(state.dice_counts), names, self.words)
        if viewer is not None:
            check_seat("viewer", viewer)
            require_seat(state.dice_counts, viewer, "viewer")
        self.viewer = viewer
        self._addressed: Container[int | None] = (viewer,)

    def to(self, viewer: int | None) -> "Voice":
        """The same names and language, for another viewer."""
        other = object.__new__(Voice)
        other.words, other.names = self.words, self.names
        other.viewer, other._addressed = viewer, (viewer,)
        return other

    def to_each(self) -> "Voice":
        """One in which each sentence about a seat is as that seat would hear it."""
        other = self.to(None)
        other._addressed = range(len(self.names))
        return other

    def of(self, seat: int, key: str, **phrases: object) -> str:
        """A sentence about a seat, which is "you" if it is the viewer's."""
        person = "you" if seat in self._addressed else "other"
        return self.words.texts[f"{key}.{person}"].format(name=self.names[seat], **phrases)

    def of_all(self, seats: Sequence[int], key: str, **phrases: object) -> str:
        """The same, in its `shared` variant if it is about several seats."""
        if len(seats) == 1:
            return self.of(seats[0], key, **phrases)
        others = self.words.joined([self.names[seat] for seat in seats if seat != self.viewer])
        person = "you" if self.viewer in seats else "other"
        return self.words.texts[f"{key}-shared.{person}"].format(names=others, **phrases)
