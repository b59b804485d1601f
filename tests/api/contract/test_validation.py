import pytest

from cachito_api.routes.bids import BatchItemSchema
from tests.support.examples import EXAMPLES, LEGAL, OPERATIONS, SPEC, VALIDATE, problem_of


def faults(client, body, path=VALIDATE):
    response = client.post(path, **{"data" if isinstance(body, str) else "json": body})
    errors = problem_of(response, 422, "invalid_request")["errors"]
    return {error["pointer"]: error["detail"] for error in errors}


@pytest.mark.parametrize(
    ("literal", "found"),
    [
        ("3.7", "3.7"),
        ("4.0000000000000000001", "4.0000000000000000001"),
        ('"3"', 'the string "3"'),
        ("true", "true"),
        ("0", "0"),
        ("201", "201"),
        ("1e999999999", "1E+999999999"),
        ("9" * 400, "a number that long"),
        ("[3]", "an array"),
        ("{}", "an object"),
    ],
    ids=lambda text: text[:12],
)
def test_integers_are_strict(client, literal, found):
    assert faults(client, f'{{"bid": {{"quantity": {literal}, "face": 2}}}}') == {
        "/bid/quantity": f"Must be an integer from 1 to 200, not {found}."
    }


@pytest.mark.parametrize("value", [0, 1, "false", "true", []])
def test_booleans_are_strict(client, value):
    assert "true or false" in faults(client, LEGAL | {"palifico": value})["/palifico"]


@pytest.mark.parametrize(
    ("extra", "pointer", "meant"),
    [
        ({"palafico": True}, "/palafico", "palifico"),
        ({"palafico": None}, "/palafico", "palifico"),
        ({"totalDice": 5}, "/totalDice", "total_dice"),
        ({"ruleset": "Perudo"}, "/ruleset", "perudo"),
        ({"ruleset": " cachito. "}, "/ruleset", "cachito"),
        ({"ruleset": "\uff50\uff45\uff52\uff55\uff44\uff4f"}, "/ruleset", "perudo"),
        ({"ruleset": "Liar's Dice"}, "/ruleset", "liars_dice"),
        ({"house_rules": {"calzaBy": "nobody"}}, "/house_rules/calzaBy", "calza_by"),
        ({"house_rules": {"wild": "ACES"}}, "/house_rules/wild", "aces"),
    ],
)
def test_a_near_miss_gets_a_suggestion(client, extra, pointer, meant):
    assert faults(client, LEGAL | extra)[pointer].endswith(f'Did you mean "{meant}"?')


def test_a_far_miss_gets_the_fields_that_exist(client):
    assert faults(client, {"bid": {"quantity": 1, "face": 2, "colour": 3}}) == {
        "/bid/colour": "Unknown field. The fields here are quantity, face, zhai."
    }


@pytest.mark.parametrize(
    ("key", "pointer"),
    [("a/b~c", "/a~1b~0c"), ("_schema", "/_schema"), ("", "/"), ("\ud800", "/\ud800")],
    ids=["escaped", "reserved", "empty", "surrogate"],
)
def test_any_unknown_key_gets_its_own_pointer(client, key, pointer):
    assert list(faults(client, LEGAL | {key: 1})) == [pointer]


def test_a_long_key_is_cut_short(client):
    assert list(faults(client, LEGAL | {"a" * 1_000_000: 1})) == ["/" + "a" * 200 + "..."]


@pytest.mark.parametrize("body", ["[]", '[{"bid": 1}]'])
def test_the_body_must_be_an_object(client, body):
    assert faults(client, body) == {"": "Must be a JSON object."}


@pytest.mark.parametrize("body", ["null", "3", '"bid"'])
def test_a_json_scalar_is_not_a_body(client, body):
    response = client.post(VALIDATE, data=body, content_type="application/json")
    assert problem_of(response, 422, "invalid_request")["errors"][0]["pointer"] == ""


def test_every_fault_is_listed(client):
    body = {"items": [LEGAL, {"bid": {"quantity": 0}}, None, {"bid": None}, {"bid": [1, 2]}]}
    assert faults(client, body, "/v1/bids/validate-batch") == {
        "/items/1/bid/quantity": "Must be an integer from 1 to 200, not 0.",
        "/items/1/bid/face": "Is required.",
        "/items/2": "Is required, so cannot be null.",
        "/items/3/bid": "Is required, so cannot be null.",
        "/items/4/bid": "Must be an object, not an array.",
    }


@pytest.mark.parametrize("body", [{"items": [{}] * 1000}, {f"key{n}": 0 for n in range(5000)}])
def test_faults_stop_at_twenty(client, body):
    assert len(faults(client, body, "/v1/bids/validate-batch")) == 20


def test_a_long_list_is_refused_before_its_items_are_looked_at(client, monkeypatch):
    looked_at = []
    monkeypatch.setattr(BatchItemSchema, "load", lambda _, item, **__: looked_at.append(item))
    body = '{"items":[' + ",".join(["{}"] * 250_000) + "]}"
    assert faults(client, body, "/v1/bids/validate-batch") == {
        "/items": "Must have at most 1000 items, not 250000."
    }
    assert looked_at == []


@pytest.mark.parametrize(
    ("path", "field", "item", "most"),
    [
        ("/v1/bids/validate-batch", "items", LEGAL, 1000),
        ("/v1/bids/odds", "bids", LEGAL["bid"], 1200),
        ("/v1/games/play", "moves", {"action": "forfeit", "seat": 0}, 5000),
        ("/v1/dudo/resolve", "cups", [2], 20),
        ("/v1/palifico/restrictions", "dice_counts", 2, 20),
    ],
)
def test_limits(client, path, field, item, most):
    example = next(body for each, body, _ in EXAMPLES if each == path)
    assert client.post(path, json=example | {field: [item] * most}).status_code == 200
    assert list(faults(client, example | {field: [item] * (most + 1)}, path)) == [f"/{field}"]


@pytest.mark.parametrize(("path", "body", "reply"), EXAMPLES)
def test_null_is_the_same_as_absent(client, path, body, reply):
    operation = next(operation for _, each, operation in OPERATIONS if each == path)
    name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
    schemas = SPEC["components"]["schemas"]
    padded = dict.fromkeys(schemas[name]["properties"]) | body
    if "house_rules" in padded:
        no_house_rules = dict.fromkeys(schemas["HouseRules"]["properties"])
        padded["house_rules"] = no_house_rules | body.get("house_rules", {})
    assert client.post(path, json=padded).json == reply


def test_a_field_in_the_query_string_is_not_ignored(client):
    assert "query string" in faults(client, LEGAL, VALIDATE + "?ruleset=perudo")["/ruleset"]
    assert client.post(VALIDATE + "?api_key=1", json=LEGAL).json == {"valid": True}
