"""Refusing a large reply while the server has no room to hold it."""

from flask import Flask, Response, request

from ..contract import problems
from ..contract.limits import SMALL_BYTES
from .error_handlers import problem_response

# The WSGI key under which the server says that its buffers are full.
OVER_MEMORY_BUDGET = "cachito.over_memory_budget"


def install(app: Flask) -> None:
    app.after_request(_refuse_if_large)


def _refuse_if_large(response: Response) -> Response:
    is_large = (response.content_length or 0) > SMALL_BYTES and response.status_code != 304
    if is_large and request.environ.get(OVER_MEMORY_BUDGET):
        response.close()
        return problem_response(problems.overloaded())
    return response
