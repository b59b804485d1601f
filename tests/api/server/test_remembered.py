"""A remembered reply is the one that would have been worked out."""

import json
import tracemalloc
from itertools import product
from unittest.mock import patch

import pytest

from cachito_api.app import build_service
from cachito_api.routes import OPERATIONS
from cachito_api.server.fast_path import FastPath
from cachito_api.server.framing import Request
from cachito_api.server.remembered import MOST_BYTES, RememberedReplies
from cachito_api.server.shared_metrics import SharedMetrics
from cachito_api.settings import AppSettings
from tests.support.examples import EXAMPLES

REMEMBERED = {each.path: each for each in OPERATIONS if each.is_remembered}
SETTINGS = AppSettings(cors_origins=frozenset({"https://app.example"}))
HEADERS = [
    {b"accept-language": language, b"origin": origin}
    for language, origin in product((b"es", b"es-PE", b"zh"), (b"https://app.example", b"other"))
]


def counts_in(metrics):
    return [line for line in metrics.text().splitlines() if b"_total{" in line or b"_count" in line]


def test_it_equals_a_fresh_one_in_content_headers_and_metrics():
    # The same body goes to both routes about aces.
    bodies = {json.dumps(body).encode() for path, body, _ in EXAMPLES if path in REMEMBERED}
    asked = list(product(REMEMBERED, sorted(bodies), HEADERS)) * 2

    def replies_and_counts():
        fast_path, replies = FastPath(build_service(SETTINGS, metrics := SharedMetrics())), []
        for path, body, headers in asked:
            request = Request("POST", path.encode(), body)
            request.headers = headers
            replies.append(fast_path.answer_clean(path, request, None, False))
        return replies, counts_in(metrics)

    with patch.object(RememberedReplies, "keep"):
        fresh = replies_and_counts()
    assert replies_and_counts() == fresh and fresh[1]


@pytest.fixture(scope="module")
def fast_path():
    return FastPath(build_service(SETTINGS))


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda each: each.path)
def test_only_the_routes_that_say_so_are_spared_their_work(fast_path, operation):
    body = json.dumps(next(body for path, body, _ in EXAMPLES if path == operation.path)).encode()
    with patch.object(operation, "handler", wraps=operation.handler) as handler:
        for _ in range(2):
            fast_path.answer_clean(operation.path, Request("POST", b"/", body), None, False)
    assert handler.call_count == (1 if operation.is_remembered else 2)


def test_none_of_those_takes_a_die():
    def names_in(schema):
        for name, field in schema.fields.items():
            yield name
            if inner := getattr(getattr(field, "inner", field), "schema", None):
                yield from names_in(inner)

    with_dice = {"cups", "cup", "cup_before", "known_dice", "table", "secret", "show", "shown"}
    holding = {each.path for each in OPERATIONS if with_dice & set(names_in(each.request))}
    assert "/v1/bids/odds" in holding and not holding & REMEMBERED.keys()


@pytest.mark.parametrize("size", [20, 1000, 100_000])
def test_it_stays_within_its_bytes_and_keeps_what_is_asked_again(size):
    tracemalloc.start()
    remembered = RememberedReplies()
    remembered.keep("/", "en", b"often", b"reply")
    for number in range(30_000):
        remembered.keep("/", "en", b"%*d" % (size, number), b"%*d" % (min(size, 900), number))
        assert remembered.get("/", "en", b"often") == b"reply"
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MOST_BYTES
