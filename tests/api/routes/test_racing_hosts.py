"""The manual's compare-and-set, with two processes' calls interleaved at the worst moment."""

import re
import sqlite3

import pytest

from tests.support.calling import post
from tests.support.manual import PAGES
from tests.support.sitting import SECRET

[SOURCE] = re.findall(r"```python\n(.*?)```", PAGES["tables.md"], re.DOTALL)


def process(while_waiting=None):
    """The manual's `call`. `while_waiting` runs once, before the service's reply arrives."""
    pending = [while_waiting] if while_waiting else []

    def slow_post(path, body):
        reply = post(path.removeprefix("/v1/"), **body)
        if pending:
            pending.pop()()
        return reply

    exec(SOURCE, names := {"post": slow_post})
    return names["call"]


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("act", {"now": 2}),
        ("act", {"now": 31}),
        ("view", {"now": 2}),
        ("seat", {"seat": 2, "away": True, "now": 2}),
        ("act", {"seat": 2, "text": "hello", "now": 2}),
    ],
)
def test_a_call_that_races_a_dudo_never_brings_back_the_lifted_cups(route, fields):
    reply = post("tables/open", seats=[{}] * 3, secret=SECRET, clock={"turn_seconds": 30}, now=0)
    reply = post("tables/act", table=reply["table"], seat=0, text="two threes", now=1)
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE games AS SELECT 7 AS id, ? AS string", [reply["table"]])

    def doubt():
        assert process()(db, 7, "act", {"seat": 1, "text": "dudo", "now": 2})["outcome"] == "played"

    sent = process(while_waiting=doubt)(db, 7, route, fields)
    [stored] = db.execute("SELECT string FROM games").fetchone()
    db.close()
    assert stored == sent["table"]
    assert (sent["public"]["state"]["round"], sent["public"]["moves_played"]) == (2, 2)
