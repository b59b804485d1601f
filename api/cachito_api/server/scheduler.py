"""Working out replies: at once, from a queue or on a side thread, by what their kind has cost.

Reading a request first and working on it later lets the worker see how long each has waited.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic, thread_time

from ..contract import problems
from ..routes import OPERATIONS
from ..routing import ROUTES
from .dispatch import Dispatcher
from .framing import Request
from .lanes import INLINE_THRESHOLD, Lane, Lanes
from .replies import Reply

# It works for this long, or for one request, before it reads again.
_SECONDS_PER_TURN = 0.002

Deliver = Callable[[Request, Reply], None]


@dataclass(slots=True)
class Job:
    request: Request
    client: str
    deliver: Deliver | None
    cancel_if_gone: Callable[[], None]

    def cancel(self) -> None:
        """A queue keeps the job until its turn would have come, but need not keep its bytes."""
        self.deliver, self.request.body, self.request.headers = None, b"", {}


class Scheduler:
    def __init__(self, dispatcher: Dispatcher, is_over_memory_budget: Callable[[], bool]) -> None:
        self._dispatcher = dispatcher
        self._is_over_memory_budget = is_over_memory_budget
        self._loop = asyncio.get_running_loop()
        self._lanes: Lanes[Job] = Lanes({each.path for each in OPERATIONS if each.is_costly})
        self._is_due_to_work = False
        self._on_the_side: set[Lane[Job]] = set()
        # One for each route, and one for any other path. Each starts only once it is needed.
        self.side_threads = ThreadPoolExecutor(len(ROUTES) + 1)

    def answer_inline(self, request: Request, client: str, is_over_budget: bool) -> Reply | None:
        if request.refusal:
            return self._dispatcher.refuse(request, request.refusal, client)
        route = self._dispatcher.route_of(request)
        lane = self._lanes.of(route, len(request.body))
        if lane.waiting or lane.is_costly or lane.usual_cost >= INLINE_THRESHOLD:
            return None
        started = monotonic()
        reply = self._dispatcher.answer(route, request, client, is_over_budget)
        lane.note_cost(monotonic() - started)
        return reply

    def add(self, job: Job) -> None:
        lane = self._lanes.of(self._dispatcher.route_of(job.request), len(job.request.body))
        self._lanes.add(lane, job, monotonic())
        self._work_soon()

    def _work_soon(self) -> None:
        if not self._is_due_to_work:
            self._is_due_to_work = True
            self._loop.call_soon(self._work)

    def _work(self) -> None:
        self._is_due_to_work = False
        now = started = monotonic()
        for arrived, job in self._lanes.overdue(now):
            if job.deliver:
                self._dispatcher.note_wait(self._dispatcher.route_of(job.request), now - arrived)
                refusal = self._dispatcher.refuse(job.request, problems.overloaded(), job.client)
                job.deliver(job.request, refusal)
        while lane := self._lanes.next_lane(self._on_the_side):
            now = monotonic()
            if now - started > _SECONDS_PER_TURN:
                self._work_soon()
                break
            arrived, job = lane.take(now)
            job.cancel_if_gone()
            if not job.deliver:
                continue
            route = self._dispatcher.route_of(job.request)
            self._dispatcher.note_wait(route, now - arrived)
            if lane.is_costly:
                self._on_the_side.add(lane)
                # A reply that cost this much CPU is kept, even over the memory budget.
                done = self._loop.run_in_executor(self.side_threads, self._timed, route, job, False)
                done.add_done_callback(partial(self._finish_on_the_side, lane, job))
            else:
                self._finish(lane, job, *self._timed(route, job, self._is_over_memory_budget()))

    def _timed(self, route: str, job: Job, is_over_budget: bool) -> tuple[Reply, float]:
        """By this thread's own clock, which does not run while another has the interpreter."""
        started = thread_time()
        reply = self._dispatcher.answer(route, job.request, job.client, is_over_budget)
        return reply, thread_time() - started

    def _finish(self, lane: Lane[Job], job: Job, reply: Reply, seconds: float) -> None:
        lane.charge(seconds, monotonic())
        if job.deliver:
            job.deliver(job.request, reply)

    def _finish_on_the_side(
        self, lane: Lane[Job], job: Job, done: "asyncio.Future[tuple[Reply, float]]"
    ) -> None:
        self._on_the_side.remove(lane)
        self._work_soon()
        if not done.cancelled():
            self._finish(lane, job, *done.result())
