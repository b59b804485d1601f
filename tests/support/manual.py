"""Reading and running the examples in the README and the manual."""

import json
import re
import shlex
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tests.support.serving import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
}

RECIPES = {
    name: json.loads(table)
    for name, table in re.findall(
        r"^## (.*?)\n.*?```json\n(.*?)```", PAGES["recipes.md"], re.M | re.S
    )
}


def curl_examples(page):
    """Each command with the line that it is said to print."""
    return re.findall(r"^\$ (curl .*)\n(.*)$", PAGES[page], re.MULTILINE)


def send_as_curl_would(command, server):
    """curl itself may not be installed. Like it, urllib labels a bare body as a form."""
    _, address, *options = shlex.split(command)
    request = Request(address.replace("127.0.0.1:8000", server.url))
    for flag, value in zip(options[::2], options[1::2], strict=True):
        if flag == "-d":
            request.data = value.encode()
        else:
            assert flag == "-H"
            request.add_header(*value.split(": "))
    try:
        reply = urlopen(request)
    except HTTPError as error:
        reply = error
    with reply:
        return reply.read().decode().removesuffix("\n")
