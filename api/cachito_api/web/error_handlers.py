"""Turning every exception that reaches Flask into a problem reply."""

import traceback

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge

from ..contract import problems
from ..contract.problems import ProblemError
from .logs import LOGGER


def install(app: Flask) -> None:
    app.register_error_handler(ProblemError, problem_response)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _method_not_allowed)
    app.register_error_handler(
        RequestEntityTooLarge, lambda _: problem_response(problems.body_too_large())
    )
    app.register_error_handler(HTTPException, _other_http_error)
    app.register_error_handler(
        Exception, lambda error: problem_response(report_bug(error, request.endpoint))
    )


def problem_response(problem: ProblemError) -> Response:
    return Response(
        problem.to_json(), problem.status, problem.headers, content_type=problems.MEDIA_TYPE
    )


def _not_found(_: NotFound) -> Response:
    paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
    return problem_response(problems.not_found(request.path, paths))


def _method_not_allowed(error: MethodNotAllowed) -> Response:
    return problem_response(problems.method_not_allowed(request.method, error.valid_methods or ()))


def _other_http_error(error: HTTPException) -> Response:
    problem = problems.bad_request(error.code or 400, error.description or error.name)
    problem.headers |= {name: text for name, text in error.get_headers() if name != "Content-Type"}
    return problem_response(problem)


def report_bug(error: Exception, place: str | None) -> ProblemError:
    # The exception's own text is left out, as it may quote a player's dice.
    frames = "".join(traceback.format_tb(error.__traceback__))
    LOGGER.error("%s in %s\n%s", type(error).__name__, place, frames)
    return problems.internal_error()
