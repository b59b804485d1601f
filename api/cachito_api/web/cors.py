"""Cross-origin access. It is open by default, as there are no credentials or stored data."""

from flask import Flask, Response, request

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    # `*` does not cover Authorization, which a gateway in front of the service may want.
    "Access-Control-Allow-Headers": "Content-Type, Accept-Language, Authorization, *",
    "Access-Control-Max-Age": "86400",
}
_EXPOSED = ("ETag", "Retry-After")


class Cors:
    def __init__(self, origins: frozenset[str]) -> None:
        self._origins = origins
        self._open = "*" in origins

    def extend(self, headers: dict[str, str], origin: str) -> None:
        """Add to a reply's `headers` those for a request from `origin`."""
        if not self._open:
            headers["Vary"] = f"{headers['Vary']}, Origin" if "Vary" in headers else "Origin"
        if self._open or origin in self._origins:
            headers["Access-Control-Allow-Origin"] = "*" if self._open else origin
            if exposed := [name for name in _EXPOSED if name in headers]:
                headers["Access-Control-Expose-Headers"] = ", ".join(exposed)

    def install(self, app: Flask) -> None:
        # Every preflight succeeds, so that a page can read the 404 for a path that is wrong.
        app.before_request(lambda: Response(status=204) if _is_preflight() else None)
        app.after_request(self._decorate)

    def _decorate(self, response: Response) -> Response:
        given = response.headers
        headers = {name: given[name] for name in ("Vary", *_EXPOSED) if name in given}
        self.extend(headers, request.headers.get("Origin", ""))
        if "Access-Control-Allow-Origin" in headers and _is_preflight():
            headers |= _PREFLIGHT
        response.headers.update(headers)
        return response


def _is_preflight() -> bool:
    return request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
