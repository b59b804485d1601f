"""The playground and the interactive reference. All their files come from this server."""

from importlib.resources import files

from flask import Blueprint, Response, render_template, request, send_from_directory

blueprint = Blueprint(
    "pages", __name__, static_folder="static", static_url_path="/static", template_folder="."
)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/")
def playground() -> Response:
    # Trusted types make the browser itself refuse any text that is set as HTML.
    policy = f"{_POLICY}; img-src 'self'; require-trusted-types-for 'script'"
    return _page(render_template("playground.html"), policy)


@blueprint.get("/docs")
def reference() -> Response:
    # Links are relative, so that the pages also work behind a proxy that adds a path prefix.
    root = "../" if request.path.endswith("/") else "./"
    return _page(render_template("reference.html", root=root), f"{_POLICY}; img-src 'self' data:")


@blueprint.get('/swagger/<any("swagger-ui-bundle.js", "swagger-ui.css"):name>')
def swagger_file(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)


@blueprint.before_request
def ignore_if_match() -> None:
    # Werkzeug would answer a mismatch with a 412 that holds the file, and is no problem reply.
    request.environ.pop("HTTP_IF_MATCH", None)


@blueprint.after_request
def forbid_sniffing(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _page(html: str, policy: str) -> Response:
    return Response(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})
