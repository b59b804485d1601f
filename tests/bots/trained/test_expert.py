"""The expert: what it learns from earlier rounds, and how it is trained."""

from dataclasses import replace
from importlib.resources import files
from math import exp

import numpy as np
import pytest

from cachito_bots import EarlierRound, suggest
from cachito_bots.player import policy_of
from cachito_bots.reasoning.habits import evidence_in, honesty_by_seat
from cachito_bots.trained.balanced import SCALE
from cachito_bots.trained.features import RAISES_OF_A_KIND
from cachito_bots.trained.games import GAMES, kinds_of_bid, nearest_game, plays_as
from cachito_bots.trained.network import Network, Play
from cachito_rules import (
    FACES,
    Bid,
    ContradictionError,
    HistoryEntry,
    Move,
    current_round,
    current_turn,
    play,
    start_game,
    state_to_json,
)
from tests.support.calling import CLIENT
from training import duels, self_play, train_expert
from training.arena.best_response import best_response
from training.arena.matches import Match

TABLE = start_game(3)
CUPS = [[1, 2, 3, 4, 6], [5, 5, 5, 2, 3], [5, 5, 5, 2, 3]]
# Seat 1 bids what it holds, and seat 2 what it lacks.
SEEN = EarlierRound(CUPS, [HistoryEntry("bid", 1, Bid(2, 5)), HistoryEntry("bid", 2, Bid(2, 6))])


def test_it_learns_each_rival_and_notices_a_change_of_ways():
    now = current_round(TABLE)
    seen = honesty_by_seat(evidence_in([SEEN] * 20, now), now, 0)
    assert seen[1][-1] > 1 and seen[2][-1] < -0.5
    turned = EarlierRound(CUPS, [HistoryEntry("bid", 1, Bid(2, 4))])
    assert honesty_by_seat(evidence_in([SEEN] * 20 + [turned] * 5, now), now, 0)[1][-1] < 0


def test_it_doubts_a_known_bluffer_sooner():
    state = play(replace(TABLE, starter=2), [Move("bid", 2, Bid(6, 6))]).state

    def moves(level, earlier):
        return [suggest(state, CUPS[0], level, seed, earlier=earlier) for seed in range(20)]

    assert moves("strong", []) == moves("strong", [SEEN] * 9)
    assert "dudo" in {each.move.action for each in moves("expert", [SEEN] * 9)}
    assert {each.move.action for each in moves("expert", [])} == {"bid"}


def test_in_a_duel_it_exploits_only_a_rival_that_has_never_changed_its_ways():
    state, cups = start_game(2, "perudo"), CUPS[:2]
    honest, bluff = (EarlierRound(cups, [HistoryEntry("bid", 1, Bid(2, f))]) for f in (5, 6))

    def mix(level, earlier):
        moves = policy_of(state, current_turn(state), tuple(cups[0]), level, earlier)
        return [(move, weight) for move, weight, _ in moves]

    assert mix("expert", [honest]) == mix("strong", []) != mix("expert", [])
    assert mix("expert", [bluff] + [honest] * 9) == mix("expert", [])
    assert mix("expert", [bluff]) == mix("expert", [])
    assert mix("expert", [bluff] * 9) != mix("expert", []) == mix("expert", [honest] + [bluff] * 9)


@pytest.mark.parametrize(
    ("name", "house_rules", "game", "is_the_same"),
    [
        *((name, {}, name, True) for name in GAMES if name != "palifico"),
        ("perudo", {"calza_by": "any_player", "dudo_by": "any_player"}, "perudo", True),
        ("perudo", {"siciliana": True, "next_starter": "winner"}, "perudo", True),
        ("dahua", {"lives": 20}, "dahua", True),
        ("perudo", {"paso": True}, "perudo", False),
        ("bluff", {"dudo_stakes": "margin"}, "bluff", False),
        ("perudo", {"wild": "sixes"}, None, None),
    ],
)
def test_a_strategy_is_chosen_by_the_rules_that_bear_on_the_round(
    name, house_rules, game, is_the_same
):
    found = nearest_game(now := current_round(start_game(2, name, house_rules=house_rules)))
    assert (found and found.name, found and plays_as(found, now)) == (game, is_the_same)


def ask(earlier):
    body = {"state": state_to_json(TABLE), "cup": CUPS[0], "level": "expert", "seed": 1}
    return CLIENT.post("/v1/games/suggest", json=body | {"earlier": earlier})


@pytest.mark.parametrize("ruleset", ["cachito", "dahua", "snyd"])
def test_a_resolution_goes_back_whole_or_cut_down(ruleset):
    state = start_game(3, ruleset, house_rules={"dice_per_player": 5})
    moves = [{"action": "bid", "seat": 0, "bid": {"quantity": 6, "face": 5}}]
    body = {"state": state_to_json(state), "moves": [*moves, {"action": "dudo", "seat": 1}]}
    [whole] = CLIENT.post("/v1/games/play", json=body | {"cups": CUPS}).json["resolutions"]
    cut = {name: whole[name] for name in ("cups", "history")}
    assert ask([whole]).json["move"] == ask([cut]).json["move"]


def test_a_round_that_does_not_fit_is_pointed_at():
    good = {"cups": CUPS, "history": []}
    paso = {"cups": [[1], [], [1]], "history": [{"action": "paso", "seat": 1}]}
    for earlier, status, pointer in [
        ([good, {"cups": CUPS[:2], "history": []}], 409, "/earlier/1/cups"),
        ([{"cups": [[1] * 6, [1], [1]], "history": []}], 409, "/earlier/0/cups/0"),
        ([paso], 409, "/earlier/0/history/0/seat"),
        ([good | {"colour": 1}], 422, "/earlier/0/colour"),
        ([good] * 101, 422, "/earlier"),
    ]:
        reply = ask(earlier)
        assert (reply.status_code, reply.json["errors"][0]["pointer"]) == (status, pointer)
    with pytest.raises(ContradictionError, match="2 cups"):
        suggest(TABLE, CUPS[0], "expert", earlier=[EarlierRound(CUPS[:2], [])])


def test_the_weights_are_under_a_megabyte():
    folder = files("cachito_bots.trained")
    data = [*folder.joinpath("weights").iterdir(), *folder.joinpath("policies").iterdir()]
    assert sum(len(each.read_bytes()) for each in data) < 1_000_000


@pytest.mark.parametrize("name", ["bluff", "dahua"])
def test_the_trainer_repeats_itself_and_scores_positions_as_the_player_does(name):
    game, random = GAMES[name], np.random.default_rng(1)
    referee = duels.Referee(game)
    stored = train_expert.as_stored(self_play.train(referee, 2, seed=0))
    assert stored == train_expert.as_stored(self_play.train(referee, 2, seed=0))
    weights = {layer: np.array(each, np.float32) / SCALE for layer, each in stored.items()}
    player, dealt = Network(game, stored, SCALE), referee.deal(99, random)
    trained = dealt.only(np.flatnonzero(dealt.dice.min(1) > 3)[:1])
    now, said = game.opening(tuple(trained.dice[0].tolist())), []
    for _ in range(4):
        cup = tuple(np.repeat(FACES, trained.hidden[0, 0] + trained.shown[0, 0]).tolist())
        done, scores = (
            self_play.run(referee, weights, trained),
            player.scores(now, current_turn(now), said, cup),
        )
        shares, total = done.shares[0], sum(map(exp, scores.values()))
        mix = sorted(exp(each) / total for each in scores.values())
        assert mix == pytest.approx(sorted(shares[shares > 0]), abs=1e-4)

        # The last of the least raises, which shows dice or is zhai where it can.
        move = max(np.flatnonzero(shares[:-1] * (np.arange(referee.dudo) % RAISES_OF_A_KIND == 0)))
        before, trained = trained, referee.after(trained, done.least, np.array([move]), random)
        show = tuple(np.repeat(FACES, trained.shown[0, 1] - before.shown[0, 0]).tolist())
        said.append(Bid(int(trained.quantity[0]), *kinds_of_bid(now)[trained.kind[0]]))
        assert exp(scores[Play(said[-1], show)]) / total == pytest.approx(shares[move], abs=1e-4)
        now = now.after_bid(said[-1], show=show)
    assert bool(now.shown) == (name == "bluff")


@pytest.mark.long
def test_a_best_response_gains_little_on_it():
    assert 0.49 < best_response("expert", "perudo", (1, 1)) < 0.515
    assert 0.49 < best_response("expert", "perudo", (2, 1)) < 0.57


@pytest.mark.long
def test_it_beats_a_bluffer_that_beats_strong():
    def wins(level):
        return sum(map(Match(level, "bluffer", "perudo").share_won, range(100)))

    assert wins("expert") > max(55, wins("strong") + 10)


@pytest.mark.long
@pytest.mark.parametrize("name", ["perudo", "dudo_chileno", "bluff", "dahua", "snyd"])
def test_it_beats_a_rival_that_bluffs_whenever_it_has_looked_honest(name):
    assert sum(map(Match("expert", "opportunist", name).share_won, range(240))) > 120
