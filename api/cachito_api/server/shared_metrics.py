"""Metrics in memory that the workers share. It needs no file, so no disk can fail it.

Each worker counts in a slot of its own, and one that replaces it carries on from its counts.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import accumulate, product

from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from ..web.metrics import BUCKETS, DURATION, METHODS, REQUESTS

WAIT = "cachito_queue_wait_seconds", "Time in a worker's queue, for requests that went through it."
WAIT_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 10.0)

# Twice the most workers, as old and new ones overlap in a reload. Unused pages cost nothing.
SLOTS = 512
_OUTCOMES = {outcome: index for index, outcome in enumerate(product(METHODS, map(int, HTTPStatus)))}
# A route's cells: one for each outcome, and then two histograms. Each of those has a cell for each
# bucket, one for the overflow, and the sum.
_DURATIONS = len(_OUTCOMES)
_WAITS = _DURATIONS + len(BUCKETS) + 2
_CELLS = _WAITS + len(WAIT_BUCKETS) + 2


class SharedMetrics(Collector):
    def declare(self, routes: Sequence[str]) -> None:
        """Set the memory aside. This must come before the workers are forked."""
        self._starts = {route: index * _CELLS for index, route in enumerate(routes)}
        self._width = len(routes) * _CELLS
        # The last cell holds how many slots have ever been used.
        self._cells = memoryview(mmap.mmap(-1, 8 * (SLOTS * self._width + 1))).cast("d")
        self.use_slot(0)

    def use_slot(self, slot: int) -> None:
        self._cells[-1] = max(self._cells[-1], slot + 1)
        self._own = self._slot(slot)

    def count(self, route: str, method: str, status: int, seconds: float) -> None:
        cells, start = self._own, self._starts[route]
        cells[start + _OUTCOMES[method, status]] += 1
        cells[start + _DURATIONS + bisect_left(BUCKETS, seconds)] += 1
        cells[start + _WAITS - 1] += seconds

    def count_wait(self, route: str, seconds: float) -> None:
        cells, start = self._own, self._starts[route]
        cells[start + _WAITS + bisect_left(WAIT_BUCKETS, seconds)] += 1
        cells[start + _CELLS - 1] += seconds

    def text(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        return generate_latest(registry)

    def collect(self) -> Iterator[Metric]:
        slots = [self._slot(slot).tolist() for slot in range(int(self._cells[-1]))]
        totals = list(map(sum, zip(*slots, strict=True)))
        requests = CounterMetricFamily(*REQUESTS, labels=["route", "method", "status"])
        durations = HistogramMetricFamily(*DURATION, labels=["route"])
        waits = HistogramMetricFamily(*WAIT, labels=["route"])
        for route, start in self._starts.items():
            cells = totals[start : start + _CELLS]
            for (method, status), index in _OUTCOMES.items():
                if cells[index]:
                    requests.add_metric([route, method, str(status)], cells[index])
            for histogram, bounds, (*counts, total) in (
                (durations, BUCKETS, cells[_DURATIONS:_WAITS]),
                (waits, WAIT_BUCKETS, cells[_WAITS:]),
            ):
                if any(counts):
                    buckets = zip([*map(str, bounds), "+Inf"], accumulate(counts), strict=True)
                    histogram.add_metric([route], list(buckets), total)
        yield from (requests, durations, waits)

    def _slot(self, slot: int) -> "memoryview[float]":
        return self._cells[slot * self._width : (slot + 1) * self._width]
