"""The requests that wait for a worker's CPU: which goes next, and which is refused.

Requests to one route, of about one size, share a lane. Lanes take turns by the time that their
requests really took, so costly ones delay only their own kind. The caller gives the time.
"""

from collections import deque
from collections.abc import Iterator
from math import inf
from typing import Generic, TypeVar

Job = TypeVar("Job")

# A request that takes fewer seconds is answered inline: to queue it would cost about as much.
INLINE_THRESHOLD = 0.00015
# One that takes more would hold the others up, so its lane moves to the side thread. It stays for
# this many times as long, so that no mix of cheap and costly requests can take over the event loop.
COSTLY_SECONDS, _TIMES_ON_THE_SIDE = 0.015, 100
SMALLEST_BODY = 2048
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

    def __init__(self, is_costly: bool) -> None:
        self.is_costly, self._costly_until = is_costly, -inf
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
    def __init__(self) -> None:
        self._lanes: dict[tuple[str, int], Lane[Job]] = {}
        self._busy: set[Lane[Job]] = set()
        self._clock = 0.0

    def of(self, route: str, body_bytes: int) -> Lane[Job]:
        """The smallest bodies go together, and then each size up to four times the last.

        All but the smallest count as costly until one has been measured.
        """
        key = route, (2 * body_bytes // SMALLEST_BODY).bit_length() // 2
        return self._lanes.get(key) or self._lanes.setdefault(key, Lane(key[1] > 0))

    def add(self, lane: Lane[Job], job: Job, now: float) -> None:
        # A lane saves nothing up while it is empty.
        lane.spent = max(lane.spent, self._clock)
        lane.add(job, now)
        self._busy.add(lane)

    def overdue(self, now: float) -> Iterator[tuple[float, Job]]:
        for lane in list(self._busy):
            yield from lane.overdue(now)

    def next_lane(self, may_be_costly: bool = True) -> Lane[Job] | None:
        """Of those with a job, the one that has had least of the CPU."""
        self._busy = {lane for lane in self._busy if lane.waiting}
        ready = (lane for lane in self._busy if may_be_costly or not lane.is_costly)
        lane = min(ready, key=lambda lane: lane.spent, default=None)
        if lane:
            self._clock = lane.spent
        return lane
