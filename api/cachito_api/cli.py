"""The `cachito-api` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import fields
from importlib.metadata import version
from typing import NoReturn

from .settings import (
    AppSettings,
    ServerSettings,
    SettingError,
    flag_of,
    read_settings,
    start_up_warnings,
    variable_of,
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="cachito-api", description="The rules of Cachito as a REST service.")
    parser.add_argument("--version", action="version", version=version("cachito-api"))
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("openapi", help="print the OpenAPI spec as JSON")
    serve = commands.add_parser("serve", help="run the service", allow_abbrev=False)
    for setting in fields(ServerSettings):
        serve.add_argument(
            flag_of(setting.name),
            help=f"{setting.metadata['description']}; also {variable_of(setting.name)}",
            nargs="?" if setting.type is bool else None,
            const="true" if setting.type is bool else None,
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    flags = _parser().parse_args(arguments)
    if flags.command == "openapi":
        from .app import build_service

        sys.stdout.buffer.write(build_service(AppSettings()).spec_json.encode())
        return

    if sys.platform == "win32":
        sys.exit("cachito-api: gunicorn does not run on Windows; use WSL or the container image")
    for warning in start_up_warnings(vars(flags)):
        print(f"cachito-api: {warning}", file=sys.stderr)
    try:
        settings = read_settings(ServerSettings, vars(flags))
        # gunicorn reads this as it is imported, and fails on any value but a number.
        os.environ.pop("WEB_CONCURRENCY", None)
        from .server.runner import serve

        serve(settings)
    except SettingError as error:
        sys.exit(f"cachito-api: {error}")
