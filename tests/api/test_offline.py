"""The offline door answers as the server does."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_api.offline import answer
from cachito_api.routes import OPERATIONS
from tests.support import examples, strategies
from tests.support.bodies import ODD_BODIES, bodies, damaged
from tests.support.calling import CLIENT
from tests.support.serving import PATIENCE

SHARED_HEADERS = ("Content-Type", "Content-Language", "Allow")
languages = st.sampled_from(["", "es-PE,en;q=0.5", "tlh", "en;q=0, *"])


def compare(method, path, body=b"", language="", content_type="application/json"):
    headers = {"Accept-Language": language, "Content-Type": content_type}
    served = CLIENT.open(path, method=method, data=body, headers=headers)
    status, headers, content = answer(method, path, body, language, content_type=content_type)
    assert status == served.status_code < 500
    assert json.loads(content or "null") == json.loads(served.data or "null")
    if method == "OPTIONS" and status == 200:
        assert set(headers["Allow"].split(", ")) == set(served.allow)
    else:
        assert [headers.get(n) for n in SHARED_HEADERS] == [
            served.headers.get(n) for n in SHARED_HEADERS
        ]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.path)
@strategies.examples(60)
@given(data=st.data(), language=languages)
def test_good_bodies_and_damaged_ones(operation, data, language):
    body = data.draw(bodies(operation))
    compare("POST", operation.path, json.dumps(body).encode(), language)
    compare("POST", operation.path, data.draw(damaged(body)) if body else b"{", language)


@strategies.examples(400)
@given(
    st.sampled_from(["GET", "POST", "HEAD", "OPTIONS", "PUT", "DELETE"]),
    st.sampled_from([path.replace("{name}", "perudo") for _, path, _ in examples.OPERATIONS]),
    st.sampled_from(["", "/", "//", "s", "/x", "%20", "%ff", "%0A", "?ruleset=", "?key=1&bid"]),
)
def test_methods_and_paths(method, path, ending):
    compare(method, path + ending, b'{"quantity": 4}')


@pytest.mark.parametrize("content_type", ["application/json", "", "text/plain; charset=latin1"])
@pytest.mark.parametrize("body", ODD_BODIES, ids=lambda body: repr(body[:12]))
def test_odd_bodies(body, content_type):
    compare("POST", "/v1/aces/to", body, content_type=content_type)


def test_text_for_a_body_is_refused_by_name():
    with pytest.raises(TypeError, match="body must be bytes, not str"):
        answer("POST", "/v1/aces/to", "{}")


def test_it_loads_only_the_standard_library_and_marshmallow():
    script = """if True:
        import sys
        before = set(sys.modules)
        from cachito_api.conformance import cases
        next(cases())
        print(*{name.partition(".")[0] for name in set(sys.modules) - before})"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE)
    ours = {"cachito_api", "cachito_bots", "cachito_rules", "cachito_tables"}
    assert set(loaded.split()) - sys.stdlib_module_names == {"marshmallow", *ours}
