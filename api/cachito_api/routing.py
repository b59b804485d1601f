"""Which route a path is. The server, Flask and the offline entry point all ask here."""

import re

from .contract.operations import Lookup, Operation
from .routes import RESOURCES

Route = Operation | Lookup
ROUTES: list[Route] = [route for each in RESOURCES for route in (*each.operations, *each.lookups)]
_PATTERNS = [(re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", each.path)), each) for each in ROUTES]


def find_route(path: str, root_path: str = "") -> tuple[Route, dict[str, str]] | None:
    """With the parts in braces. A base URL may double a slash, and a gateway leave its prefix."""
    path = re.sub("/+", "/", f"/{path}").removesuffix("/")
    for candidate in path, path.removeprefix(root_path):
        for pattern, route in _PATTERNS:
            if found := pattern.fullmatch(candidate):
                return route, found.groupdict()
    return None
