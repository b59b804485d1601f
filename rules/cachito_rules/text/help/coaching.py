"""A coach's sentences. Each gives its reason in numbers that a player can check."""

from collections.abc import Sequence

from ...game.moves import Move
from ...mechanics.counting import tally_for
from ...mechanics.rounds import Round
from ..locales.catalogue import capitalised
from ..narration.voice import Voice
from .answers import move_in_words


def fault(
    voice: Voice,
    before: Round,
    cup: Sequence[int],
    move: Move,
    chance: float,
    better: Move | None,
    better_chance: float,
) -> str:
    words, texts = voice.words, voice.words.texts
    if move.action == "bid" and move.bid:
        said = voice.of(move.seat, "prompt.standing", bid=words.bid_after(move.bid, None))
        reasons = [said, _odds(voice, before.after_bid(move.bid), move.seat, cup, chance)]
    elif before.doubles or move.action == "double":
        is_for_the_bid = (move.seat == before.standing.seat) != (move.action == "concede")
        said = texts[f"review.{move.action}"].format(bid=words.bid_after(before.standing.bid, None))
        true = chance if is_for_the_bid else 1 - chance
        reasons = [said, _odds(voice, before, move.seat, cup, true)]
    elif move.action == "paso" or before.passer is not None:
        reasons = [texts["review.paso" if move.action == "paso" else "review.dudo_on_paso"]]
    else:
        last = before.standing
        claim = {"name": voice.names[last.seat], "bid": words.bid_after(last.bid, None)}
        reasons = [texts[f"review.{move.action}"].format_map(claim)]
        if move.action == "calza":
            reasons.append(texts["review.exact"].format(percent=_percent(chance)))
        else:
            reasons.append(_odds(voice, before, move.seat, cup, 1 - chance))
    if better is None:
        return words.paragraph([*reasons, texts["review.stay_out"]])
    named = move_in_words(words, better, before)
    key = "review.better" if better_chance > chance else "review.better-by_the_bids"
    if before.doubles or "double" in (move.action, better.action):
        key = "review.better-by_the_stakes"
    advised = texts[key].format(
        move=named, Move=capitalised(named), percent=_percent(better_chance)
    )
    return words.paragraph([*reasons, advised])


def _odds(voice: Voice, made: Round, seat: int, cup: Sequence[int], true: float) -> str:
    """What the seat held of the standing bid, and what the others had to hold."""
    words, bid, tally = voice.words, made.standing.bid, tally_for(made, "dudo")
    count = tally.of(cup)
    held = words.counted(count, bid.face) if count else words.texts["review.none"]
    if count != cup.count(bid.face):
        how = "special" if tally.special(cup) else "wilds"
        held = words.texts[f"review.held-{how}"].format(held=held)
    if count >= bid.quantity:
        return words.texts["review.sure"].format(held=held)
    others = made.total_dice - made.dice_counts[seat]
    numbers = {"needed": bid.quantity - count, "others": others, "percent": _percent(true)}
    return words.texts["review.needed"].format(held=held, **numbers)


def _percent(chance: float) -> int:
    """Rounding must not make a chance look certain or impossible."""
    return min(99, max(1, round(100 * chance))) if 1e-9 < chance < 1 - 1e-9 else round(100 * chance)
