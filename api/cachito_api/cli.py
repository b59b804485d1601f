"""The `cachito-api` command."""

import argparse
import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import fields
from importlib.metadata import version
from typing import NoReturn

from cachito_bots import DEFAULT_LEVEL, LEVELS
from cachito_rules import (
    DEFAULT_LANGUAGE,
    DEFAULT_RULESET,
    LANGUAGES,
    MAX_SEATS,
    MIN_SEATS,
    RULESETS,
)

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
    openapi = commands.add_parser("openapi", help="print the OpenAPI spec as JSON")
    part = openapi.add_mutually_exclusive_group()
    part.add_argument("--core", action="store_true", help="only bids, aces, dudo and palifico")
    part.add_argument(
        "--compact", action="store_true", help="only what an agent needs to run a game"
    )
    openapi.add_argument(
        "--no-nulls",
        action="store_true",
        help="leave out that optional fields may be null, for Apple's swift-openapi-generator",
    )
    commands.add_parser(
        "conformance", help="print requests and their replies as JSON lines, to test a port"
    ).add_argument("--seed", type=int, default=0, help="which set to print (default: 0)")
    _add_play(commands.add_parser("play", help="play against computers, with no server"))
    serve = commands.add_parser("serve", help="run the service", allow_abbrev=False)
    for setting in fields(ServerSettings):
        serve.add_argument(
            flag_of(setting.name),
            help=f"{setting.metadata['description']}; also {variable_of(setting.name)}",
            nargs="?" if setting.type is bool else None,
            const="true" if setting.type is bool else None,
        )
    return parser


def _add_play(play: argparse.ArgumentParser) -> None:
    play.description = (
        "Play against the computer. Type a bid such as 3 4, or dudo. You can also type help, "
        "rules, hint, history or quit. Ctrl-D leaves at once."
    )
    for flag, choices, default, meaning in (
        ("--ruleset", RULESETS, DEFAULT_RULESET, "which game of the family"),
        ("--language", LANGUAGES, DEFAULT_LANGUAGE, "what the referee speaks"),
        ("--level", LEVELS, DEFAULT_LEVEL, "how well the computers play"),
    ):
        explained = f"{meaning} (default: {default})"
        play.add_argument(flag, choices=list(choices), default=default, help=explained)
    play.add_argument(
        "--players",
        type=int,
        choices=range(MIN_SEATS, MAX_SEATS + 1),
        default=3,
        metavar="N",
        help=f"how many play, you included: {MIN_SEATS} to {MAX_SEATS} (default: %(default)s)",
    )


def main(arguments: Sequence[str] | None = None) -> None:
    # Each command imports only what it needs.
    flags = _parser().parse_args(arguments)
    if flags.command == "openapi":
        from .app import build_service
        from .web.compact_spec import compact_spec_text
        from .web.core_spec import core_spec
        from .web.spec import spec_text, without_nulls

        text = build_service(AppSettings()).spec_json
        if flags.core:
            text = spec_text(core_spec(json.loads(text)))
        if flags.compact:
            text = compact_spec_text(json.loads(text))
        elif flags.no_nulls:
            text = spec_text(without_nulls(json.loads(text)))
        _print([text])
    elif flags.command == "play":
        from .terminal import play

        with suppress(EOFError, KeyboardInterrupt):
            play(flags.ruleset, flags.language, flags.players, flags.level)
    elif flags.command == "conformance":
        from .conformance import cases

        encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        _print(f"{encode(case)}\n" for case in cases(flags.seed))
    else:
        _serve(flags)


def _print(texts: Iterable[str]) -> None:
    """In UTF-8 whatever the locale, and quietly if the reader stops, as `head` does."""
    try:
        sys.stdout.buffer.writelines(text.encode() for text in texts)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _serve(flags: argparse.Namespace) -> None:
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
