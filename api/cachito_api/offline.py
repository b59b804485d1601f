"""Every `/v1` route with no server. It needs only the standard library and marshmallow."""

import json
from urllib.parse import parse_qs, unquote

from .contract import problems
from .contract.languages import choose_language
from .contract.operations import Operation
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
