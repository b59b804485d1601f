"""The playground, the table screen and the reference. All their files come from this server."""

from importlib.resources import files
from pathlib import Path, PurePosixPath

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    render_template,
    request,
    send_from_directory,
)

from cachito_rules import DEFAULT_LANGUAGE

blueprint = Blueprint("pages", __name__, template_folder=".")

ELEMENTS = Path(__file__).with_name("elements")
"""The table screen and the review, for a host in Python to serve."""
PLAYGROUND = ELEMENTS.with_name("playground")
REFERENCE = ELEMENTS.with_name("reference")
# The playground's languages, with the one to fall back on first.
LANGUAGES = sorted(
    (file.stem for file in PLAYGROUND.glob("locales/??.js")),
    key=lambda tag: (tag != DEFAULT_LANGUAGE, tag),
)

# Python would ask the system, and some Windows registries call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".ts": "text/plain",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/")
def playground() -> Response:
    # Trusted types make the browser itself refuse any text that is set as HTML.
    policy = f"{_POLICY}; img-src 'self'; require-trusted-types-for 'script'"
    return _page(
        render_template(
            "playground/page.html", root=_root(), languages=LANGUAGES, reference=f"{_root()}docs"
        ),
        policy,
    )


@blueprint.get("/docs")
def reference() -> Response:
    policy = f"{_POLICY}; img-src 'self' data:"
    return _page(
        render_template("reference/page.html", root=_root(), is_whole="all" in request.args), policy
    )


@blueprint.get("/static/<path:filename>")
def static_file(filename: str) -> Response:
    return _file(str(PLAYGROUND), filename)


@blueprint.get("/embed/<path:filename>")
def embed_file(filename: str) -> Response:
    return _file(str(ELEMENTS), filename)


@blueprint.get("/reference/<filename>")
def reference_file(filename: str) -> Response:
    return _file(str(REFERENCE), filename)


@blueprint.get('/swagger/<any("swagger-ui-bundle.js", "swagger-ui.css"):name>')
def swagger_file(name: str) -> Response:
    return _file(str(files("flask_swagger_ui") / "dist"), name)


@blueprint.before_request
def ignore_if_match() -> None:
    # Werkzeug would answer a mismatch with a 412 that holds the file, and is no problem reply.
    request.environ.pop("HTTP_IF_MATCH", None)


@blueprint.after_request
def forbid_sniffing(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _root() -> str:
    """Without a root path, links are relative, so that they survive a proxy that strips one."""
    if root_path := current_app.config["ROOT_PATH"]:
        return f"{root_path}/"
    return "../" * (request.path.count("/") - 1) or "./"


def _file(folder: str, name: str) -> Response:
    # The templates lie beside the files that are served.
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix) or abort(404)
    return send_from_directory(folder, name, mimetype=media_type)


def _page(html: str, policy: str) -> Response:
    return Response(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})
