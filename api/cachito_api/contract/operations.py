"""Declaring a route once. Flask's view, the spec, the fast path and offline answers follow."""

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, get_type_hints
from urllib.parse import unquote_plus

from marshmallow import ValidationError

from cachito_rules import DEFAULT_LANGUAGE, ContradictionError

from . import problems
from .body import parse_body
from .languages import choose_language
from .models import builder_of, check_reply
from .problems import Fault, ProblemError
from .schemas import ReplySchema, RequestSchema, faults_of

Handler = TypeVar("Handler", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Example:
    """A request and its exact reply. A reply too long to write out is left to the handler."""

    name: str
    summary: str
    request: dict[str, Any]
    reply: dict[str, Any] | None = None
    pinned: dict[str, Any] = field(default_factory=dict)
    """Fields that fix what the request leaves to chance. The reply uses them, but no reader sees
    them."""


@dataclass(frozen=True, slots=True)
class Conflicts:
    """The contradictions that an operation can meet."""

    causes: Mapping[str, str]
    """By code, in the order in which they are found."""
    example: dict[str, Any]
    """A request that meets one."""


class Sent(NamedTuple):
    """All of a POST that its reply depends on."""

    body: bytes
    query: str = ""
    content_type: str = ""
    content_encoding: str = ""
    accept_language: str = ""


class _Route:
    translated: bool
    """Whether its handler takes a `language`."""

    def headers(self, language: str) -> dict[str, str]:
        """Those of a 200."""
        headers = {"Content-Type": "application/json"}
        if self.translated:
            headers |= {"Content-Language": language, "Vary": "Accept-Language"}
        return headers


@dataclass
class Operation(_Route):
    """A POST. Its handler takes a model, and a `language` if it words anything."""

    path: str
    name: str
    request: RequestSchema
    reply: ReplySchema
    handler: Callable[..., object]
    examples: Sequence[Example]
    conflicts: Conflicts | None
    is_remembered: bool = False
    """Whether a server may keep its replies: the same few come up, and none holds a die."""
    is_costly: bool = False
    """Whether even a small request can take long enough to hold others up."""

    def __post_init__(self) -> None:
        hints = get_type_hints(self.handler)
        self.model: type = hints["request"]
        self.translated = "language" in hints
        self._build = builder_of(self.request, self.model)
        check_reply(self.reply, hints["return"])
        # Ignoring ?ruleset=perudo would judge by the wrong rules. Other names may be a gateway's.
        self._body_names = {*self.request.fields, "ruleset"}

    def respond(
        self, sent: Sent, encode: Callable[[object], bytes]
    ) -> tuple[dict[str, str], bytes]:
        """The headers and content of a 200. Raises ProblemError for any other reply."""
        if misplaced := self.misplaced_in(sent.query):
            detail = "Was given in the query string. Put it in the JSON body."
            raise problems.invalid_request([Fault.at([name], detail) for name in misplaced])
        request = self.read(sent.body, sent.content_type, sent.content_encoding)
        language = choose_language(sent.accept_language)
        return self.headers(language), encode(self.answer(request, language))

    def misplaced_in(self, query: str) -> list[str]:
        """The names in a query string that belong in the body."""
        names = {unquote_plus(each.partition("=")[0]) for each in query.split("&")}
        return sorted(names & self._body_names)

    def read(self, raw: bytes, content_type: str = "", encoding: str = "") -> object:
        """The model that a body stands for. Raises ProblemError if there is none."""
        try:
            return self._build(self.request.load(parse_body(raw, content_type, encoding)))
        except ValidationError as error:
            raise problems.invalid_request(faults_of(error.messages)) from None
        except ContradictionError as error:
            raise _conflict(error, {}) from None

    def answer(self, request: object, language: str) -> object:
        """The model to dump with the reply schema. Raises ProblemError for a contradiction."""
        try:
            return self.handler(request, language) if self.translated else self.handler(request)
        except ContradictionError as error:
            raise _conflict(error, getattr(request, "house_rules", {})) from None

    def answer_json(self, body: Mapping[str, Any]) -> Any:
        """The reply to a request in an example."""
        return self.reply.dump(self.answer(self.read(json.dumps(body).encode()), DEFAULT_LANGUAGE))


@dataclass
class Lookup(_Route):
    """A GET. Its handler takes the parts of the path that are in braces."""

    path: str
    name: str
    reply: ReplySchema
    handler: Callable[..., object]
    found: str
    """What a 200 means."""
    max_age: int | None = None
    """The seconds for which a reply may be cached, if it may."""
    parameters: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The description and an example of each part in braces."""

    def __post_init__(self) -> None:
        hints = get_type_hints(self.handler)
        self.translated = "language" in hints
        check_reply(self.reply, hints["return"])
        inspect.signature(self.handler).bind(
            **self.parameters, **self._language_argument(DEFAULT_LANGUAGE)
        )

    def answer(self, language: str = DEFAULT_LANGUAGE, /, **parameters: str) -> Any:
        return self.reply.dump(self.handler(**parameters, **self._language_argument(language)))

    def _language_argument(self, language: str) -> dict[str, str]:
        return {"language": language} if self.translated else {}


class Resource:
    """Routes that belong together. A handler's docstring is its summary and description."""

    def __init__(self, name: str, description: str) -> None:
        self.name = name
        self.description = description
        self.operations: list[Operation] = []
        self.lookups: list[Lookup] = []

    def post(
        self,
        path: str,
        name: str,
        request: type[RequestSchema],
        reply: type[ReplySchema],
        *,
        examples: Sequence[Example],
        conflicts: Conflicts | None = None,
        is_remembered: bool = False,
        is_costly: bool = False,
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            declared = path, name, request(), reply(), handler, examples, conflicts
            self.operations.append(Operation(*declared, is_remembered, is_costly))
            return handler

        return register

    def get(
        self,
        path: str,
        name: str,
        reply: type[ReplySchema],
        *,
        found: str,
        max_age: int | None = None,
        parameters: Mapping[str, tuple[str, str]] | None = None,
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.lookups.append(
                Lookup(path, name, reply(), handler, found, max_age, parameters or {})
            )
            return handler

        return register


def _conflict(error: ContradictionError, house_rules: Mapping[str, object]) -> ProblemError:
    path = error.path
    if path[0] == "rules":
        path = ("house_rules", path[1]) if path[1] in house_rules else ("ruleset",)
    faults = [Fault.at(path, error.detail)]
    if error.code == "invalid_request":
        return problems.invalid_request(faults)
    return ProblemError(409, error.code, error.detail, faults)
