"""The requests that wait for a worker's CPU: which goes next, and which is refused.

Requests to one route, of about one size, share a lane. Lanes take turns by the time that their
requests really took, so costly ones delay only their own kind. The caller gives the time.
"""

from collections import deque
from collections.abc import Collection, Iterator
from math import inf
from typing import Generic, TypeVar

from ..contract.limits import MAX_BODY_BYTES, SMALL_BYTES

Job = TypeVar("Job")

# A request that takes fewer seconds is answered inline: to queue it would cost about as much.
INLINE_THRESHOLD = 0.00015
# One that takes more would hold the others up, so its lane moves to a side thread. It stays for
# this many times as long, so that no mix of cheap and costly requests can take over the event loop.
COSTLY_SECONDS, _TIMES_ON_THE_SIDE = 0.015, 100
SMALLEST_BODY = 2048
# A body takes many times its size once unpacked, so the side threads share this many bytes of them.
_BYTES_ON_THE_SIDE = MAX_BODY_BYTES + MAX_BODY_BYTES // 4
# A backlog that grows for this long is a sustained overload. It ends with a pause in its growth.
SUSTAINED_SECONDS = 4.0
_PAUSE_SECONDS = 1.0
# An overload is over once nothing has been refused for this long.
_CALM_SECONDS = 2.0
# The longest waits before a refusal: in a burst, and under overload.
PATIENT_SECONDS = 10.0
SHORT_SECONDS = 0.1


class Lane(Generic[Job]):
    """Controlled delay with newest-first, after Maurer's "Fail at Scale"."""

    def __init__(self, route: str, size: int, is_always_costly: bool) -> None:
        self.route = route
        self.largest_body = min(SMALLEST_BODY << 2 * size, MAX_BODY_BYTES)
        self.is_costly = is_always_costly or size > 0
        self._costly_until = inf if is_always_costly else -inf
        self.waiting: deque[tuple[float, Job]] = deque()
        self.spent = 0.0
        self.usual_cost = INLINE_THRESHOLD
        self._longest = 0
        self._growing_since = self._last_grew = self._last_refused = -inf

    def note_cost(self, seconds: float) -> None:
        self.usual_cost += (seconds - self.usual_cost) / 8

    def charge(self, seconds: float, now: float) -> None:
        """For the CPU that one of its jobs took."""
        self.spent += seconds
        self.note_cost(seconds)
        if seconds > COSTLY_SECONDS:
            self._costly_until = max(self._costly_until, now + _TIMES_ON_THE_SIDE * seconds)
        self.is_costly = now < self._costly_until

    def add(self, job: Job, now: float) -> None:
        if not self.waiting:
            self._longest, self._last_grew = 0, -inf
        self.waiting.append((now, job))
        # Clients that each wait for their reply cannot make it longer than their own number.
        if len(self.waiting) > self._longest:
            if now - self._last_grew > _PAUSE_SECONDS:
                self._growing_since = now
            self._longest, self._last_grew = len(self.waiting), now

    def overdue(self, now: float) -> Iterator[tuple[float, Job]]:
        """Take out the jobs to refuse."""
        is_overloaded = self._is_overloaded(now)
        longest_wait = SHORT_SECONDS if is_overloaded else PATIENT_SECONDS
        while self.waiting and now - self.waiting[0][0] > longest_wait:
            if is_overloaded:
                self._last_refused = now
            yield self.waiting.popleft()

    def take(self, now: float) -> tuple[float, Job]:
        """While it falls behind, the newest goes first: that client is surely still there."""
        is_behind = self._is_growing(now) and now - self.waiting[0][0] > 2 * SHORT_SECONDS
        is_newest = is_behind or self._is_overloaded(now)
        return self.waiting.pop() if is_newest else self.waiting.popleft()

    def _is_overloaded(self, now: float) -> bool:
        return now - self._last_refused < _CALM_SECONDS or (
            self._is_growing(now) and self._last_grew - self._growing_since > SUSTAINED_SECONDS
        )

    def _is_growing(self, now: float) -> bool:
        return now - self._last_grew <= _PAUSE_SECONDS


class Lanes(Generic[Job]):
    def __init__(self, costly_routes: Collection[str] = ()) -> None:
        self._costly_routes = costly_routes
        self._lanes: dict[tuple[str, int], Lane[Job]] = {}
        self._busy: set[Lane[Job]] = set()
        self._clock = 0.0

    def of(self, route: str, body_bytes: int) -> Lane[Job]:
        """The smallest bodies go together, and then each size up to four times the last.

        All but the smallest count as costly until one has been measured.
        """
        key = route, (2 * body_bytes // SMALLEST_BODY).bit_length() // 2
        if key not in self._lanes:
            self._lanes[key] = Lane(*key, route in self._costly_routes)
        return self._lanes[key]

    def add(self, lane: Lane[Job], job: Job, now: float) -> None:
        # A lane saves nothing up while it is empty.
        lane.spent = max(lane.spent, self._clock)
        lane.add(job, now)
        self._busy.add(lane)

    def overdue(self, now: float) -> Iterator[tuple[float, Job]]:
        for lane in list(self._busy):
            yield from lane.overdue(now)

    def next_lane(self, on_the_side: Collection[Lane[Job]] = ()) -> Lane[Job] | None:
        """Of those with a job that can start, the one that has had least of the CPU.

        Each route has one job on the side at a time, and waits for another route only for memory.
        """
        self._busy = {lane for lane in self._busy if lane.waiting}
        room = _BYTES_ON_THE_SIDE - sum(lane.largest_body for lane in on_the_side)
        for lane in sorted(self._busy, key=lambda lane: lane.spent):
            if lane.is_costly and any(each.route == lane.route for each in on_the_side):
                continue
            if lane.is_costly and lane.largest_body > room:
                # It is next for the room, so only small bodies may pass it.
                room = min(room, 2 * SMALL_BYTES)
                continue
            self._clock = lane.spent
            return lane
        return None
