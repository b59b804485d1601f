"""Telling a game to one viewer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count

from ..game.moves import Move
from ..game.playing import Step, play
from ..game.state import GameState, current_round, round_of
from ..game.turns import Turn, current_turn
from ..mechanics.rounds import Round
from ..mechanics.scoring import is_over
from ..values.arguments import as_faces, as_instances, check_choice, check_type
from .help import answers, coaching
from .help.coaching import MoveOdds
from .help.explanation import explain
from .help.labels import Terms, terms_in
from .locales.catalogue import DEFAULT_LANGUAGE, in_a_row
from .narration.events import tell_step, what_is_next
from .narration.notes import closed_moves
from .narration.prompts import answers_to_a_double, common_sentences, prompt_for
from .narration.sentences import describe
from .narration.voice import Voice


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, in words."""

    kind: str
    text: str
    seat: int | None = None
    """The seat that it is about."""
    move_index: int | None = None
    private: bool | None = None
    """True if it gives away the viewer's dice, so that nobody else may see it."""
    move_number: int | None = None
    """At a table: the move that it tells of, from 1."""
    already_played: bool | None = None
    """At a table: true if a move was refused only because it had arrived before."""


@dataclass(frozen=True, slots=True)
class Narration:
    """What happened, and what may happen next."""

    events: tuple[Event, ...]
    prompt: str | None
    """What stands and what may be done next. None once the game is over."""


class Narrator:
    """Words a game for one `viewer`, who is "you". Play a move once, and let each viewer's tell it.

    `state` is any state of the game. A seat whose name is None goes by its number.
    """

    def __init__(
        self,
        state: GameState,
        *,
        names: Iterable[str | None] | None = None,
        viewer: int | None = None,
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        check_type("state", state, GameState)
        self._voice, self._language = Voice(state, names, viewer, language), language

    @property
    def terms(self) -> Terms:
        """What this table calls its moves and faces, for buttons."""
        return terms_in(self._voice.words)

    @property
    def names(self) -> tuple[str, ...]:
        """What it calls each seat."""
        return self._voice.names

    @property
    def language(self) -> str:
        """The one that it speaks."""
        return self._language

    def to(self, viewer: int | None) -> "Narrator":
        """The same names and language, for another viewer."""
        other = object.__new__(Narrator)
        other._voice, other._language = self._voice.to(viewer), self._language
        return other

    def round(self, state: GameState | Round) -> Event:
        """Which round it is and who opens it or, once the game is over, who has won."""
        return Event(*what_is_next(self._voice, round_of(state)))

    def step(self, step: Step, move_index: int | None = None) -> list[Event]:
        """What one move did. `play` gives its `Step` to `on_step`."""
        check_type("step", step, Step)
        return [Event(*said, move_index) for said in tell_step(self._voice, step)]

    def step_for_each(
        self, step: Step, number: int, viewers: Sequence[int | None]
    ) -> list[list[Event]]:
        """The same for several viewers. Each hears what all do, but for the events about them."""

        def told(voice: Voice) -> list[Event]:
            return [Event(*said, None, None, number) for said in tell_step(voice, step)]

        ended = step.resolution
        # Only these have sentences about several seats.
        if (ended and ended.special_cups) or is_over(step.after.dice_counts):
            return [told(self._voice.to(each)) for each in viewers]
        heard = told(self._voice.to(None))
        own = told(self._voice.to_each())
        for_each = {viewer: heard.copy() for viewer in viewers}
        for at, event in enumerate(own):
            if event.seat in for_each:
                for_each[event.seat][at] = event
        return [for_each[each] for each in viewers]

    def steps(self, steps: Iterable[Step]) -> tuple[Event, ...]:
        """What several moves did, each event with its move's index."""
        steps = as_instances("steps", steps, Step)
        # A long replay says the same things many times over, and need hold each only once.
        texts: dict[str, str] = {}
        return tuple(
            Event(kind, texts.setdefault(text, text), seat, at)
            for at, step in enumerate(steps)
            for kind, text, seat in tell_step(self._voice, step)
        )

    def prompt(self, state: GameState | Round, turn: Turn | None = None) -> str | None:
        """What may be done next, or None once the game is over. Giving the `turn` saves time."""
        turn = turn or current_turn(state)
        return self.prompts(state, turn, [self._voice.viewer])[0] if turn else None

    def prompts(
        self, state: GameState | Round, turn: Turn, viewers: Iterable[int | None]
    ) -> list[str]:
        """The same for each of several viewers, who share most of the work."""
        now = round_of(state)
        common = common_sentences(self._voice.words, now, turn)
        # Those whom it does not name, and who may not move, all hear the same.
        apart = {None, turn.seat, now.passer, now.last_bid and now.last_bid.seat, *turn.dudo_seats}
        apart.update(turn.calza_seats, turn.double_seats or (), compress(count(), now.shown))
        told: dict[object, str] = {}
        prompts = []
        for viewer in viewers:
            if (key := viewer if viewer in apart else "others") not in told:
                told[key] = prompt_for(self._voice.to(viewer), now, turn, *common)
            prompts.append(told[key])
        return prompts

    def notes(self, state: GameState) -> tuple[Event, ...]:
        """Small print for the buttons of the seat to move, such as why a face is closed."""
        if (turn := current_turn(state)) is None:
            return ()
        closed = closed_moves(current_round(state), turn)
        texts = {kind: describe(why, self._language, state.ruleset) for kind, why in closed}
        if turn.may_paso:
            texts["paso"] = self._voice.words.texts["prompt.paso"]
        if (now := current_round(state)).doubles:
            texts["stakes"] = answers_to_a_double(self._voice.words, now, turn)
        return tuple(Event(kind, text, turn.seat) for kind, text in texts.items())

    def cup(self, dice: Iterable[int], seat: int | None = None, number: int | None = None) -> Event:
        """The own dice of a `seat`, by default the viewer's, as a private event."""
        faces = in_a_row(as_faces("dice", dice))
        text = self._voice.words.texts["narration.own_cup"].format(faces=faces)
        return Event("cup", text, self._voice.viewer if seat is None else seat, None, True, number)

    def timeout(self, seat: int, is_away: bool = False) -> Event:
        """That a computer moves for a seat, as its time ran out or it is away."""
        key = "narration.timeout-away" if is_away else "narration.timeout"
        return Event("timeout", self._voice.of(seat, key), seat)

    def forfeit(self, seat: int) -> Event:
        """That a seat has left the game."""
        return Event("forfeit", self._voice.of(seat, "narration.forfeit"), seat)

    def already_played(self) -> Event:
        """That the move which the viewer sent again was played the first time."""
        text = self._voice.words.texts["narration.already_played"]
        return Event("answer", text, self._voice.viewer, already_played=True)

    def seat_change(
        self, seat: int, former_name: str | None, by_computer: bool | None, away: bool | None = None
    ) -> Event:
        """That a seat has a new name, is now a computer's or a person's, or has gone or come."""
        voice, sentences = self._voice, []
        if former_name is not None:
            sentences.append(voice.of(seat, "narration.renamed", former=former_name))
        if by_computer is not None:
            key = "narration.to_computer" if by_computer else "narration.to_person"
            sentences.append(voice.of(seat, key))
        if away is not None:
            sentences.append(voice.of(seat, "narration.away" if away else "narration.back"))
        return Event("seat", voice.words.paragraph(sentences), seat)

    def standings(self, state: GameState | Round) -> Event:
        """The seats that have a place, a line each."""
        voice = self._voice
        lines = [
            voice.of(each.seat, "narration.standing", place=each.place)
            for each in round_of(state).standings
        ]
        return Event("standings", "\n".join([voice.words.texts["narration.standings"], *lines]))

    def answer(self, intent: str, state: GameState, hints: bool = True) -> tuple[Event, ...]:
        """The answer to a `Reading`'s intent, in events short enough for a chat message each.

        For `cup` and `hint` it says that there is none. Where there is, call those methods.
        `hints` is whether this table gives any.
        """
        check_choice("intent", intent, ("help", "rules", "status", "history", "hint", "cup"))
        voice, now = self._voice, current_round(state)
        if intent == "rules":
            told = explain(state.ruleset, house_rules=state.house_rules, language=self._language)
            texts = [f"{each.title}\n{each.text}" for each in told.sections]
        elif intent == "status":
            lines = [*answers.holdings(voice, now), self.prompt(now)]
            texts = ["\n".join(filter(None, lines)) if lines[-1] else self.standings(now).text]
        elif intent == "history":
            texts = ["\n".join(answers.history(voice, state))]
        elif intent == "help":
            texts = [answers.how_to_type(voice.words, "help", current_round(state), hints)]
        else:
            key = "hints_are_off" if intent == "hint" and not hints else f"no_{intent}"
            texts = [voice.words.texts[f"typed.{key}"]]
        return tuple(Event("answer", text, voice.viewer) for text in texts)

    def hint(self, state: GameState, move: Move, chance: float) -> Event:
        """Advice to make a `move` that has this `chance`. It is private, as it tells of the cup."""
        text = coaching.hint(self._voice.words, current_round(state), move, chance)
        return Event("answer", text, self._voice.viewer, private=True)

    def fault(self, before: Round, made: MoveOdds, better: MoveOdds | None) -> str:
        """Why the viewer's move was worse than `better`, or with None than making no move."""
        return coaching.fault(self._voice, before, made, better)

    def advice(self, habit: str, times: int, out_of: int) -> str:
        """A sentence on one of the viewer's habits, such as `doubts_too_soon`."""
        words = self._voice.words
        share = words.numbered("review.share", out_of, times=str(times))
        return words.texts[f"review.advice.{habit}"].format(share=share, times=times, total=out_of)

    def summary(
        self,
        accuracy: int | None,
        advice: Iterable[str],
        faults: Iterable[tuple[int, str]],
        from_round: int | None = None,
    ) -> str:
        """A review in lines. Each fault has its round. With no `accuracy`, nothing was judged.

        `from_round` is where it begins, if the game was too long for all of it.
        """
        texts = self._voice.words.texts
        score = texts["review.nothing" if accuracy is None else "review.accuracy"]
        rounds = (texts["review.in_round"].format(round=at, text=text) for at, text in faults)
        told = coaching.without_repeated_rules(self._voice.words, rounds)
        part = [texts["review.from_round"].format(round=from_round)] if from_round else []
        return "\n".join([score.format(accuracy=accuracy), *part, *advice, *told])

    def offer_of_a_review(self) -> str:
        """A question for the end of a game. `says_yes` reads the answer."""
        texts = self._voice.words.texts
        return self._voice.words.paragraph([texts["review.offer"], texts["typed.confirm"]])


def narrate(
    state: GameState,
    moves: Iterable[Move] | None = None,
    cups: Iterable[Iterable[int]] | None = None,
    *,
    names: Iterable[str] | None = None,
    viewer: int | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> Narration:
    """Put `moves` into sentences, as `play` would play them from `state`.

    `names` has one for each seat, and the seat `viewer` is called "you". With no `moves`, it
    announces the round that the state is in.
    """
    narrator = Narrator(state, names=names, viewer=viewer, language=language)
    if moves is None:
        return Narration((narrator.round(state),), narrator.prompt(state))
    steps: list[Step] = []
    play(state, moves, cups, on_step=steps.append)
    now = steps[-1].after if steps else current_round(state)
    return Narration(narrator.steps(steps), narrator.prompt(now))
