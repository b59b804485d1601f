import json
import re
import subprocess
from typing import get_args

import pytest

from cachito_api.routes import OPERATIONS as DECLARED
from cachito_rules.values.violations import ViolationCode
from tests.support.examples import EXAMPLES, OPERATIONS, SPEC, SPEC_TEXT, objects_in
from tests.support.serving import COMMAND, PATIENCE

SCHEMAS = SPEC["components"]["schemas"]


def test_the_committed_spec_is_not_stale(client):
    assert client.get("/openapi.json").text == SPEC_TEXT, "run `make spec`"


@pytest.mark.parametrize(("path", "request_body", "reply"), EXAMPLES)
def test_each_post_example_is_true(client, path, request_body, reply):
    response = client.post(path, json=request_body)
    assert (response.status_code, response.json) == (200, reply)


@pytest.mark.parametrize(("path", "operation"), [(p, o) for m, p, o in OPERATIONS if m == "get"])
def test_each_get_example_is_true(client, path, operation):
    parameters = SPEC["paths"][path].get("parameters", [])
    response = client.get(path.format(**{each["name"]: each["example"] for each in parameters}))
    assert response.json == operation["responses"]["200"]["content"]["application/json"]["example"]


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("BadRequest", ""),
        ("BodyTooLarge", " " * (2**20 + 1)),
        ("UnsupportedMediaType", "quantity=4"),
        ("InvalidRequest", '{"bid": {"quantity": 1, "face": 7}}'),
    ],
    ids=lambda value: value[:20],
)
def test_error_examples_are_true(client, name, body):
    content = SPEC["components"]["responses"][name]["content"]["application/problem+json"]
    assert client.post("/v1/bids/validate", data=body).json == content["example"]


def test_each_error_has_a_true_example(client):
    def example(reply):
        return reply["content"]["application/problem+json"]["example"]

    shared = SPEC["components"]["responses"]
    assert all(map(example, shared.values()))
    assert client.get("/v1/bids/validate").json == example(shared["MethodNotAllowed"])
    assert client.get("/nowhere").json == example(shared["NotFound"])
    for operation in filter(lambda each: each.conflicts, DECLARED):
        problem = example(SPEC["paths"][operation.path]["post"]["responses"]["409"])
        assert client.post(operation.path, json=operation.conflicts.example).json == problem
        assert problem["code"] in operation.conflicts.causes


def test_everything_is_described():
    for _, path, operation in OPERATIONS:
        assert operation["operationId"] and operation["summary"] and operation["description"], path
    for name, schema in SCHEMAS.items():
        for described in (schema, *schema.get("properties", {}).values()):
            assert described.get("description"), name


def test_every_violation_code_is_described_and_open():
    code = SCHEMAS["Violation"]["properties"]["code"]
    assert "enum" not in code
    assert [each for each in get_args(ViolationCode) if each not in code["description"]] == []


def test_it_avoids_what_breaks_generated_clients():
    assert SPEC["openapi"] == "3.1.0"
    for node in objects_in(SCHEMAS):
        assert not {"default", "oneOf", "additionalProperties"} & node.keys()
        assert not {"default", "none"} & set(node.get("enum", ()))
        assert node.get("type") != "number" or node["format"] == "double"


def test_no_component_is_unused():
    used = {node["$ref"].rsplit("/")[-1] for node in objects_in(SPEC) if "$ref" in node}
    assert used == {*SCHEMAS, *SPEC["components"]["responses"]}


def test_the_spec_without_nulls_differs_in_nothing_else():
    text = subprocess.check_output([COMMAND, "openapi", "--no-nulls"], timeout=PATIENCE).decode()
    assert not re.search(r'"(null|anyOf)"', text)
    plain = json.loads(text)
    assert plain["paths"] == SPEC["paths"]
    schemas = plain["components"]["schemas"]
    for name, schema in SPEC["components"]["schemas"].items():
        assert schemas[name].keys() == schema.keys()
        assert schemas[name].get("required") == schema.get("required")
        assert schemas[name].get("properties", {}).keys() == schema.get("properties", {}).keys()
    fields = schemas["ValidateBidRequest"]["properties"]
    assert fields["previous"]["$ref"] == "#/components/schemas/Bid"
    assert (fields["total_dice"]["type"], fields["total_dice"]["maximum"]) == ("integer", 200)
