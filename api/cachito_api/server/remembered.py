"""Replies that are kept, to be given again for the same bytes."""

from collections.abc import Hashable

MOST_BYTES = 4 * 2**20
# A request with its reply. Larger ones seldom repeat, and would push out many that do.
_LARGEST = 2048
# What Python spends on an entry, beyond those bytes.
_BYTES_PER_ENTRY = 220


class RememberedReplies:
    """The recent ones, in two halves. When the newer half is full, the older is dropped whole.

    That needs no lock between threads, and no bookkeeping when a reply is found.
    """

    def __init__(self) -> None:
        self._newer: dict[Hashable, bytes] = {}
        self._older: dict[Hashable, bytes] = {}
        self._newer_bytes = 0

    def get(self, path: str, language: str, body: bytes) -> bytes | None:
        key = path, language, body
        content = self._newer.get(key)
        if content is None and (content := self._older.get(key)):
            self.keep(path, language, body, content)
        return content

    def keep(self, path: str, language: str, body: bytes, content: bytes) -> None:
        if (size := len(body) + len(content)) > _LARGEST:
            return
        self._newer_bytes += size + _BYTES_PER_ENTRY
        if self._newer_bytes > MOST_BYTES // 2:
            self._older, self._newer, self._newer_bytes = self._newer, {}, size + _BYTES_PER_ENTRY
        # A copy, as the encoder's own bytes lie in a larger buffer than they need.
        self._newer[path, language, body] = bytes(memoryview(content))
