"""Reading a JSON body: lenient about how it was sent, strict about what it says."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import Any, NoReturn

from .limits import MAX_BODY_BYTES, MAX_NESTING
from .problems import ProblemError, body_too_large, malformed_json, unsupported_media_type
from .suggestions import quoted

_WESTERN_CHARSET = re.compile(r';\s*charset="?(iso-8859-1|latin-?1|windows-1252)"?\s*(;|$)')


def parse_body(raw: bytes, content_type: str = "", content_encoding: str = "") -> Any:
    """The body's JSON value. Numbers with a point or an exponent are exact Decimals."""
    if len(raw) > MAX_BODY_BYTES:
        raise body_too_large()
    content_type = content_type.lower()
    says_json = content_type.partition(";")[0].strip().endswith(("/json", "+json"))
    encoding: str = json.detect_encoding(raw)
    if encoding == "utf-8" and _WESTERN_CHARSET.search(content_type):
        encoding = "latin-1"

    start = raw.decode(encoding, "replace").lstrip()[:1]
    if not start:
        raise malformed_json("The body is empty. Send a JSON object.")
    if start not in "{[":
        if content_encoding.lower() not in ("", "identity"):
            raise unsupported_media_type(f"Content-Encoding {quoted(content_encoding)} is refused.")
        if not says_json:
            raise unsupported_media_type(f"The body is not JSON: it starts with {quoted(start)}.")
    try:
        return _parse(raw.decode(encoding))
    except UnicodeDecodeError as error:
        name = encoding.removesuffix("-sig").upper()
        raise malformed_json(f"The body is not valid {name}, at byte {error.start}.") from None


def _parse(text: str) -> Any:
    try:
        value = json.loads(
            text, object_pairs_hook=_object, parse_float=Decimal, parse_constant=_refuse_constant
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        place = f"line {error.lineno}, column {error.colno}"
        raise malformed_json(f"The body is not valid JSON. {cause} at {place}.") from None
    except RecursionError:
        raise _too_deep() from None
    except (ValueError, ArithmeticError):
        raise malformed_json("The body holds a number that is too large to read.") from None
    _check_nesting(value)
    return value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise malformed_json(f"The key {quoted(key)} is repeated in one object.")
    return members


def _refuse_constant(name: str) -> NoReturn:
    raise malformed_json(f"The body holds {name}, which JSON does not allow.")


def _check_nesting(value: Any) -> None:
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for parent in level
            if parent
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in (dict, list)
        ]
        if not level:
            return
    raise _too_deep()


def _too_deep() -> ProblemError:
    return malformed_json(f"The body is nested more than {MAX_NESTING} levels deep.")
