"""Putting the Flask app together."""

from dataclasses import dataclass

from flask import Flask, Response, request

from .contract.limits import MAX_BODY_BYTES
from .routes import RESOURCES
from .settings import AppSettings
from .web import error_handlers, pages
from .web.caching import cacheable
from .web.cors import Cors
from .web.spec import register_resources, spec_text
from .web.telemetry import Telemetry

# The WSGI key under which the server hands over a ProblemError for a body that it gave up on.
UNREAD_BODY = "cachito.unread_body"


@dataclass(frozen=True)
class Service:
    """The app, and the parts of it that the fast path shares."""

    app: Flask
    cors: Cors
    telemetry: Telemetry
    spec_json: str


def build_service(settings: AppSettings) -> Service:
    app = Flask("cachito_api", static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    # Werkzeug cuts a chunked body short at this size, so one byte more shows that it was over.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1

    telemetry, cors = Telemetry(settings.access_log), Cors(settings.cors_origins)
    telemetry.install(app)
    app.before_request(_refuse_unread_body)
    cors.install(app)
    app.register_blueprint(pages.blueprint)
    spec_json = spec_text(register_resources(app, RESOURCES))
    # After flask-smorest's own, which these replace.
    error_handlers.install(app)

    @app.get("/openapi.json")
    def openapi() -> Response:
        return cacheable(Response(spec_json, content_type="application/json"), max_age=0)

    return Service(app, cors, telemetry, spec_json)


def _refuse_unread_body() -> None:
    if problem := request.environ.get(UNREAD_BODY):
        raise problem
