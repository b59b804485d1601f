"""Giving Flask each path as it was declared, whether or not a gateway stripped its prefix."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from ..routing import find_route


def install(app: Flask, root_path: str) -> None:
    inner = app.wsgi_app

    def as_declared(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if found := find_route(path, root_path):
            environ["PATH_INFO"] = found[0].path.format_map(found[1])
        elif f"{path}/".startswith(f"{root_path}/"):
            environ["PATH_INFO"] = path.removeprefix(root_path) or "/"
        return inner(environ, start)

    app.wsgi_app = as_declared  # type: ignore[method-assign,assignment]
