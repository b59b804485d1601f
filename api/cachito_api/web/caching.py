"""Conditional GET for replies that change only with a release."""

from flask import Response, request


def cacheable(response: Response, max_age: int) -> Response:
    response.add_etag()
    response.cache_control.public = True
    response.cache_control.max_age = max_age
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    return response
