"""Solve the game of one die each by CFR+: `make endgame`.

Each seat's strategy is solved against a rival who remembers everything and may bid anything legal.
Our own seat makes a limited number of bids and then calls, which keeps the tree finite where
bidding can loop, and the table small.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from operator import mul

from cachito_bots.reasoning.candidates import climbs
from cachito_bots.trained.solved import SOLVED, Table, bid_key, history_key, table_name
from cachito_rules import FACES, RULESETS, Bid, Round, counted_faces, legal_raises, next_tallies

from .storing import FOLDER, store

ITERATIONS = 400
OUR_MOST_BIDS = 2
RAREST_MOVE = 0.004
DICE = range(len(FACES))

Vector = list[float]
"""A number for each die that a seat may hold."""


class Decision:
    """What a seat does at all the points that it cannot tell apart. Each list is by move."""

    def __init__(self, moves: int) -> None:
        self.regrets = [[0.0] * len(DICE) for _ in range(moves)]
        self.totals = [[0.0] * len(DICE) for _ in range(moves)]
        self.mix = shares(self.regrets)


def shares(weights: list[Vector]) -> list[Vector]:
    sums = list(map(sum, zip(*weights, strict=True)))
    even = 1 / len(weights)
    return [[w / s if s else even for w, s in zip(row, sums, strict=True)] for row in weights]


def truth(round_: Round) -> list[Vector]:
    """Whether the standing bid is true, for each pair of dice."""
    faces, quantity = counted_faces(round_, "dudo"), round_.standing.bid.quantity
    return [[float((a in faces) + (b in faces) >= quantity) for b in FACES] for a in FACES]


class Node:
    def __init__(self, steps: list[Round], us: int, decisions: dict[str, Decision]) -> None:
        now = steps[-1]
        self.seat, self.key = now.seat_to_move, history_key(steps)
        self.truth = truth(now) if now.last_bid else []
        bids = [
            Bid(quantity, offer.face)
            for offer in legal_raises(now)
            for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1)
        ]
        is_ours = self.seat == us
        self.is_spent = is_ours and (len(steps) - 1) // 2 >= OUR_MOST_BIDS
        if is_ours:
            tallies = next_tallies(now)
            bids = [bid for bid in bids if not self.is_spent and climbs(now, tallies, bid, 2)]
        self.moves = [*map(bid_key, bids), *["dudo"] * bool(now.last_bid)]
        self.children = [Node([*steps, now.after_bid(bid)], us, decisions) for bid in bids]
        self.decision = Decision(len(self.moves))
        if is_ours and not self.is_spent:
            self.decision = decisions.setdefault(self.key, self.decision)

    def wins(
        self, seat: int, own: Vector, other: Vector, weight: int, met: set[Decision]
    ) -> Vector:
        """The counterfactual wins of `seat`, whose regrets it updates."""
        mix, values = self.decision.mix, []
        for child, share in zip(self.children, mix, strict=False):
            if self.seat == seat:
                values.append(child.wins(seat, list(map(mul, own, share)), other, weight, met))
            elif any(reach := list(map(mul, other, share))) or any(own):
                values.append(child.wins(seat, own, reach, weight, met))
        if self.truth:
            reach = other if self.seat == seat else list(map(mul, other, mix[-1]))
            true = [sum(map(mul, row, reach)) for row in self.truth]
            values.append([sum(reach) - each for each in true] if self.seat == seat else true)
        if self.seat != seat or len(values) == 1:
            return list(map(sum, zip(*values, strict=True)))

        expected = [sum(v[die] * m[die] for v, m in zip(values, mix, strict=True)) for die in DICE]
        met.add(decision := self.decision)
        for at, value in enumerate(values):
            regrets, totals, share = decision.regrets[at], decision.totals[at], mix[at]
            for die in DICE:
                regrets[die] += value[die] - expected[die]
                totals[die] += weight * own[die] * share[die]
        return expected

    def reached(
        self, us: int, own: Vector, other: Vector
    ) -> Iterator[tuple["Node", Vector, Vector]]:
        """Each of our turns that our own strategy can lead to, with both seats' reach."""
        if self.seat == us:
            yield self, own, other
        for child, share in zip(self.children, self.average(), strict=False):
            if self.seat != us:
                # The floor keeps an estimate for bids that a perfect rival never makes.
                reach = [each * max(part, 1e-3) for each, part in zip(other, share, strict=True)]
                yield from child.reached(us, own, reach)
            elif any(reach := list(map(mul, own, share))):
                yield from child.reached(us, reach, other)

    def average(self) -> list[Vector]:
        mix = shares(self.decision.totals)
        return shares([[each * (each >= RAREST_MOVE) for each in row] for row in mix])


def solve(game: tuple[Round, int]) -> Table:
    opening, us = game
    root, anything = Node([opening], us, {}), [1.0] * len(DICE)
    for iteration in range(1, ITERATIONS + 1):
        for seat in (0, 1):
            met: set[Decision] = set()
            root.wins(seat, anything, anything, iteration, met)
            for decision in met:
                decision.regrets = [[max(each, 0.0) for each in row] for row in decision.regrets]
                decision.mix = shares(decision.regrets)

    table: Table = {}
    # Where turns share a key, the earliest speaks for them all.
    turns = sorted(
        root.reached(us, anything, anything), key=lambda turn: (turn[0].is_spent, -sum(turn[2]))
    )
    for node, own, other in turns:
        entry = table.setdefault(node.key, {})
        truths = [*(child.truth for child in node.children), node.truth]
        for die in (die for die in DICE if own[die] and str(die + 1) not in entry):
            for move, share, true in zip(node.moves, node.average(), truths, strict=False):
                chance = sum(map(mul, true[die], other)) / sum(other)
                if share[die]:
                    right = 1 - chance if move == "dudo" else chance
                    entry.setdefault(str(die + 1), {})[move] = [
                        round(share[die], 3),
                        round(right, 2),
                    ]
    return table


def main() -> None:
    openings = [
        Round(each.rules, (1, 1), 0, palifico, has_record=has_record)
        for each in map(RULESETS.__getitem__, SOLVED)
        for palifico in (False, True)
        if not palifico or (each.rules.has_palifico and each.rules.palifico_with_two_players)
        for has_record in (True, False)
    ]
    games = [(opening, us) for opening in openings for us in (0, 1)]
    tables: dict[str, Table] = {}
    with ProcessPoolExecutor() as processes:
        for (opening, _), table in zip(games, processes.map(solve, games), strict=True):
            tables.setdefault(str(table_name(opening)), {}).update(table)
    for name, table in tables.items():
        store(FOLDER / "policies", name, table)


if __name__ == "__main__":
    main()
