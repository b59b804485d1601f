"""Fuzzing the table string's reader: whatever is behind a right checksum, it plays or says no.

An input is a table's parts, joined by zero bytes, with those that are in base64 laid open.
"""

import json
import sys
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cachito_tables", "cachito_rules"]):
    from tests.support.forging import forged, parts_of, use_in_every_way

IN_BASE64 = (0, 3, 4, 6)
SEPARATOR = b"\0"
EXPECTED = {"impossible_table", "no_computer_to_move", "no_such_seat", "seat_is_a_computer"}


def check(data):
    parts = [
        urlsafe_b64encode(part) if at in IN_BASE64 else part
        for at, part in enumerate(data.split(SEPARATOR))
    ]
    assert use_in_every_way(forged([part.decode("latin-1") for part in parts])) <= EXPECTED


def main():
    for path in Path(__file__).parent.parent.glob("tables/stored/*/*.json"):
        parts = parts_of(json.loads(path.read_text(encoding="utf-8"))["table"])
        opened = (
            urlsafe_b64decode(part) if at in IN_BASE64 else part.encode()
            for at, part in enumerate(parts)
        )
        Path(sys.argv[1], f"{path.parent.name}-{path.stem}").write_bytes(SEPARATOR.join(opened))
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
