"""Generating request bodies, good and bad."""

import copy
import json

from hypothesis import assume
from hypothesis import strategies as st

from cachito_api.contract import fields
from tests.support.examples import EXAMPLES, containers

_CODECS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
ODD_BODIES = [
    *('{"quantity": 4.0}'.encode(codec) for codec in _CODECS),
    *(b"", b"4", b"quantity=4", b'{"\xf1": 1}', b'{"\\ud800": 1}', b" " * 2**21),
    *(b"[" * 500_000, b'{"a":' * 100_000, b"[%b]" % (b"9" * 9000), b'{"quantity": 1e99999999}'),
]

# Without these, two replies to one request would be free to differ.
_FIXED = {"seed": 0, "now": 1_800_000_000, "secret": "ñ: " * 11}

odd_values = st.sampled_from(
    [None, True, False, -1, 0, 1, 2, 7, 11, 20, 201, 2**70, 2.0, 2.5, "2", "", "a:b", "dudo"]
) | st.sampled_from([[], {}, [1], [None], [[]], {"quantity": 1}, {"quantity": 1, "face": 1}])


def valid_values(field):
    """Values that a field accepts. They are small, so that they often agree with one another."""
    match field:
        case fields.Integer():
            values = st.integers(field.least, min(field.most, field.least + 5))
        case fields.Number():
            values = st.sampled_from([field.least, field.least + 1.5])
        case fields.Boolean():
            values = st.booleans()
        case fields.Text() if field.name == "table":
            values = st.sampled_from([body["table"] for _, body, _ in EXAMPLES if "table" in body])
        case fields.Text() if field.name == "language":
            values = st.sampled_from(["es-PE", "tlh, fr;q=0.5", ""])
        case fields.Text() if field.name in _FIXED:
            values = st.just(_FIXED[field.name])
        case fields.Text():
            values = st.sampled_from(["a"] if "A-Z" in field.characters else ["a: {b}", "ñ 3 4"])
        case fields.Choice():
            values = st.sampled_from(field.choices)
        case fields.List():
            values = st.lists(valid_values(field.inner), min_size=field.least, max_size=4)
        case fields.Nested():
            values = valid_bodies(field.schema)
    return values if field.required else values | st.none()


def valid_bodies(schema):
    required, optional = {}, {}
    for name, field in schema.fields.items():
        (required if field.required else optional)[name] = valid_values(field)
    return st.fixed_dictionaries(required, optional=optional)


def bodies(operation):
    examples = [body for path, body, _ in EXAMPLES if path == operation.path]
    fixed = {name: value for name, value in _FIXED.items() if name in operation.request.fields}
    return st.sampled_from(examples) | valid_bodies(operation.request).map(lambda b: b | fixed)


@st.composite
def damaged(draw, body):
    body = copy.deepcopy(body)
    target = draw(st.sampled_from([each for each in containers(body) if each]))
    key = draw(st.sampled_from(list(target) if isinstance(target, dict) else range(len(target))))
    assume(key not in _FIXED)
    damage = draw(st.sampled_from(["replace", "remove", "add", "repeat", "splice"]))
    if damage == "replace":
        target[key] = draw(odd_values)
    elif damage == "remove":
        del target[key]
    elif damage == "add" and isinstance(target, dict):
        target[draw(st.sampled_from(["extra", "a:b", "cups", "ruleset"]))] = draw(odd_values)
    elif damage == "repeat" and isinstance(target, dict):
        target["REPEATED"] = target[key]
    raw = json.dumps(body).replace("REPEATED", str(key)).encode()
    if damage == "splice":
        at = draw(st.integers(0, len(raw)))
        raw = raw[:at] + draw(st.binary(max_size=2)) + raw[at + draw(st.integers(0, 2)) :]
    kept = (json.dumps({name: body[name]})[1:-1].encode() for name in _FIXED if name in body)
    assume(all(each in raw for each in kept))
    return raw


def request_in(case):
    """The body and headers to send for a conformance case."""
    text = json.dumps(case["body"]) if "body" in case else case.get("text", "")
    return text.encode(), {
        "Accept-Language": case["accept_language"],
        "Content-Type": case.get("content_type", "application/json"),
    }
