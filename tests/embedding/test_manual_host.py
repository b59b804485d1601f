"""The host that the manual opens with, as it is printed."""

import json
import re
import subprocess
from pathlib import Path

from tests.support.manual import PAGES
from tests.support.serving import PATIENCE


def test_it_plays_through_a_timeout_an_absent_player_and_a_restart(server, tmp_path):
    [source] = re.findall(r"```js\n(.*?)```", PAGES["tables.md"], re.DOTALL)
    host = tmp_path / "host.mjs"
    host.write_text(f"const {{ Date, setTimeout, clearTimeout }} = madeUpTime;\n{source}")
    command = ["node", Path(__file__).with_name("manual_host.mjs"), host, server.url]
    seen = json.loads(subprocess.check_output(command, timeout=PATIENCE))
    assert seen["heard"].count("Time’s up, so I’ll play for you.") == 1
    assert "East is away, so I’ll play for them." in seen["heard"]
    assert seen["heard"].count("That move has already been played.") == seen["refused"] > 0
    assert (seen["mostTimers"], seen["timersLeft"]) == (1, 0)
    assert "winner" in seen["view"]
