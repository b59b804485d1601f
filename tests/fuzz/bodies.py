"""Fuzzing body reading and validation: never a 500, and the fast path never differs from Flask.

An input's first byte picks the route, its second the content type, and the rest is the body.
"""

import json
import random
import sys
from pathlib import Path

import atheris

from tests.support.examples import EXAMPLES, SPEC, containers

with atheris.instrument_imports(include=["cachito_api", "cachito_rules", "marshmallow"]):
    from cachito_api.app import build_service
    from cachito_api.server.fast_path import FastPath
    from cachito_api.server.framing import Request
    from cachito_api.server.wsgi import call_flask
    from cachito_api.settings import AppSettings

SERVICE = build_service(AppSettings())
FAST_PATH = FastPath(SERVICE)
PATHS = sorted({path for path, _, _ in EXAMPLES})
CONTENT_TYPES = [b"application/json", b"", b"text/plain; charset=latin1", b"a/b+json; charset=x"]
SCHEMAS = SPEC["components"]["schemas"].values()
KEYS = sorted({name for schema in SCHEMAS for name in schema.get("properties", ())})
VALUES = [None, True, False, -1, *range(8), 10, 19, 20, 200, 201, 2**31 - 1, 2**64, 2.0, 0.5]
VALUES += ["", "\ud800", [], {}, *(value for schema in SCHEMAS for value in schema.get("enum", ()))]
VALUES += [part for _, body, _ in EXAMPLES for part in containers(body)]


def check(data):
    if len(data) < 2:
        return
    request = Request("POST", PATHS[data[0] % len(PATHS)].encode(), data[2:])
    request.headers[b"content-type"] = CONTENT_TYPES[data[1] % len(CONTENT_TYPES)]
    status, _, content = call_flask(SERVICE.app, request, None, False)
    assert status in (200, 400, 409, 415, 422), status
    assert status == 200 or json.loads(content)["detail"]
    answers = (
        answer(request.target.decode(), request, None, False)
        for answer in (FAST_PATH.answer_clean, FAST_PATH.answer_unusual)
    )
    for fast in filter(None, answers):
        is_free_to_differ = status == 200 and request.target.endswith((b"suggest", b"open"))
        assert fast[0] == status and (fast[2] == content or is_free_to_differ)


def mutate(data, max_size, seed):
    """Changing bytes seldom gets past the JSON parser, so half of the changes are to the tree."""
    rng = random.Random(seed)
    if rng.random() < 0.5:
        return atheris.Mutate(data, max_size)
    try:
        body = json.loads(data[2:])
        target = rng.choice(list(containers(body)))
        keys = list(target) if isinstance(target, dict) else list(range(len(target)))
        if keys and rng.random() < 0.2:
            del target[rng.choice(keys)]
        elif keys and rng.random() < 0.6:
            target[rng.choice(keys)] = rng.choice(VALUES)
        elif isinstance(target, dict):
            target[rng.choice(KEYS)] = rng.choice(VALUES)
        else:
            target.append(rng.choice(target or VALUES))
        return (data[:2] + json.dumps(body).encode())[:max_size]
    except (ValueError, IndexError, RecursionError):
        return atheris.Mutate(data, max_size)


def main():
    corpus = Path(sys.argv[1])
    for number, (path, body, _) in enumerate(EXAMPLES):
        for encoding in ("utf-8", "utf-16"):
            seed = bytes([PATHS.index(path), 0]) + json.dumps(body).encode(encoding)
            (corpus / f"example-{number}-{encoding}").write_bytes(seed)
    atheris.Setup(sys.argv, check, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
