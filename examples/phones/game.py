"""One game. All that a host must do is here: keep the string, send the views, set one timer."""

import json
from collections.abc import Callable
from threading import RLock, Timer
from typing import Any

from cachito_api.offline import answer

Json = dict[str, Any]


class RefusedError(Exception):
    """The service would not take a request. The message says why."""


def post(route: str, body: Json, language: str = "") -> Json:
    """This runs the service in this process. To use a server, send the same JSON to it."""
    status, _, content = answer("POST", f"/v1/{route}", json.dumps(body).encode(), language)
    reply: Json = json.loads(content)
    if status != 200:
        raise RefusedError(reply["detail"])
    return reply


class Game:
    def __init__(self, settings: Json, lock: RLock, send: Callable[["Game", Json], None]) -> None:
        """`settings` are those of `tables/open`. `send` takes a view to its player.

        A table's calls must go one at a time, so hold the `lock` for each.
        """
        self._lock, self._send = lock, send
        self._timer: Timer | None = None
        self._keep(post("tables/open", settings))

    def call(self, route: str, **fields: Any) -> Json:
        """Change the table, and show everyone what came of it."""
        reply = post(f"tables/{route}", fields | {"table": self._table})
        self._keep(reply)
        for view in reply["views"]:
            self._send(self, view)
        return reply

    def ask(self, route: str, **fields: Any) -> Json:
        """For `view` and `review`, which change nothing."""
        return post(f"tables/{route}", fields | {"table": self._table})

    def view_with_its_story(self, seat: int) -> Json:
        """A seat's view, whose `events` are all that it has been told since the game began."""
        [view] = self.ask("view", seat=seat, since=0)["views"]
        while view["told_to"] < view["moves_played"]:
            [later] = self.ask("view", seat=seat, since=view["told_to"])["views"]
            view = later | {"events": view["events"] + later["events"]}
        return dict(view)

    def _keep(self, reply: Json) -> None:
        # The string holds every cup, so it never leaves this object.
        self._table: str = reply["table"]
        self.public: Json = reply["public"]
        if self._timer:
            self._timer.cancel()
        if "wake_in" in reply:
            self._timer = Timer(reply["wake_in"], self._wake)
            self._timer.daemon = True
            self._timer.start()

    def _wake(self) -> None:
        with self._lock:
            self.call("act")
