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

# Twice the most workers, as old and new ones overlap in a reload. Unused pages cost nothing.
SLOTS = 512
_OUTCOMES = {outcome: index for index, outcome in enumerate(product(METHODS, map(int, HTTPStatus)))}
# A route's cells: one for each outcome, one for each bucket and the overflow, then the sum.
_FIRST_BUCKET = len(_OUTCOMES)
_SUM = _FIRST_BUCKET + len(BUCKETS) + 1


class SharedMetrics(Collector):
    def declare(self, routes: Sequence[str]) -> None:
        """Set the memory aside. This must come before the workers are forked."""
        self._starts = {route: index * (_SUM + 1) for index, route in enumerate(routes)}
        self._width = len(routes) * (_SUM + 1)
        # The last cell holds how many slots have ever been used.
        self._cells = memoryview(mmap.mmap(-1, 8 * (SLOTS * self._width + 1))).cast("d")
        self.use_slot(0)

    def use_slot(self, slot: int) -> None:
        self._cells[-1] = max(self._cells[-1], slot + 1)
        self._own = self._slot(slot)

    def count(self, route: str, method: str, status: int, seconds: float) -> None:
        cells, start = self._own, self._starts[route]
        cells[start + _OUTCOMES[method, status]] += 1
        cells[start + _FIRST_BUCKET + bisect_left(BUCKETS, seconds)] += 1
        cells[start + _SUM] += seconds

    def text(self) -> bytes:
        registry = CollectorRegistry()
        registry.register(self)
        return generate_latest(registry)

    def collect(self) -> Iterator[Metric]:
        slots = [self._slot(slot).tolist() for slot in range(int(self._cells[-1]))]
        totals = list(map(sum, zip(*slots, strict=True)))
        requests = CounterMetricFamily(*REQUESTS, labels=["route", "method", "status"])
        durations = HistogramMetricFamily(*DURATION, labels=["route"])
        for route, start in self._starts.items():
            cells = totals[start : start + _SUM + 1]
            for (method, status), index in _OUTCOMES.items():
                if cells[index]:
                    requests.add_metric([route, method, str(status)], cells[index])
            if any(cells):
                counts = accumulate(cells[_FIRST_BUCKET:_SUM])
                buckets = list(zip([*map(str, BUCKETS), "+Inf"], counts, strict=True))
                durations.add_metric([route], buckets, cells[_SUM])
        yield from (requests, durations)

    def _slot(self, slot: int) -> "memoryview[float]":
        return self._cells[slot * self._width : (slot + 1) * self._width]
