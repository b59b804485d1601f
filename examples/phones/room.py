"""The friends who play together: who is connected, which game each is in, and the rematch."""

import secrets
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import RLock, Timer

from game import Game, Json

Phone = SimpleQueue[Json]
"""The messages that are on their way to one open page."""


@dataclass
class Person:
    seat: int
    name: str
    language: str | None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    """The secret part of their link. It is all that says who they are."""
    phones: list[Phone] = field(default_factory=list)
    wants_a_rematch: bool = False


class Room:
    """Hold its `lock` while you call it."""

    def __init__(
        self, people: list[Person], computers: list[Json], settings: Json, rematch_seconds: float
    ) -> None:
        self.people, self.lock = people, RLock()
        self._computers, self._settings = computers, settings
        self._rematch_seconds = rematch_seconds
        self._countdown: Timer | None = None
        self._latest = self._new_game()
        # Whoever has not asked for a rematch stays with the game that has ended.
        self.game_of = {person.seat: self._latest for person in people}

    def connect(self, person: Person, phone: Phone, language: str) -> None:
        person.language = person.language or language
        self._join(person, self.game_of[person.seat])
        person.phones.append(phone)
        self._send_everything(person, [phone])

    def disconnect(self, person: Person, phone: Phone) -> None:
        person.phones.remove(phone)
        game = self.game_of[person.seat]
        if not person.phones and "turn" in game.public:
            game.call("seat", seat=person.seat, away=True)

    def ask_for_a_rematch(self, person: Person) -> None:
        """It begins once all who are here have asked, or after a while, so nobody can block it."""
        if "turn" in self.game_of[person.seat].public:
            return
        if "turn" in self._latest.public:
            self._move_to_the_latest_game(person)
            return
        person.wants_a_rematch = True
        if all(each.wants_a_rematch for each in self.people if each.phones):
            self._start_the_rematch(self._latest)
            return
        if self._countdown is None:
            self._countdown = Timer(self._rematch_seconds, self._start_the_rematch, [self._latest])
            self._countdown.daemon = True
            self._countdown.start()
        self._tell_of_the_rematch()

    def _start_the_rematch(self, ended: Game) -> None:
        with self.lock:
            # The countdown may end just as the last person asks.
            if ended is not self._latest:
                return
            self._countdown, self._latest = None, self._new_game()
            for person in self.people:
                if person.wants_a_rematch:
                    self._move_to_the_latest_game(person)

    def _new_game(self) -> Game:
        """Everyone is away until they join, and a computer plays for them meanwhile."""
        seats = [{"name": p.name, "language": p.language, "away": True} for p in self.people]
        settings = self._settings | {"seats": seats + self._computers}
        return Game(settings, self.lock, self._send_a_view)

    def _move_to_the_latest_game(self, person: Person) -> None:
        if person.phones:
            self._join(person, self._latest)
        person.wants_a_rematch, self.game_of[person.seat] = False, self._latest
        self._send_everything(person, person.phones)
        self._tell_of_the_rematch()

    def _join(self, person: Person, game: Game) -> None:
        away = False if "turn" in game.public else None
        game.call("seat", seat=person.seat, language=person.language, away=away)

    def _send_a_view(self, game: Game, view: Json) -> None:
        person = self.people[view["seat"]]
        if self.game_of[person.seat] is game:
            for phone in person.phones:
                phone.put({"view": view})
        elif "turn" not in view:
            self._tell_of_the_rematch()

    def _send_everything(self, person: Person, phones: list[Phone]) -> None:
        view = self.game_of[person.seat].view_with_its_story(person.seat)
        for phone in phones:
            phone.put({"view": view, "isWholeStory": True, "rematch": self._rematch_for(person)})

    def _tell_of_the_rematch(self) -> None:
        for person in self.people:
            for phone in person.phones:
                phone.put({"rematch": self._rematch_for(person)})

    def _rematch_for(self, person: Person) -> Json:
        is_on = "turn" in self._latest.public
        playing = [each for each in self.people if self.game_of[each.seat] is self._latest]
        asking = [each for each in self.people if each.wants_a_rematch]
        return {
            "isOn": is_on,
            "names": [each.name for each in (playing if is_on else asking)],
            "hasAsked": person.wants_a_rematch,
        }
