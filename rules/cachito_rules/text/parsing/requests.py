"""What a message asks of the referee."""

import re
from collections.abc import Sequence

from .commands import any_phrase_of
from .guesses import clauses_of, is_talk
from .tokens import IDLE, Token

# The first that fits is the one meant.
_TOPICS = ("rules", "hint", "history", "status", "cup")
_INTENTS = ("help", "rules", "status", "history", "hint", "cup", "quit")
_BESIDE_A_REQUEST = {*IDLE, "asking", "pause", "gap", "show", "dice", "of", "hints", "times"}
_MOST_OTHER_WORDS = 2


def whole_request(tokens: Sequence[Token]) -> str | None:
    """The intent of a message that is a request and nothing else."""
    # The "un" of "un conseil" is no number.
    said = [each for each in tokens if (each.meaning, each.value) != ("numbers", 1)]
    meanings = {"quit" if each.meaning == "gives_up" else each.meaning for each in said}
    asked = [intent for intent in _INTENTS if intent in meanings]
    rest = meanings - _BESIDE_A_REQUEST - set(asked)
    if not asked and {"asking", "hedges", "hints"} <= meanings:
        asked = ["status"]
    return asked[-1] if asked and not rest else None


def request_among(tokens: Sequence[Token]) -> str | None:
    """One among other talk: a request's own phrase, or a question word with a topic."""
    words = " " + "".join(f"{w} " for each in tokens for w in each.words if w != "#gap")

    def mentions(key: str) -> bool:
        return bool(re.search(f" (?:{any_phrase_of(key)})", words))

    is_a_question = "?" in words or mentions("question")
    for clause in clauses_of(tokens):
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
    topics = (each for each in _TOPICS if mentions(f"about_{each}"))
    return next(topics, None) if is_a_question else None
