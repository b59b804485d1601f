"""Every `/v1` route with no server. It needs only the standard library and marshmallow."""

import json
from urllib.parse import unquote

from .contract import problems
from .contract.languages import choose_language
from .contract.operations import Operation, Sent
from .contract.problems import ProblemError
from .routing import ROUTES, find_route

__all__ = ["answer"]

_Answer = tuple[int, dict[str, str], bytes]


def answer(
    method: str,
    path: str,
    body: bytes = b"",
    accept_language: str = "",
    *,
    content_type: str = "application/json",
) -> _Answer:
    """The status, headers and body that the server would give. `path` may have a query string."""
    if not isinstance(body, bytes | bytearray | memoryview):
        raise TypeError(f"body must be bytes, not {type(body).__name__}")
    method = method.upper()
    path, _, query = path.partition("?")
    try:
        if (found := find_route(path := unquote(path))) is None:
            known = [each.path for each in ROUTES if "{" not in each.path]
            raise problems.not_found("/" + path.lstrip("/"), known)
        route, parameters = found
        allowed = (
            ["OPTIONS", "POST"] if isinstance(route, Operation) else ["GET", "HEAD", "OPTIONS"]
        )
        if method not in allowed:
            raise problems.method_not_allowed(method, allowed)
        if method == "OPTIONS":
            return 200, {"Allow": ", ".join(allowed)}, b""
        status = 200
        if isinstance(route, Operation):
            sent = Sent(bytes(body), query, content_type, accept_language=accept_language)
            headers, content = route.respond(sent, lambda each: _to_json(route.reply.dump(each)))
        else:
            language = choose_language(accept_language)
            headers = route.headers(language)
            content = _to_json(route.answer(language, **parameters))
    except ProblemError as problem:
        status, content = problem.status, problem.to_json()
        headers = {"Content-Type": problems.MEDIA_TYPE, **problem.headers}
    headers["Content-Length"] = str(len(content))
    return status, headers, b"" if method == "HEAD" else content


def _to_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
