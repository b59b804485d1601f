"""Answers to what a player asks of the referee."""

from collections.abc import Iterator
from itertools import pairwise

from ...game.moves import Move
from ...game.playing import Step
from ...game.state import GameState, round_so_far
from ...mechanics.rounds import Round
from ...mechanics.scoring import is_over, seats_in
from ...questions.bids import legal_raises
from ...values.bids import Bid
from ..locales.catalogue import Catalogue
from ..narration.events import tell_step
from ..narration.voice import Voice

EXAMPLE_BID = Bid(3, 4)


def how_to_type(words: Catalogue, key: str, round_: Round, hints: bool = True) -> str:
    bid, hint = _example(round_), words.texts["typed.hint_in_help"] * hints
    said = {"bid": words.bid_after(bid, None), "digits": f"{bid.quantity} {bid.face}"}
    return words.texts[f"typed.{key}"].format(**said, dudo=words.texts["typed.dudo"], hint=hint)


def _example(round_: Round) -> Bid:
    """The legal bid that is most like `EXAMPLE_BID`."""
    raises = () if is_over(round_.dice_counts) else legal_raises(round_)
    if not raises:
        return EXAMPLE_BID
    offer = min(raises, key=lambda each: abs(each.face - EXAMPLE_BID.face))
    quantity = min(max(EXAMPLE_BID.quantity, offer.minimum_quantity), offer.maximum_quantity)
    return Bid(quantity, offer.face)


def move_in_words(words: Catalogue, move: Move, round_: Round) -> str:
    """As a player would type it."""
    if move.action != "bid" or move.bid is None:
        return words.texts[f"typed.move.{move.action}"]
    said = words.bid_after(move.bid, round_.previous)
    if move.show:
        said = words.texts["typed.move.show"].format(bid=said, faces=words.dice(move.show))
    return words.texts["typed.move.reverse"].format(bid=said) if move.reverse else said


def holdings(voice: Voice, round_: Round) -> Iterator[str]:
    """What each player has left, a line each."""
    stake, held = ("lives", round_.lives) if round_.lives else ("dice", round_.dice_counts)
    for seat in seats_in(round_):
        amount = voice.words.numbered(f"typed.held.{stake}", held[seat])
        yield voice.of(seat, "typed.holds", held=amount)


def history(voice: Voice, state: GameState) -> Iterator[str]:
    """This round's moves, a line each."""
    said = state.record.history if state.record else ()
    for each, (before, after) in zip(said, pairwise(round_so_far(state)), strict=True):
        move = Move(each.action, each.seat, each.bid, reverse=bool(each.reverse), show=each.show)
        yield from (text for _, text, _ in tell_step(voice, Step(move, before, after, (), None)))
    if not said:
        yield voice.words.texts["typed.no_history"]
