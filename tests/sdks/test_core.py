"""The README's way from nothing to a typed call, and a whole round through that client."""

import re
import shlex
import sys

from tests.sdks.building import run
from tests.support.manual import PAGES

A_ROUND = """
dudo = sdk.CallsApi(client).resolve_dudo
aces = sdk.AcesApi(client).convert_to_aces(sdk.AcesRequest(quantity=3)).minimum_quantity
opening, raised = sdk.Bid(quantity=3, face=4), sdk.Bid(quantity=aces, face=1)
bids = sdk.BidsApi(client)
assert bids.validate_bid(sdk.ValidateBidRequest(bid=opening, total_dice=4)).valid
assert bids.validate_bid(sdk.ValidateBidRequest(previous=opening, bid=raised)).valid
assert not bids.get_bid_options(sdk.BidOptionsRequest(previous=raised, total_dice=4)).raises[1:]
ended = dudo(sdk.ResolveRequest(bid=raised, bidder=1, cups=[[4, 1], [2, 6]]))
asked = sdk.RestrictionsRequest(dice_counts=ended.dice_counts, loser=ended.loser)
print(ended.loser, sdk.PalificoApi(client).get_palifico_restrictions(asked).palifico)
"""


def test_a_round_is_played_through_the_core_client(server, tmp_path):
    [command] = re.findall(r"^make sdks .*", PAGES["README.md"], re.MULTILINE)
    [program] = re.findall(r"```python\n(.*?)```", PAGES["README.md"], re.DOTALL)
    run(*shlex.split(command, comments=True), f"SDKS={tmp_path}")
    program = program.replace("http://127.0.0.1:8000", server.url) + A_ROUND
    printed = run("env", f"PYTHONPATH={tmp_path / 'python'}", sys.executable, "-c", program)
    assert printed.splitlines() == ["After two aces, bid at least five threes.", "1 True"]
