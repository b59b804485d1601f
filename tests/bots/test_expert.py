"""The expert: what it learns from earlier rounds, and how it is trained."""

from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest

from cachito_bots import EarlierRound, network, suggest
from cachito_bots.arena import Match
from cachito_bots.best_response import best_response
from cachito_bots.habits import leans_in
from cachito_bots.learned import SCALE, WEIGHTS_FILE
from cachito_rules import (
    FACES,
    Bid,
    ContradictionError,
    GameState,
    HistoryEntry,
    Move,
    Record,
    current_round,
    play,
    start_game,
    state_to_json,
)
from scripts import duels, self_play, train_expert
from tests.calling import CLIENT

TABLE = start_game(3, keep_record=True)
CUPS = [[1, 2, 3, 4, 6], [5, 5, 5, 2, 3], [5, 5, 5, 2, 3]]
# Seat 1 bids what it holds, and seat 2 what it lacks.
SEEN = EarlierRound(CUPS, [HistoryEntry("bid", 1, Bid(2, 5)), HistoryEntry("bid", 2, Bid(2, 6))])


def test_it_learns_each_rival_and_notices_a_change_of_ways():
    leans = leans_in([SEEN] * 20, current_round(TABLE))
    assert leans[1] > 1 and leans[2] < -0.5
    turned = EarlierRound(CUPS, [HistoryEntry("bid", 1, Bid(2, 4))])
    assert leans_in([SEEN] * 20 + [turned] * 5, current_round(TABLE))[1] < 0


def test_it_doubts_a_known_bluffer_sooner_and_is_otherwise_strong():
    state = play(replace(TABLE, starter=2), [Move("bid", 2, Bid(6, 6))]).state

    def moves(level, earlier):
        return [suggest(state, CUPS[0], level, seed, earlier=earlier) for seed in range(20)]

    assert moves("expert", []) == moves("strong", []) == moves("strong", [SEEN] * 9)
    assert "dudo" in {each.move.action for each in moves("expert", [SEEN] * 9)}
    assert {each.move.action for each in moves("expert", [])} == {"bid"}


def ask(earlier):
    body = {"state": state_to_json(TABLE), "cup": CUPS[0], "level": "expert", "seed": 1}
    return CLIENT.post("/v1/games/suggest", json=body | {"earlier": earlier})


@pytest.mark.parametrize("ruleset", ["cachito", "dahua", "snyd"])
def test_a_resolution_goes_back_whole_or_cut_down(ruleset):
    state = start_game(3, ruleset, house_rules={"dice_per_player": 5}, keep_record=True)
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


def test_the_weights_are_small():
    assert len(files("cachito_bots").joinpath(WEIGHTS_FILE).read_bytes()) < 300_000


def test_the_trainer_repeats_itself_and_scores_positions_as_the_player_does(monkeypatch):
    stored = train_expert.as_stored(self_play.train(3, seed=0))
    assert stored == train_expert.as_stored(self_play.train(3, seed=0))
    weights = {name: np.array(each, np.float32) / SCALE for name, each in stored.items()}
    monkeypatch.setattr(network, "_SHARPNESS", 1)
    player, cups = network.Network(stored, SCALE), [[1, 3, 3, 6], [2, 5, 5]]

    dealt = np.array([[[cup.count(face) for face in FACES] for cup in cups]])
    trained = duels.deal(1, np.random.default_rng(0))._replace(
        game=np.array([1], np.int16),
        dice=np.array([[4, 3]], np.int16),
        held=(dealt @ duels.COUNTS[1].T).astype(np.int16),
    )
    state, said = GameState(ruleset="perudo", dice_counts=(4, 3), record=Record()), []
    for turn, move in enumerate([6, 13, 6, 12]):
        done = self_play.run(weights, trained)
        mix = player.mix(1, current_round(state), said, cups[turn % 2])
        shares = done.shares[0]
        assert sorted(mix.values()) == pytest.approx(sorted(shares[shares > 0]), abs=1e-4)
        trained = trained.after(done.least, np.array([move]))
        said.append(Bid(int(trained.quantity[0]), int(trained.face[0]) + 1))
        assert mix[said[-1]] == pytest.approx(shares[move], abs=1e-4)
        state = play(state, [Move("bid", turn % 2, said[-1])]).state


@pytest.mark.long
def test_a_best_response_gains_little_on_it():
    assert 0.49 < best_response("expert", "perudo", (1, 1)) < 0.515
    assert 0.49 < best_response("expert", "perudo", (2, 1)) < 0.57


@pytest.mark.long
def test_it_beats_a_bluffer_that_beats_strong():
    def wins(level):
        return sum(map(Match(level, "bluffer", "perudo").is_won, range(100)))

    assert wins("expert") > max(55, wins("strong") + 10)
