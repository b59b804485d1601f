"""Making up table strings that pass the checksum, to try the reader behind it."""

from zlib import crc32

from cachito_rules import ContradictionError
from cachito_tables import TableMove, act, change_seat, review_table, view_table


def parts_of(table):
    return table.split(".")[2:]


def forged(parts, version="table3"):
    body = ".".join(parts)
    return f"{version}.{crc32(body.encode()):08x}.{body}"


def use_in_every_way(table):
    """The codes of the errors that this meets. Any other kind of error is raised."""
    codes = set()
    for use in (
        lambda: view_table(table),
        lambda: view_table(table, since=0),
        lambda: change_seat(table, 1, computer="nobody"),
        lambda: review_table(table, 0),
        lambda: act(table),
        lambda: act(table, 0, text="yes"),
        lambda: act(table, 0, text="history"),
        lambda: act(act(table, 0, move=TableMove("forfeit")).table, 2, move=TableMove("forfeit")),
    ):
        try:
            use()
        except ContradictionError as error:
            codes.add(error.code)
    return codes
