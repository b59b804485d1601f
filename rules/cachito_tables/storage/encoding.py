"""What the parts of a table string share: URL-safe characters, and their one error."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cachito_rules import ContradictionError, GameState, state_from_json, state_to_json

# Far more than a state has between rounds. On WebAssembly, JSON nested too deep ends the process.
_MOST_BRACKETS = 64
_LONGEST_PART = 8192


def write_text(text: str) -> str:
    return urlsafe_b64encode(text.encode()).decode()


def read_text(part: str) -> str:
    if len(part) > _LONGEST_PART:
        raise ValueError("this part is too long")
    return urlsafe_b64decode(part).decode()


def write_state(state: GameState) -> str:
    return write_text(json.dumps(state_to_json(state), separators=(",", ":")))


# Most tables open with one of a few.
@lru_cache(maxsize=256)
def read_state(part: str) -> GameState:
    """A state between two rounds."""
    text = read_text(part)
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise ValueError("this is no state")
    state = state_from_json(json.loads(text))
    if state.record is None or state.record.history:
        raise ValueError("this state does not begin a round")
    return state


def impossible_table(cause: str) -> ContradictionError:
    detail = f"This table {cause}. Send the string from the last reply, whole and unchanged."
    return ContradictionError("impossible_table", detail, ("table",))


@contextmanager
def reading_a_table() -> Iterator[None]:
    """A checksum is no signature, so anything may be behind it. No error may quote that."""
    try:
        yield
    except (ValueError, TypeError):
        raise impossible_table("holds a game that could not have been played") from None
