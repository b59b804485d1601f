"""Make the expert's weights: `make train`. The same seed gives the same files."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from cachito_bots.trained.balanced import FULL_CUP_GAMES, SCALE, weights_for
from cachito_bots.trained.games import GAMES
from cachito_bots.trained.solved import table_name

from .duels import Referee
from .self_play import Weights, train
from .small_tables import solve
from .storing import FOLDER, store

SOLVED_WITH_TWO_DICE = ("cachito", "perudo", "liars_dice")


def as_stored(weights: Weights) -> dict[str, list[list[int]]]:
    return {name: (SCALE * each).round().astype(int).tolist() for name, each in weights.items()}


def solve_small_tables(name: str, iterations: int, folder: Path) -> None:
    for counts in ((1, 2), (2, 1), (2, 2)) if name in SOLVED_WITH_TWO_DICE else ():
        # The tree grows fast with more dice, and where bids can loop.
        our_bids = 2 if name == "cachito" or counts == (2, 2) else 3
        opening = GAMES[name].opening(counts)
        both = (solve(opening, us, our_bids, iterations) for us in (0, 1))
        store(folder, str(table_name(opening)), {k: v for each in both for k, v in each.items()})


def write_game(flags: argparse.Namespace, name: str) -> None:
    game, folder = GAMES[name], flags.output / "weights"
    if name in FULL_CUP_GAMES:
        referee = Referee(game)
        referee.deals = referee.deals[-1:]
        # Zhai all but doubles the kinds of bid.
        weights = train(referee, flags.full_cup_steps * (1 + game.rules.has_zhai), flags.seed)
        store(folder, weights_for(game, are_cups_full=True)[0], as_stored(weights))
    # A game for lives has no other deal.
    if name not in FULL_CUP_GAMES or len(game.deals()) > 1:
        # With its face locked, palifico has far less to learn.
        steps = flags.steps // 5 if game.palifico else flags.steps
        store(folder, name, as_stored(train(Referee(game), steps, flags.seed)))
    solve_small_tables(name, flags.iterations, flags.output / "policies")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), help="default: all")
    parser.add_argument("--steps", type=int, default=8_000)
    parser.add_argument("--full-cup-steps", type=int, default=12_000)
    parser.add_argument("--iterations", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=FOLDER)
    flags = parser.parse_args()
    with ProcessPoolExecutor() as processes:
        list(processes.map(partial(write_game, flags), flags.games))


if __name__ == "__main__":
    main()
