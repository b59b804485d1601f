"""Random games under random house rules, through the routes."""

from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.support import strategies
from tests.support.calling import post
from tests.support.strategies import examples


def offered(turn, move):
    if move["action"] != "bid":
        return move["seat"] in turn[f"{move['action']}_seats"]
    return move["seat"] == turn["seat"] and any(
        each["face"] == move["bid"]["face"]
        and each["minimum_quantity"] <= move["bid"]["quantity"] <= each["maximum_quantity"]
        for each in turn["raises"]
    )


in_play = precondition(lambda game: game.turn)


class Game(RuleBasedStateMachine):
    @initialize(
        players=st.integers(2, 5),
        ruleset=strategies.ruleset_names,
        house_rules=strategies.house_rules,
        dice=st.integers(1, 3),
        random=st.integers().map(Random),
    )
    def start(self, players, ruleset, house_rules, dice, random):
        # Zhai is left to the rules' own tests, as it makes a second kind of bid on each face.
        house_rules |= {"dice_per_player": dice, "to_zhai": "never"}
        self.rules = {"ruleset": ruleset, "house_rules": house_rules}
        started = post("games/start", players=players, starter=players - 1, **self.rules)
        self.opening = self.state = started["state"]
        self.turn, self.dice, self.random = started["turn"], players * dice, random
        self.moves, self.resolutions = [], []

    def call(self, action, seat):
        counts = self.state["dice_counts"]
        cups = [self.random.choices([1, 2, 2, 6], k=count) for count in counts]
        return {"action": action, "seat": seat, "cups": cups}

    def make(self, move):
        result = post("games/play", state=self.state, moves=[move])
        assert (result["valid"], result["moves_applied"]) == (True, 1), result
        for resolution in result["resolutions"]:
            self.dice += sum(resolution["dice_changes"])
            self.resolutions.append(resolution | {"move_index": len(self.moves)})
        starts_a_round = move["action"] != "bid" and "winner" not in result
        assert result["state"]["round"] == self.state["round"] + starts_a_round
        self.moves.append(move)
        self.state, self.turn = result["state"], result.get("turn")

    @in_play
    @rule(count=st.integers(1, 6))
    def make_offered_moves(self, count):
        for _ in range(count):
            if turn := self.turn:
                calls = [
                    self.call(a, seat) for a in ("dudo", "calza") for seat in turn[f"{a}_seats"]
                ]
                bids = [
                    {
                        "action": "bid",
                        "seat": turn["seat"],
                        "bid": {"quantity": n, "face": e["face"]},
                    }
                    for e in turn["raises"]
                    for n in (e["minimum_quantity"], e["maximum_quantity"])
                ]
                self.make(self.random.choice(self.random.choice([m for m in (calls, bids) if m])))

    @in_play
    @rule()
    def only_what_is_offered_is_accepted(self):
        seats = range(len(self.state["dice_counts"]) + 1)
        moves = [self.call(action, seat) for action in ("dudo", "calza") for seat in seats]
        for face in range(1, 7):
            bid = {"quantity": self.random.randint(1, self.dice + 1), "face": face}
            for seat in (self.turn["seat"], self.random.choice(seats)):
                moves.append({"action": "bid", "seat": seat, "bid": bid})
        for move in moves:
            result = post("games/play", state=self.state, moves=[move])
            assert result["valid"] == offered(self.turn, move), (move, result)
            assert result["valid"] or result["state"] == self.state

    @precondition(lambda game: game.turn and len(game.moves) % 5 == 4)
    @rule()
    def forfeit(self):
        counts = self.state["dice_counts"]
        seat = self.random.choice([seat for seat, count in enumerate(counts) if count])
        self.dice -= counts[seat]
        self.make({"action": "forfeit", "seat": seat})

    @rule()
    def a_replay_equals_the_game(self):
        replay = post("games/play", state=self.opening, moves=self.moves)
        assert (replay["state"], replay.get("turn")) == (self.state, self.turn)
        assert replay["resolutions"] == self.resolutions

    @invariant()
    def the_state_is_accepted_back_and_can_go_on(self):
        inspected = post("games/play", state=self.state, moves=[])
        assert (inspected["state"], inspected.get("turn")) == (self.state, self.turn)
        assert sum(self.state["dice_counts"]) == self.dice
        if self.turn:
            assert self.turn["raises"] or self.turn["dudo_seats"]
        else:
            assert self.state["dice_counts"][self.state["starter"]] == self.dice


TestGame = Game.TestCase
TestGame.settings = examples(60, stateful_step_count=20)
