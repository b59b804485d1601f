"""The rules of Cachito as a stateless REST service."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """The whole service as a WSGI app, set up from the CACHITO_* environment variables."""
    # Imported late: the rest of this package can be used without Flask.
    from .app import build_service
    from .settings import AppSettings, read_settings

    return build_service(read_settings(AppSettings)).app
