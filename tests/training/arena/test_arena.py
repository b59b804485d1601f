import subprocess
import sys
from random import Random

import pytest

from cachito_bots.moves import paso_move
from cachito_rules import Bid, GameState, Record, current_round
from tests.support.games import script
from tests.support.serving import PATIENCE, ROOT
from training.arena.__main__ import main
from training.arena.matches import IllegalMoveError, Match, interval
from training.arena.rivals import RIVALS, best_odds, reader, threshold


@pytest.mark.long
@pytest.mark.parametrize(
    ("match", "games", "least"),
    [
        (Match("strong", "best_odds"), 60, 45),
        (Match("strong", "reader", "perudo", seats=4), 90, 42),
        (Match("strong", "threshold", sees_record=False), 500, 280),
        *((Match("strong", "reader", name), 60, 40) for name in ("bluff", "dahua", "snyd")),
        (Match("strong", "normal"), 100, 58),
        (Match("normal", "easy"), 200, 120),
    ],
    ids=lambda value: f"{value.player}-{value.rival}" if isinstance(value, Match) else "",
)
def test_the_better_player_wins_far_more_than_its_share(match, games, least):
    assert sum(map(match.share_won, range(games))) >= least


def test_strong_beats_a_fixed_rival_in_a_few_games():
    assert sum(map(Match("strong", "best_odds", "perudo").share_won, range(40))) >= 26


def test_the_fixed_rivals_play_as_described():
    # One die is unseen, so holding two fours, a third is there one time in three.
    state = script("3x4", GameState(dice_counts=(1, 2), record=Record())).state
    moves = [player(state, [4, 4], Random(0)) for player in (threshold, best_odds, reader)]
    assert [move.action for move in moves] == ["dudo", "dudo", "bid"]
    state = script("1x2", GameState(dice_counts=(1, 2), record=Record())).state
    assert threshold(state, [5, 1], Random(0)).bid == Bid(1, 5)


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_it_measures_a_users_own_player(tmp_path):
    (tmp_path / "mine.py").write_text("from training.arena.rivals import reader as choose\n")
    command = [
        "env",
        f"PYTHONPATH={ROOT}",
        sys.executable,
        "-m",
        "training.arena",
        "--player",
        "mine:choose",
    ]
    command += ["--games", "10", "--rulesets", "perudo", "--seats", "2"]
    table = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=PATIENCE)
    for rival in RIVALS:
        wins = sum(map(Match("reader", rival, "perudo").share_won, range(10)))
        assert f"| `{rival}` | {10 * wins:.1f} (" in table


def test_an_illegal_move_and_a_bad_name_are_explained(monkeypatch, capsys):
    monkeypatch.setitem(RIVALS, "passer", lambda state, *_: paso_move(current_round(state)))
    with pytest.raises(IllegalMoveError, match="can’t pass"):
        Match("passer", "reader").share_won(0)
    with pytest.raises(SystemExit):
        main(["--player", "hard"])
    assert "'hard' is not module:function" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["--no-record", "--house-rules", '{"paso": true}'])
    assert "record" in capsys.readouterr().err


def test_a_shared_first_place_is_split():
    shares = list(
        map(Match("reader", "reader", "snyd", 3, {"dice_per_player": 1}).share_won, range(30))
    )
    assert set(shares) == {0, 0.5}
