"""Finding a request among other talk: a question word with a topic, or a request's own phrase."""

from collections.abc import Sequence

from ..splitting import words_and_signs
from .lexicon import Token, mentions
from .searching import IDLE, is_talk

# The first that fits is the one meant.
_TOPICS = ("rules", "hint", "history", "status", "cup")
_MOST_OTHER_WORDS = 2


def request_in(text: str, clauses: Sequence[Sequence[Token]]) -> str | None:
    words = words_and_signs(text)
    is_a_question = "?" in words or mentions(words, "question")
    for clause in clauses:
        said = [each.meaning for each in clause if each.meaning not in IDLE]
        if said and said[-1] in ("quit", "gives_up") and not {"negations", "chat"} & {*said}:
            return "quit"
        if is_talk(clause):
            continue
        # A request's word in a long statement is there in passing.
        is_asked = is_a_question or said.count("unknown") <= _MOST_OTHER_WORDS
        # The "h" of "3 h 05" is no cry for help.
        for intent in (*_TOPICS, *["help"] * ("digits" not in said)):
            if intent in said and is_asked and "negations" not in said:
                return intent
    topics = (each for each in _TOPICS if mentions(words, f"about_{each}"))
    return next(topics, None) if is_a_question else None
