"""The secret, and that its seal is no key to the dice."""

import hmac
import json
import re
import secrets
from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ContradictionError
from cachito_tables import TableMove, act, view_table
from cachito_tables.storage.encoding import read_text, write_text
from tests.support import strategies
from tests.support.calling import CLIENT, post
from tests.support.examples import SPEC, objects_in, problem_of
from tests.support.forging import forged, parts_of
from tests.support.manual import PAGES
from tests.support.sitting import SECRET, bid, call, opened, rolled

PUBLISHED = "leave-the-secret-out-of-a-real-game"


def stored_with(secret):
    """A table as 1.3.0 could open it, with a secret of up to 128 characters."""
    *parts, setup = parts_of(opened(2).table)
    return forged([*parts, write_text(read_text(setup).replace(SECRET, secret))])


def keys_in(shown):
    """Each word of a text as it stands, and as bytes if it is hex. Then the hash of each."""
    words = set(re.findall(r"\w{8,}", shown))
    keys = {word.encode() for word in words}
    keys |= {bytes.fromhex(word) for word in words if re.fullmatch("([0-9a-f]{2})+", word)}
    return keys | {sha256(key).digest() for key in keys}


def is_a_key(key, secret):
    return hmac.digest(key, b"1/0/0", "sha256") == hmac.digest(secret.encode(), b"1/0/0", "sha256")


@strategies.examples(10)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1))
def test_no_view_shows_a_key_to_the_dice_whatever_the_secrets_length(letters):
    for length in range(32, 129):
        secret = (letters + "é-" + "x" * 128)[:length]
        reply = view_table(stored_with(secret))
        assert list(reply.views[0].cup) == sorted(rolled(secret, 1, 0, 0, 5))
        keys = keys_in(repr((reply.views, reply.public)))
        assert bytes.fromhex(reply.public.seal) in keys
        assert not any(is_a_key(key, secret) for key in keys)


def test_that_search_finds_the_key_in_the_plain_hash_of_a_long_secret():
    for secret, is_found in (("s" * 64, False), ("s" * 65, True)):
        keys = keys_in(sha256(secret.encode()).hexdigest())
        assert any(is_a_key(key, secret) for key in keys) == is_found


def test_a_stored_long_secret_is_given_whole_at_the_end():
    over = act(stored_with("s" * 128), 0, move=TableMove("forfeit")).public
    assert over.secret == "s" * 128
    assert over.seal == sha256(sha256(b"s" * 128).digest()).hexdigest()


@pytest.mark.parametrize(
    "secret",
    [
        secrets.token_urlsafe(64),
        "s" * 65,
        "ñ" * 33,
        "s" * 31,
        PUBLISHED,
    ],
    ids=["token", "long", "wide", "short", "published"],
)
def test_an_unsafe_secret_is_refused(secret):
    response = CLIENT.post("/v1/tables/open", json={"seats": [{}, {}], "secret": secret})
    problem = problem_of(response, 422, "invalid_request")
    assert problem["detail"].startswith("/secret: ") and secret not in response.text
    assert problem["detail"].endswith("Leave it out, and the table gets a fresh one.")
    with pytest.raises(ContradictionError) as raised:
        opened(secret=secret)
    assert (raised.value.code, raised.value.path) == ("invalid_request", ("secret",))


def test_no_example_has_a_secret_to_copy():
    content = SPEC["paths"]["/v1/tables/open"]["post"]["requestBody"]["content"]
    for example in content["application/json"]["examples"].values():
        seals = {post("tables/open", **example["value"])["public"]["seal"] for _ in range(2)}
        assert len(seals) == 2
    assert not any(isinstance(each.get("secret"), str) for each in objects_in(SPEC))
    assert not re.search(r"""secret['"]? ?[=:] ?['"]""", "".join(PAGES.values()))


def test_an_older_string_repeats_its_reply_and_is_never_offered_as_an_undo():
    table = act(opened().table, 0, text="2 3").table
    assert act(table, 1, text="dudo") == act(table, 1, text="dudo")
    assert not re.search("undo is|for an undo", json.dumps(SPEC) + "".join(PAGES.values()))


def test_hindsight_is_of_the_dice_that_lay_there_at_each_bid():
    reply, counts = opened(2, "bluff"), []
    for quantity in (1, 2, 3, 4):
        seat = reply.public.turn.seat
        hidden = Counter(reply.views[seat].cup) - Counter(reply.public.turn.shown[seat])
        reply = bid(reply, quantity, 4, show=[min(hidden)])
        counting = {4, *reply.public.turn.wild_faces}
        counts.append(sum(die in counting for view in reply.views for die in view.cup))
    reply = call(reply)
    for told in (reply, view_table(reply.table)):
        assert [each.count for each in told.public.resolutions[0].hindsight] == counts
    assert len(set(counts)) > 1
