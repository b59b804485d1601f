"""What a seat is shown. `views_of` builds it up from what that seat may know, and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cachito_bots import SeatInView
from cachito_rules import Event, GameState, Resolution, Terms, Turn, legal_actions

from . import recap
from .dice import seal_of
from .recap import LastRound
from .seats import Seat
from .storage.encoding import reading_a_table
from .story import Story, events_for_each
from .table import Table
from .timekeeping import is_a_computers_turn, time_until_due

RESUME = "resume"


@dataclass(frozen=True, slots=True)
class TurnClock:
    """The time of the person who is to move."""

    turn_seconds: float
    seconds_left: float
    """It includes what remains of a reveal."""


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know, which can be sent to it whole. The public view has no `seat`."""

    seat: int | None
    cup: tuple[int, ...] | None
    """Its own dice in order, shown ones included. None once it is out."""
    actions: tuple[str, ...]
    """The moves that it may make now."""
    events: tuple[Event, ...]
    prompt: str | None
    state: GameState
    turn: Turn | None
    resolutions: tuple[Resolution, ...]
    winner: int | None
    seal: str
    """The SHA-256 of the table's secret, in hex."""
    secret: str | None
    """Once the game is over."""
    language: str
    seats: tuple[SeatInView, ...] = ()
    moves_played: int = 0
    told_to: int | None = None
    """From `view_table`: the number of the last move that `events` tell."""
    terms: Terms | None = None
    """What this table calls its moves and faces, for buttons."""
    revision: int = 0
    """Of two views of one game, the higher is the newer."""
    last_round: LastRound | None = None
    """Until the new round has had one move for each seat still in, or somebody forfeits."""
    notices: tuple[Event, ...] = ()
    """The latest timeouts, forfeits and changes of seat since cups were last lifted."""
    clock: TurnClock | None = None
    """While a person's time runs."""
    reveal_seconds: float | None = None
    """At a table with a clock: how long to show lifted cups."""


def views_of(table: Table, story: Story, seats: Sequence[int | None]) -> list[View]:
    """In the order of `seats`. Those of one language share the work of wording them."""
    by_language: dict[str, list[int | None]] = {}
    for seat in seats:
        by_language.setdefault(table.language_at(seat), []).append(seat)
    with reading_a_table():
        views = {view.seat: view for view in _views(table, story, by_language)}
    return [views[seat] for seat in seats]


def _views(
    table: Table, story: Story, by_language: Mapping[str, Sequence[int | None]]
) -> Iterator[View]:
    state, turn, timer = table.state, table.turn, table.timer
    seal, played, clock = seal_of(table.secret), table.log.moves_played, _clock(table)
    endings = [each.step.resolution for each in story.moves if each.step.resolution]
    winner, secret = (None, None) if turn else (state.winner, table.secret)
    revision, reveal_seconds = played + table.changes.total, timer.reveal / 1000 if timer else None
    call, notices = recap.call_still_on_show(table, story), recap.latest_notices(table)
    for language, viewers in by_language.items():
        narrator, nothing = table.narrator(None, language), [None] * len(viewers)
        who, terms = tuple(map(seat_in_view, narrator.names, table.seats)), narrator.terms
        told = events_for_each(table, story, narrator, viewers)
        resolutions = tuple([recap.as_told(each, language, state.ruleset) for each in endings])
        last_rounds: Sequence[LastRound | None] = nothing
        if call and story.moves == [call]:
            last_rounds = recap.of_a_call_just_told(resolutions[0], told)
        elif call:
            last_rounds = recap.last_round_for_each(table, call, narrator, viewers)
        prompts = narrator.prompts(state, turn, viewers) if turn else nothing
        their_notices = recap.notices_for_each(table, notices, narrator, viewers)
        for at, seat in enumerate(viewers):
            has_dice = seat is not None and turn and state.dice_counts[seat]
            yield View(
                seat=seat,
                cup=table.cup(seat) if seat is not None and has_dice else None,
                actions=() if seat is None else _actions(table, seat),
                events=tuple(told[at]),
                prompt=prompts[at],
                state=state,
                turn=turn,
                resolutions=resolutions,
                winner=winner,
                seal=seal,
                secret=secret,
                language=language,
                seats=who,
                moves_played=played,
                told_to=story.told_to,
                terms=terms,
                revision=revision,
                last_round=last_rounds[at],
                notices=their_notices[at],
                clock=clock,
                reveal_seconds=reveal_seconds,
            )


def seat_in_view(name: str, seat: Seat) -> SeatInView:
    return SeatInView(name, seat.computer, seat.away or None)


def _actions(table: Table, seat: int) -> tuple[str, ...]:
    if table.turn is None:
        return ()
    return legal_actions(table.state, seat, table.turn) + (RESUME,) * table.seats[seat].away


def _clock(table: Table) -> TurnClock | None:
    if table.timer is None or is_a_computers_turn(table) or (left := time_until_due(table)) is None:
        return None
    return TurnClock(table.timer.turn / 1000, left / 1000)
