"""Settings, from flags and CACHITO_* environment variables."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from .contract.suggestions import did_you_mean, quoted

Settings = TypeVar("Settings", bound="AppSettings")

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_SWITCHES = {"1": True, "true": True, "yes": True, "on": True}
_SWITCHES |= {"0": False, "false": False, "no": False, "off": False}
_PLATFORM_VARIABLES = {"port": ["PORT"], "workers": ["WEB_CONCURRENCY"]}
# Values that others put in these variables, and that are not meant for this service.
_NOT_OURS = {
    "CACHITO_PORT": (r"(tcp|udp|sctp)://.*", "Kubernetes sets it for a Service called cachito"),
    "WEB_CONCURRENCY": (r"(?!0*[1-9][0-9]*$).+", "it is not a number of workers"),
}


class SettingError(ValueError):
    """Why the service cannot start, in one line for whoever started it."""


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return parse


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise ValueError("true or false")
    return _SWITCHES[text.lower()]


def _host(text: str) -> str:
    if not text:
        raise ValueError("an address or a host name")
    return text.removeprefix("[").removesuffix("]")


def _origins(text: str) -> frozenset[str]:
    origins = [origin.rstrip("/") for origin in text.lower().replace(",", " ").split()]
    if not origins or not all(origin == "*" or _ORIGIN.fullmatch(origin) for origin in origins):
        raise ValueError("* or origins such as https://app.example.com, with commas between")
    # A browser leaves a scheme's own port out of the Origin that it sends.
    return frozenset(
        origin.removesuffix(":443" if origin.startswith("https:") else ":80") for origin in origins
    )


def _root_path(text: str) -> str:
    steps = text.strip("/").split("/") if text.strip("/") else []
    if not all(re.fullmatch(r"[\w.~-]+", step, re.ASCII) and step.strip(".") for step in steps):
        raise ValueError("a path such as /cachito, of letters, digits and . _ ~ -")
    return "".join(f"/{step}" for step in steps)


def _setting(default: object, parse: Callable[[str], object], description: str) -> Any:
    return field(default=default, metadata={"parse": parse, "description": description})


@dataclass(frozen=True)
class AppSettings:
    """What the app needs, under any server."""

    cors_origins: frozenset[str] = _setting(
        frozenset("*"), _origins, "origins that browsers may call from, with commas (default: *)"
    )
    access_log: bool = _setting(
        False, _switch, "write a line of JSON for each request to stdout (default: false)"
    )
    root_path: str = _setting(
        "", _root_path, "the path prefix under which a gateway serves this (default: none)"
    )


@dataclass(frozen=True)
class ServerSettings(AppSettings):
    host: str = _setting("127.0.0.1", _host, "address to listen on (default: 127.0.0.1)")
    port: int = _setting(8000, _whole_number(0, 65535), "port to listen on (default: PORT or 8000)")
    workers: int | None = _setting(
        None,
        _whole_number(1, 256),
        "worker processes (default: WEB_CONCURRENCY, or one for each CPU)",
    )
    request_timeout: int = _setting(
        10, _whole_number(1, 300), "seconds allowed for the headers, then the body (default: 10)"
    )
    keep_alive: int = _setting(
        75, _whole_number(1, 3600), "seconds that an idle connection stays open (default: 75)"
    )

    @property
    def drain_seconds(self) -> int:
        """Long enough for a request that has just begun to send its headers, then its body."""
        return 2 * self.request_timeout + 5


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def variable_of(name: str) -> str:
    return "CACHITO_" + name.upper()


def read_settings(kind: type[Settings], flags: Mapping[str, str | None] | None = None) -> Settings:
    """A flag wins over its variable. A variable that is empty counts as not set."""
    values = {}
    for setting in fields(kind):
        variables = [variable_of(setting.name), *_PLATFORM_VARIABLES.get(setting.name, ())]
        sources = {flag_of(setting.name): (flags or {}).get(setting.name)}
        sources |= {name: _variable(name) for name in variables}
        for source, text in sources.items():
            if text is not None:
                try:
                    values[setting.name] = setting.metadata["parse"](text.strip())
                except ValueError as expected:
                    raise SettingError(f"{source} must be {expected}, not {quoted(text)}") from None
                break
    return kind(**values)


def _variable(name: str) -> str | None:
    return None if _why_ignored(name) else os.environ.get(name, "").strip() or None


def _why_ignored(name: str) -> str | None:
    pattern, cause = _NOT_OURS.get(name, (None, None))
    return cause if pattern and re.fullmatch(pattern, os.environ.get(name, "").strip()) else None


def start_up_warnings(flags: Mapping[str, str | None]) -> list[str]:
    """A line for each thing in the environment that will not work as it seems to."""
    warnings = [
        f"{name}={quoted(os.environ[name])} is ignored: {cause}."
        for name in _NOT_OURS
        if (cause := _why_ignored(name))
    ]
    if _variable("PORT") and not (flags.get("host") or _variable(variable_of("host"))):
        warnings.append(
            "PORT is set, but only this machine can connect. On a hosting platform, set "
            "CACHITO_HOST=0.0.0.0."
        )
    return warnings + _misspelt_variables()


def _misspelt_variables() -> list[str]:
    """A warning for each variable that is nearly a setting, and so would be silently ignored."""
    known = [setting.name.upper() for setting in fields(ServerSettings)]
    warnings = []
    for variable in sorted(os.environ):
        name = variable.removeprefix("CACHITO_")
        # Kubernetes sets these for a Service called cachito-api or cachito.
        if name == variable or name in known or name.startswith(("API_", "PORT_", "SERVICE_")):
            continue
        if hint := did_you_mean(name, known):
            warnings.append(f"{variable} is not a setting." + hint.replace('"', '"CACHITO_', 1))
    return warnings
