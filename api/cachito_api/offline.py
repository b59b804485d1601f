"""Every `/v1` route with no server. It needs only the standard library and marshmallow."""

import json
import re
from urllib.parse import parse_qs, unquote

from .contract import problems
from .contract.languages import choose_language
from .contract.operations import Lookup, Operation
from .contract.problems import ProblemError
from .routes import RESOURCES

__all__ = ["answer"]

_Answer = tuple[int, dict[str, str], bytes]

_ROUTES: list[Operation | Lookup] = [
    route for resource in RESOURCES for route in (*resource.operations, *resource.lookups)
]
_PATTERNS = [
    (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path) + "/?"), route)
    for route in _ROUTES
]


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
        route, parameters = _find(unquote(path))
        allowed = (
            ["OPTIONS", "POST"] if isinstance(route, Operation) else ["GET", "HEAD", "OPTIONS"]
        )
        if method not in allowed:
            raise problems.method_not_allowed(method, allowed)
        if method == "OPTIONS":
            return 200, {"Allow": ", ".join(allowed)}, b""
        language = choose_language(accept_language)
        if isinstance(route, Operation):
            names = parse_qs(query, keep_blank_values=True)
            request = route.read(bytes(body), content_type, query=names)
            reply = route.reply.dump(route.answer(request, language))
        else:
            reply = route.answer(language, **parameters)
        status, media_type, headers = 200, "application/json", route.headers(language)
        content = json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    except ProblemError as problem:
        status, media_type = problem.status, problems.MEDIA_TYPE
        headers, content = problem.headers, problem.to_json()
    headers = {"Content-Type": media_type, "Content-Length": str(len(content)), **headers}
    return status, headers, b"" if method == "HEAD" else content


def _find(path: str) -> tuple[Operation | Lookup, dict[str, str]]:
    path = "/" + path.lstrip("/")
    for pattern, route in _PATTERNS:
        if found := pattern.fullmatch(path):
            return route, found.groupdict()
    raise problems.not_found(path, [route.path for route in _ROUTES if "{" not in route.path])
