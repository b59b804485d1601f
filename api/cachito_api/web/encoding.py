"""Writing JSON replies, the same way from Flask and from the fast path."""

import msgspec

_encode = msgspec.json.Encoder().encode


def to_json(value: object) -> bytes:
    return _encode(value) + b"\n"
