import gzip
import json
from io import BytesIO

import pytest

from cachito_api.contract.body import parse_body
from cachito_api.contract.problems import ProblemError
from tests.support.examples import ILLEGAL, VALIDATE, problem_of

TEXT = json.dumps(ILLEGAL)
JSON = "application/json"


@pytest.mark.parametrize(
    "content_type",
    [
        JSON,
        None,
        "text/plain;charset=UTF-8",
        "application/x-www-form-urlencoded",
        "Application/JSON; charset=utf-16",
        'application/json; charset="ISO-8859-1"',
        "application/json; charset=no-such-charset",
    ],
)
@pytest.mark.parametrize(
    "body",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        f"\r\n\t{json.dumps(ILLEGAL, indent=2)}\n\n".replace("\n", "\r\n").encode(),
        TEXT.replace("bid", "\\u0062id").encode(),
        TEXT.replace("4", "4.0").encode(),
        TEXT.replace("4", "0.4e1").encode(),
    ],
    ids=lambda body: body[:8].hex(),
)
def test_a_body_is_read_as_people_send_it(client, body, content_type):
    response = client.post(VALIDATE, data=body, content_type=content_type)
    assert response.data == client.post(VALIDATE, json=ILLEGAL).data


def test_a_trailing_slash_changes_nothing(client):
    assert client.post(VALIDATE + "/", json=ILLEGAL).json["violation"]["minimum_quantity"] == 5


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b'{\n  "bid": }', "line 2, column 10"),
        (b'{"bid": "open', "Unterminated string at line 1, column 9"),
        (b"{'bid': 1}", "double quotes"),
        (b"{} {}", "Extra data"),
        (b'{"total_dice": 5,}', "at line 1"),
        (b"// a comment\n{}", "line 1, column 1"),
        (b"```json\n{}\n```", "line 1, column 1"),
        (b'{"bid": {"face": 1, "face": 2}}', '"face" is repeated'),
        (b'{"bid": 1, "\\u0062id": 1}', '"bid" is repeated'),
        (b'{"total_dice": NaN}', "NaN"),
        (b'{"total_dice": -Infinity}', "-Infinity"),
        (b"[" * 33 + b"]" * 33, "32 levels"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "32 levels"),
        (b"[" * 200_000, "32 levels"),
        (b"[" + b"9" * 5000 + b"]", "too large"),
        (b"[1e99999999999999999999999]", "too large"),
        (b'{"\xff": 1}', "not valid UTF-8, at byte 2"),
        (TEXT.encode("utf-16")[:-1], "not valid UTF-16"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_malformed_json_is_explained(client, body, cause):
    response = client.post(VALIDATE, data=body, content_type=JSON)
    assert cause in problem_of(response, 400, "malformed_json")["detail"]


def test_32_levels_are_within_the_limit(client):
    problem_of(client.post(VALIDATE, data="[" * 32 + "]" * 32), 422, "invalid_request")


def test_a_declared_western_charset_is_used_to_name_the_fault(client):
    body = '{"apuésta": 1}'.encode("latin-1")
    response = client.post(VALIDATE, data=body, content_type=f"{JSON}; charset=ISO-8859-1")
    assert response.json["errors"][0]["pointer"] == "/apuésta"


@pytest.mark.parametrize("body", [b"bid=3", b"<bid/>", b"'{}'", b"\xff\x00\xfe"])
def test_what_neither_says_nor_looks_like_json_is_a_415(client, body):
    response = client.post(VALIDATE, data=body, content_type="text/plain")
    assert JSON in problem_of(response, 415, "unsupported_media_type")["detail"]


def test_a_compressed_body_is_named_as_such(client):
    headers = {"Content-Encoding": "gzip", "Content-Type": JSON}
    response = client.post(VALIDATE, data=gzip.compress(TEXT.encode()), headers=headers)
    assert "gzip" in problem_of(response, 415, "unsupported_media_type")["detail"]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("extra", "status"), [(0, 200), (1, 413), (5000, 413)])
def test_the_limit_is_exactly_one_mebibyte(client, chunked, extra, status):
    response = client.post(
        VALIDATE,
        input_stream=BytesIO(TEXT.encode().ljust(2**20 + extra)),
        headers={"Transfer-Encoding": "chunked"} if chunked else {},
        environ_overrides={"wsgi.input_terminated": True} if chunked else {},
    )
    assert response.status_code == status


@pytest.mark.parametrize("key", ["[" * 40, '"' + "{" * 40, "\\"])
def test_brackets_in_a_string_are_not_nesting(key):
    assert parse_body(json.dumps({key: "[" * 40}).encode()) == {key: "[" * 40}


@pytest.mark.parametrize("empty", [[], {}])
def test_a_body_may_hold_260_000_arrays_and_objects_and_no_more(empty):
    most = ["[{", *[empty] * 259_999]
    assert parse_body(json.dumps(most, separators=(",", ":")).encode()) == most
    with pytest.raises(ProblemError) as refusal:
        parse_body(json.dumps([*most, empty], separators=(",", ":")).encode())
    assert b"more than 260,000 arrays and objects" in refusal.value.to_json()
