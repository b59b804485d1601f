"""What a seat is shown. `views_of` builds it up from what that seat may know, and nothing else."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import methodcaller
from typing import NamedTuple

from cachito_rules import (
    Event,
    GameState,
    Narrator,
    Resolution,
    Round,
    Terms,
    Turn,
    current_round,
    legal_actions,
    seats_in,
)

from .dice import seal_of
from .storage.log import PlayedMove
from .table import Table


@dataclass(frozen=True, slots=True)
class SeatInView:
    """Who sits in a seat, as anyone may know it."""

    name: str
    """As the narration has it."""
    computer: str | None = None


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


class Story(NamedTuple):
    """What a call has to tell."""

    moves: Sequence[PlayedMove] = ()
    opening: GameState | None = None
    """The game's first round, to announce before the moves."""
    remarks: Callable[[int | None], Sequence[Event]] | None = None
    """For each viewer: an answer, or a change of seat."""
    tells_each_roll: bool = True
    told_to: int | None = None


def views_of(table: Table, story: Story, seats: Sequence[int | None]) -> list[View]:
    """In the order of `seats`. Those of one language share the work of wording them."""
    state, turn = table.state, table.turn
    seal, played = seal_of(table.secret), table.log.moves_played
    endings = (each.step.resolution for each in story.moves)
    resolutions = tuple([_as_only_move(each) for each in endings if each])
    winner, secret = (None, None) if turn else (state.winner, table.secret)
    by_language: dict[str, list[int | None]] = {}
    for seat in seats:
        by_language.setdefault(table.language_at(seat), []).append(seat)

    views = {}
    for language, viewers in by_language.items():
        narrator = table.narrator(None, language)
        who = _who_sits(narrator.names, tuple([each.computer for each in table.seats]))
        prompts = narrator.prompts(state, turn, viewers) if turn else [None] * len(viewers)
        told, terms = _events(table, story, narrator, viewers), narrator.terms
        for seat, events, prompt in zip(viewers, told, prompts, strict=True):
            if story.remarks:
                events += [replace(each, move_number=played) for each in story.remarks(seat)]
            cup, actions = None, tuple[str, ...]()
            if seat is not None and turn and state.dice_counts[seat]:
                cup, actions = table.cup(seat), legal_actions(state, seat, turn)
            views[seat] = View(
                seat=seat,
                cup=cup,
                actions=actions,
                events=tuple(events),
                prompt=prompt,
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
            )
    return [views[seat] for seat in seats]


@lru_cache(maxsize=1024)
def _who_sits(names: tuple[str, ...], levels: tuple[str | None, ...]) -> tuple[SeatInView, ...]:
    return tuple(map(SeatInView, names, levels))


def _events(
    table: Table, story: Story, narrator: Narrator, viewers: Sequence[int | None]
) -> list[list[Event]]:
    told: list[list[Event]] = [[] for _ in viewers]

    def tell_each(number: int, say: Callable[[Narrator], Event]) -> None:
        for viewer, events in zip(viewers, told, strict=True):
            events.append(replace(say(table.narrator(viewer)), move_number=number))

    def tell_cups(number: int, round_: Round, rolled: Container[int], shows: int = 0) -> None:
        for seat, events in zip(viewers, told, strict=True):
            if seat is not None and seat in rolled and story.tells_each_roll:
                events.append(narrator.cup(table.cup_in(round_, seat, shows), seat, number))

    if story.opening:
        first = current_round(story.opening)
        tell_each(0, methodcaller("round", first))
        tell_cups(0, first, seats_in(first))
    for number, step, mover, shows in story.moves:
        if mover == "timeout":
            tell_each(number, methodcaller("timeout", step.move.seat))
        for events, more in zip(told, narrator.step_for_each(step, number, viewers), strict=True):
            events += more
        if step.move.show:
            tell_cups(number, step.after, [step.move.seat], shows)
        elif step.after.last_bid is None and len(still_in := seats_in(step.after)) > 1:
            tell_cups(number, step.after, still_in)
        elif step.after.last_bid is None:
            tell_each(number, methodcaller("standings", step.after))
    return told


def _as_only_move(resolution: Resolution) -> Resolution:
    """As `act` gave it, and not as part of a round that is told again."""
    return replace(resolution, move_index=0) if resolution.move_index else resolution
