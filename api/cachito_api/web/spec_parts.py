"""What every operation's entry in the spec has: examples, error replies and headers."""

import inspect
from collections.abc import Callable
from typing import Any

from marshmallow import Schema, fields

from cachito_rules import LANGUAGES

from ..contract import problems
from ..contract.fields import reply
from ..contract.limits import MAX_CONTAINERS, MAX_FAULTS, MAX_NESTING
from ..contract.operations import Example, Lookup, Operation
from ..contract.problems import Fault, ProblemError
from ..contract.schemas import ReplySchema

_LANGUAGE_TAGS = ", ".join(f"`{tag}`" for tag in LANGUAGES)


class FieldErrorSchema(ReplySchema):
    """One fault in a request."""

    pointer = fields.String(
        **reply("A JSON pointer into the body, such as `/bid/face`. Empty for the whole body.")
    )
    detail = fields.String(**reply("What is wrong there."))


class ProblemSchema(ReplySchema):
    """An error, as RFC 9457 problem details. An illegal bid or move is not an error."""

    type = fields.String(**reply("Always `about:blank`. Switch on `code`."))
    title = fields.String(**reply("The name of the HTTP status."))
    status = fields.Integer(**reply("The HTTP status."))
    detail = fields.String(**reply("The cause, in English, for a developer to read."))
    code = fields.String(
        **reply(
            "The kind of error. Each reply lists its own codes. More may come, so fall back on "
            "`status`."
        )
    )
    errors = fields.List(
        fields.Nested(FieldErrorSchema),
        **reply(f"With 409 and 422: the fields at fault, up to {MAX_FAULTS}.", optional=True),
    )


def _problem_reply(description: str, example: ProblemError | None = None) -> dict[str, Any]:
    content: dict[str, Any] = {"schema": {"$ref": "#/components/schemas/Problem"}}
    if example:
        content["example"] = example.to_dict()
    return {"description": description, "content": {problems.MEDIA_TYPE: content}}


def header_doc(description: str) -> dict[str, Any]:
    return {"description": description, "schema": {"type": "string"}}


_ERROR_REPLIES = {
    400: (
        "BadRequest",
        _problem_reply(
            "`malformed_json`: the body is empty, is not JSON, repeats a key, holds NaN, is "
            f"nested past {MAX_NESTING} levels or has over {MAX_CONTAINERS:,} arrays and objects. "
            "`bad_request`: the HTTP itself is broken.",
            problems.malformed_json("The body is empty. Send a JSON object."),
        ),
    ),
    404: (
        "NotFound",
        _problem_reply(
            "`not_found`: there is nothing at this path.", problems.not_found("/nowhere", ())
        ),
    ),
    405: (
        "MethodNotAllowed",
        _problem_reply(
            "`method_not_allowed`: this path takes other methods.",
            problems.method_not_allowed("GET", ("OPTIONS", "POST")),
        )
        | {"headers": {"Allow": header_doc("The methods that it takes.")}},
    ),
    408: (
        "RequestTimeout",
        _problem_reply("`request_timeout`: the request stalled.", problems.request_timeout()),
    ),
    413: (
        "BodyTooLarge",
        _problem_reply("`body_too_large`: the body is over 1 MiB.", problems.body_too_large()),
    ),
    415: (
        "UnsupportedMediaType",
        _problem_reply(
            "`unsupported_media_type`: the body is compressed, or neither says that it is JSON "
            "nor starts with `{` or `[`.",
            problems.unsupported_media_type('The body is not JSON: it starts with "q".'),
        ),
    ),
    422: (
        "InvalidRequest",
        _problem_reply(
            "`invalid_request`: the body breaks the schema. `errors` lists the faults.",
            problems.invalid_request(
                [Fault("/bid/face", "Must be an integer from 1 to 6, not 7.")]
            ),
        ),
    ),
    500: (
        "InternalError",
        _problem_reply("`internal_error`: a bug in the service.", problems.internal_error()),
    ),
    503: (
        "Overloaded",
        _problem_reply("`overloaded`: there is no room for it just now.", problems.overloaded())
        | {"headers": {"Retry-After": header_doc("The seconds to wait before sending it again.")}},
    ),
}
ERROR_COMPONENTS = dict(_ERROR_REPLIES.values())


def error_replies(*statuses: int) -> dict[int, Any]:
    """References to these error replies, and to those that any route can give."""
    return {status: _ERROR_REPLIES[status][0] for status in sorted({*statuses, 405, 500, 503})}


def description_of(schema: type[ReplySchema]) -> str:
    return inspect.cleandoc(schema.__doc__ or "")


def operation_doc(operation: Operation) -> dict[str, Any]:
    def content(schema: Schema, value_of: Callable[[Example], object]) -> dict[str, Any]:
        named = {e.name: {"summary": e.summary, "value": value_of(e)} for e in operation.examples}
        return {"content": {"application/json": {"schema": schema, "examples": named}}}

    replies = content(
        operation.reply, lambda e: e.reply or operation.answer_json(e.request | e.pinned)
    )
    success = {"description": description_of(type(operation.reply)), **replies}
    responses = {200: success, **error_replies(400, 408, 413, 415, 422)}
    if operation.conflicts:
        codes = "".join(
            f"\n- `{code}`: {cause}" for code, cause in operation.conflicts.causes.items()
        )
        responses[409] = _problem_reply(
            f"The fields contradict one another. `code` is the first that applies:\n{codes}",
            _problem_with(operation, operation.conflicts.example),
        )
    doc = {
        "operationId": operation.name,
        "requestBody": {"required": True, **content(operation.request, lambda e: e.request)},
        "responses": responses,
    }
    return _with_language(doc, success) if operation.translated else doc


def _with_language(doc: dict[str, Any], success: dict[str, Any]) -> dict[str, Any]:
    success.setdefault("headers", {})["Content-Language"] = header_doc("The language of the words.")
    language = f"The player's languages, such as `es-PE`. There are words in: {_LANGUAGE_TAGS}."
    return doc | {
        "parameters": [{"name": "Accept-Language", "in": "header", **header_doc(language)}]
    }


def _problem_with(operation: Operation, body: dict[str, Any]) -> ProblemError:
    try:
        operation.answer_json(body)
    except ProblemError as problem:
        return problem
    raise ValueError(f"the example of a conflict on {operation.path} meets none")


def lookup_doc(lookup: Lookup) -> dict[str, Any]:
    example = lookup.answer(**{name: value for name, (_, value) in lookup.parameters.items()})
    media = {"schema": lookup.reply, "example": example}
    success = {"description": lookup.found, "content": {"application/json": media}}
    responses = {200: success, **(error_replies(404) if lookup.parameters else error_replies())}
    if lookup.max_age is not None:
        success["headers"] = {
            "ETag": header_doc(
                "Send it as `If-None-Match` to get a 304 while nothing has changed."
            ),
            "Cache-Control": header_doc("How long the reply may be kept."),
        }
        responses[304] = {"description": "Unchanged since the `ETag` sent."}
    doc = {"operationId": lookup.name, "responses": responses}
    return _with_language(doc, success) if lookup.translated else doc


def path_parameters_doc(lookup: Lookup) -> list[dict[str, Any]]:
    return [
        {"name": name, "in": "path", "description": description, "example": example}
        for name, (description, example) in lookup.parameters.items()
    ]
