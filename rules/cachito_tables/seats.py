"""Who sits at a table."""

from dataclasses import dataclass

from cachito_bots import LEVELS
from cachito_rules import check_name, language_of


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or, with a level as `computer`, a computer player.

    With no `name` it goes by its number, and with no `language` it is told the table's.
    """

    name: str | None = None
    language: str | None = None
    computer: str | None = None

    def __post_init__(self) -> None:
        if self.name is not None:
            check_name(self.name)
            # Half of a surrogate pair could not be stored.
            self.name.encode()
        if self.language is not None:
            object.__setattr__(self, "language", language_of(self.language))
        if self.computer is not None and self.computer not in LEVELS:
            raise ValueError(f"computer must be one of {', '.join(LEVELS)}, not {self.computer!r}")
