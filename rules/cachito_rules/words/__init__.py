"""The game's words. A language is one catalogue in this folder, and nothing else."""

from .catalogue import DEFAULT_LANGUAGE, LANGUAGES
from .explanation import Change, Explanation, OptionInPlay, Section, explain
from .sentences import describe

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "Change",
    "Explanation",
    "OptionInPlay",
    "Section",
    "describe",
    "explain",
]
