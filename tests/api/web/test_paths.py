import json
import re

import pytest

from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import raw_post, running_server


@pytest.mark.parametrize("prefix", ["/games/cachito", "/v1"])
def test_it_answers_whether_or_not_the_gateway_strips_the_prefix(prefix):
    with running_server("--root-path", prefix + "/") as server:
        for start in (prefix, ""):
            for path in (VALIDATE, VALIDATE + "/"):
                reply = server.exchange(raw_post(start + path, json.dumps(LEGAL).encode()))
                assert reply.json == {"valid": True}
            assert json.loads(server.get(start + "/openapi.json"))["servers"][0]["url"] == prefix
        for page in (prefix, prefix + "/", prefix + "/docs", "/"):
            links = re.findall(r'(?:src|href)="([^"]+)"', server.get(page))
            assert links and all(
                each.startswith(prefix + "/") and server.get(each) for each in links
            )
