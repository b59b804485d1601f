"""Putting the Flask app together."""

from dataclasses import dataclass

from flask import Flask, Response

from . import pages
from .contract.limits import MAX_BODY_BYTES
from .routes import RESOURCES
from .settings import AppSettings
from .web import error_handlers, overload, paths
from .web.caching import cacheable
from .web.core_spec import core_spec
from .web.cors import Cors
from .web.metrics import Metrics, ProcessMetrics
from .web.spec import register_resources, spec_text
from .web.telemetry import Telemetry


@dataclass(frozen=True)
class Service:
    """The app, and the parts of it that the fast path shares."""

    app: Flask
    cors: Cors
    telemetry: Telemetry
    root_path: str
    spec_json: str


def build_service(settings: AppSettings, metrics: Metrics | None = None) -> Service:
    app = Flask("cachito_api", static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    # Werkzeug cuts a chunked body short at this size, so one byte more shows that it was over.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.config["ROOT_PATH"] = settings.root_path

    app.register_blueprint(pages.blueprint)
    spec = register_resources(app, RESOURCES, settings.root_path)
    spec_json, core_json = spec_text(spec), spec_text(core_spec(spec))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return cacheable(Response(spec_json, content_type="application/json"), max_age=0)

    @app.get("/openapi-core.json")
    def openapi_core() -> Response:
        return cacheable(Response(core_json, content_type="application/json"), max_age=0)

    # A reply meets these hooks in the opposite order.
    telemetry = Telemetry(metrics or ProcessMetrics(), settings.access_log)
    telemetry.install(app)
    cors = Cors(settings.cors_origins)
    cors.install(app)
    overload.install(app)
    error_handlers.install(app)
    paths.install(app, settings.root_path)
    return Service(app, cors, telemetry, settings.root_path, spec_json)
