"""Errors as RFC 9457 problem details."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from .limits import MAX_BODY_BYTES
from .suggestions import did_you_mean, quoted, shortened

MEDIA_TYPE = "application/problem+json"

# RFC 9110's names, which Python uses only from 3.13.
_TITLES = {
    413: "Content Too Large",
    414: "URI Too Long",
    416: "Range Not Satisfiable",
    422: "Unprocessable Content",
}
_encode = json.JSONEncoder(separators=(",", ":")).encode

# A pointer names a key of the caller's, which may be as long as the body.
_LONGEST_STEP = 200


def title_of(status: int) -> str:
    return _TITLES.get(status) or HTTPStatus(status).phrase


@dataclass(frozen=True, slots=True)
class Fault:
    pointer: str
    detail: str

    @classmethod
    def at(cls, path: Iterable[str | int], detail: str) -> "Fault":
        names = (shortened(str(step), _LONGEST_STEP) for step in path)
        steps = (name.replace("~", "~0").replace("/", "~1") for name in names)
        return cls("".join(f"/{step}" for step in steps), detail)


class ProblemError(Exception):
    def __init__(self, status: int, code: str, detail: str, errors: Sequence[Fault] = ()) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = errors
        self.headers: dict[str, str] = {}

    def to_dict(self) -> dict[str, Any]:
        errors = [{"pointer": each.pointer, "detail": each.detail} for each in self.errors]
        problem = {
            "type": "about:blank",
            "title": title_of(self.status),
            "status": self.status,
            "detail": self.detail,
            "code": self.code,
        }
        return problem | ({"errors": errors} if errors else {})

    def to_json(self) -> bytes:
        # ASCII, because a pointer may echo a key that no encoding can hold: a lone surrogate.
        return _encode(self.to_dict()).encode("ascii") + b"\n"


def malformed_json(detail: str) -> ProblemError:
    return ProblemError(400, "malformed_json", detail)


def not_found(path: str, known_paths: Iterable[str]) -> ProblemError:
    detail = f"There is nothing at {quoted(path)}.{did_you_mean(path, known_paths)}"
    return ProblemError(404, "not_found", detail)


def method_not_allowed(method: str, allowed_methods: Iterable[str]) -> ProblemError:
    allowed = ", ".join(sorted(allowed_methods))
    detail = f"This route does not take {quoted(method)}. It takes {allowed}."
    problem = ProblemError(405, "method_not_allowed", detail)
    problem.headers["Allow"] = allowed
    return problem


def request_timeout() -> ProblemError:
    detail = "The request did not arrive in time. It is safe to send it again."
    return ProblemError(408, "request_timeout", detail)


def body_too_large() -> ProblemError:
    detail = f"The body is over the limit of {MAX_BODY_BYTES:,} bytes. Split it into several calls."
    return ProblemError(413, "body_too_large", detail)


def unsupported_media_type(cause: str) -> ProblemError:
    detail = f"{cause} Send a JSON object, with Content-Type: application/json."
    return ProblemError(415, "unsupported_media_type", detail)


def invalid_request(faults: Sequence[Fault]) -> ProblemError:
    first = faults[0]
    more = " See errors for the other faults." if len(faults) > 1 else ""
    detail = f"{first.pointer[:200] or 'The body'}: {first.detail}{more}"
    return ProblemError(422, "invalid_request", detail, faults)


def internal_error() -> ProblemError:
    return ProblemError(500, "internal_error", "The service failed. This is a bug, and is logged.")


def overloaded() -> ProblemError:
    detail = "The service has no room for this request just now. It is safe to send it again."
    problem = ProblemError(503, "overloaded", detail)
    problem.headers["Retry-After"] = "1"
    return problem


def bad_request(status: int, detail: str) -> ProblemError:
    """For what is wrong with the HTTP itself, rather than with a call."""
    return ProblemError(status, "bad_request", detail)
