"""A game's record: what has been said in this round, and who has gone out."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..values.arguments import as_records, check_choice, check_integer, check_seat, check_type
from ..values.bids import Bid
from ..values.limits import MAX_HISTORY, MAX_SEATS
from ..values.refusals import impossible
from ..values.seats import DiceCounts, players_left, winner_of

HistoryAction = Literal["bid", "paso"]
HISTORY_ACTIONS: tuple[HistoryAction, ...] = get_args(HistoryAction)


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """A bid or a paso. `reverse` is True or None."""

    action: HistoryAction
    seat: int
    bid: Bid | None = None
    reverse: bool | None = None

    def __post_init__(self) -> None:
        # Good values pass without a call, as a state can hold over a thousand of these.
        if self.action not in HISTORY_ACTIONS:
            check_choice("action", self.action, HISTORY_ACTIONS)
        if type(self.seat) is not int or not 0 <= self.seat < MAX_SEATS:
            check_seat("seat", self.seat)
        if type(self.bid) is not Bid and self.bid is not None:
            check_type("bid", self.bid, Bid)
        if self.reverse is not None:
            check_type("reverse", self.reverse, bool)
            object.__setattr__(self, "reverse", self.reverse or None)
        if (self.action == "bid") != (self.bid is not None):
            raise impossible("In a history, a bid has the field bid, and a paso does not.", "bid")
        if self.reverse and self.bid is None:
            raise impossible("A paso cannot reverse the round.", "reverse")


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a seat finished. Seats that go out together share a place."""

    seat: int
    place: int

    def __post_init__(self) -> None:
        check_seat("seat", self.seat)
        check_integer("place", self.place, 1, MAX_SEATS)


@dataclass(frozen=True, slots=True)
class Record:
    history: tuple[HistoryEntry, ...] = ()
    standings: tuple[Standing, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", as_records("history", self.history, HistoryEntry))
        object.__setattr__(self, "standings", as_records("standings", self.standings, Standing))
        check_integer("the length of history", len(self.history), 0, MAX_HISTORY)


def standings_after(standings: tuple[Standing, ...], counts: DiceCounts) -> tuple[Standing, ...]:
    """`standings`, with the seats that have just gone out and any winner."""
    placed, place = {each.seat for each in standings}, 1 + players_left(counts)
    new = [Standing(s, place) for s, held in enumerate(counts) if not held and s not in placed]
    if (winner := winner_of(counts)) is not None:
        new.insert(0, Standing(winner, 1))
    return (*new, *standings)


def require_possible_standings(standings: tuple[Standing, ...], counts: DiceCounts) -> None:
    """Rebuild them as a game would have, from the last place up."""
    rebuilt: tuple[Standing, ...] = ()
    out = {seat for seat, held in enumerate(counts) if not held}
    for place in sorted({each.place for each in standings} - {1}, reverse=True):
        gone = out & {each.seat for each in standings if each.place >= place}
        rebuilt = standings_after(rebuilt, tuple(int(s not in gone) for s in range(len(counts))))
    if rebuilt != standings or not out <= {each.seat for each in standings}:
        detail = (
            "The standings must hold each seat that is out and any winner, by place and then "
            "seat. A place is 1 plus the seats that were still in."
        )
        raise impossible(detail, "record", "standings")
