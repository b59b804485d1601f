"""The committed spec, and the requests in it."""

import json

from cachito_api.routes import OPERATIONS as DECLARED
from tests.support.serving import ROOT

SPEC_TEXT = (ROOT / "openapi/openapi.json").read_text(encoding="utf-8")
SPEC = json.loads(SPEC_TEXT)
CORE_TEXT = (ROOT / "openapi/core.json").read_text(encoding="utf-8")
CORE = json.loads(CORE_TEXT)
OPERATIONS = [
    (method, path, item[method])
    for path, item in SPEC["paths"].items()
    for method in ("get", "post")
    if method in item
]


def _examples(part):
    return part["content"]["application/json"]["examples"]


_PINNED = {(each.path, e.name): e.pinned for each in DECLARED for e in each.examples}
EXAMPLES = [
    (
        path,
        example["value"] | _PINNED[path, name],
        _examples(operation["responses"]["200"])[name]["value"],
    )
    for method, path, operation in OPERATIONS
    if method == "post"
    for name, example in _examples(operation["requestBody"]).items()
]

VALIDATE = "/v1/bids/validate"
LEGAL = {"previous": {"quantity": 3, "face": 3}, "bid": {"quantity": 2, "face": 4}}
ILLEGAL = {"previous": {"quantity": 2, "face": 1}, "bid": {"quantity": 4, "face": 3}}


def containers(value):
    """Every object and array in a JSON value, itself included."""
    if isinstance(value, (dict, list)):
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers(child)


def objects_in(value):
    return [each for each in containers(value) if isinstance(each, dict)]


def problem_of(response, status, code):
    """The problem in a test client's response, checked against the contract's shape."""
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    problem = response.json
    assert (problem["type"], problem["status"], problem["code"]) == ("about:blank", status, code)
    assert problem["title"] and problem["detail"]
    return problem
