"""Running under a path prefix, whether or not the gateway in front strips it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask


def install(app: Flask, root_path: str) -> None:
    inner, routes = app.wsgi_app, app.url_map.bind("")

    def without_prefix(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        # With a prefix such as /v1, a path that was stripped already still starts with it.
        is_prefixed = path.startswith(root_path + "/") and not routes.allowed_methods(path)
        if is_prefixed or path == root_path:
            environ["PATH_INFO"] = path.removeprefix(root_path) or "/"
        return inner(environ, start)

    if root_path:
        app.wsgi_app = without_prefix  # type: ignore[method-assign,assignment]
