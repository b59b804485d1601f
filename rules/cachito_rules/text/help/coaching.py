"""A coach's sentences. Each gives its reason in numbers that a player can check."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...game.moves import Move
from ...mechanics.rounds import Round
from ...questions.counts import BidCount
from ..locales.catalogue import Catalogue, capitalised
from ..narration.voice import Voice
from .answers import move_in_words

# A hint at a bid that is less likely than this says that it is a bluff.
_A_BLUFF = 0.25


class MoveOdds(NamedTuple):
    """A move, with its chance of being true or right by the dice that its seat could see."""

    move: Move
    chance: float
    basis: BidCount | None
    """What that chance was worked out from. A paso has none, nor has a dudo on one."""


def hint(words: Catalogue, round_: Round, move: Move, chance: float) -> str:
    key = "typed.hint-bluff" if move.action == "bid" and chance < _A_BLUFF else "typed.hint"
    said = move_in_words(words, move, round_)
    return words.texts[key].format(move=said, chance=_percent(words, chance))


def fault(voice: Voice, before: Round, made: MoveOdds, better: MoveOdds | None) -> str:
    words, move = voice.words, made.move
    if made.basis is None:
        key = "review.paso" if move.action == "paso" else "review.dudo_on_paso"
        reasons = [words.texts[key].format(chance=_percent(words, made.chance))]
    else:
        if move.action == "bid":
            said = voice.of(move.seat, "prompt.standing", bid=move_in_words(words, move, before))
        else:
            key = "redouble" if move.action == "double" and before.doubles else move.action
            name, bid = voice.names[before.standing.seat], words.bid_after(made.basis.bid, None)
            said = words.texts[f"review.{key}"].format(name=name, bid=bid)
        reasons = [said, *_sum(words, made.basis)]
        if not _is_out_of_reach(made.basis):
            reasons.append(_verdict(words, before, made, made.basis))
    advised = _advice(words, before, made, better) if better else [words.texts["review.stay_out"]]
    return words.paragraph([*reasons, *advised])


def _sum(words: Catalogue, count: BidCount) -> Iterator[str]:
    counted, tally, face, texts = count.counted, count.tally, count.bid.face, words.texts
    held = words.counted(counted.held, face) if counted.held else ""
    special = count.is_whole_cup and tally.special(count.known)
    if special:
        yield texts["review.held-special"].format(number=counted.held)
    elif held and not count.is_whole_cup:
        yield _so_many(words, "review.showed", counted.held)
    elif not count.is_whole_cup:
        faces = words.joined([texts[f"faces.{each}"] for each in tally.faces], "or")
        yield texts["review.showed-none"].format(faces=faces)
    elif counted.held != count.known.count(face):
        yield texts["review.held-wilds"].format(held=held)
    else:
        yield texts["review.held" if held else "review.held-none"].format(held=held)
    if counted.shown:
        yield _so_many(words, "review.shown", counted.shown)
    if counted.needed:
        numbers = {"needed": str(counted.needed), "sides": str(len(tally.faces))}
        key = "review.impossible" if _is_out_of_reach(count) else "review.needed"
        yield words.numbered(key, counted.unseen, **numbers)
    if tally.special_cups and (special or 0 < count.at_least < 1):
        yield texts["review.special"]
        yield from (texts[f"remarks.{rule}"] for rule in tally.special_cups)


def _so_many(words: Catalogue, key: str, number: int) -> str:
    return words.numbered(key, number, Number=capitalised(words.number_alone(number)))


def _is_out_of_reach(count: BidCount) -> bool:
    return not count.at_least and count.counted.needed > count.counted.unseen


def _verdict(words: Catalogue, before: Round, made: MoveOdds, count: BidCount) -> str:
    move = made.move
    if move.action == "calza":
        return words.texts["review.exact"].format(chance=_percent(words, count.exactly))
    is_its_own = move.action == "bid" or move.seat == before.standing.seat
    key = "review.chance" if is_its_own else "review.chance-against"
    if count.at_least == 1 and not is_its_own:
        key = "review.sure"
    true, false = (_percent(words, each) for each in (count.at_least, 1 - count.at_least))
    return words.texts[key].format(chance=true, against=false)


def _advice(words: Catalogue, before: Round, made: MoveOdds, better: MoveOdds) -> Iterator[str]:
    action, actions = better.move.action, {made.move.action, better.move.action}
    text = words.texts.get(f"review.better-{action}") or words.texts["review.better"]
    named, bid = _in_contrast(words, before, better.move, made.move), ""
    if better.basis and made.move.action in ("bid", "paso") and action != "bid":
        # That call is on a bid which has not been named yet.
        text, bid = words.texts["review.better-call"], words.bid_after(better.basis.bid, None)
    yield text.format(move=named, bid=bid, chance=_percent(words, better.chance))
    if actions & {"double", "accept", "concede"}:
        yield words.texts["review.by_the_stakes"]
    elif better.chance <= made.chance:
        yield words.texts["review.by_the_bids"]


def _in_contrast(words: Catalogue, before: Round, move: Move, played: Move) -> str:
    """A bid says what it lacks of the one that was played, or the two could read alike."""
    said = move_in_words(words, move, before)
    if move.bid and played.bid:
        # After a zhai bid, a wild one is marked already.
        was_zhai = before.previous is not None and before.previous.zhai
        lacks = {
            "with_wilds": played.bid.zhai and not (move.bid.zhai or was_zhai),
            "no_show": played.show and not move.show,
            "no_reverse": played.reverse and not move.reverse,
        }
        for key in filter(lacks.get, lacks):
            said = words.texts[f"review.{key}"].format(bid=said)
    return said


def _percent(words: Catalogue, chance: float) -> str:
    """Rounding must not make a chance look certain or impossible."""
    percent, form = round(100 * chance), "about"
    if 0 < chance < 0.01:
        percent, form = 1, "under"
    elif 0.99 < chance < 1:
        percent, form = 99, "over"
    return words.texts[f"review.percent.{form}"].format(percent=percent)


def without_repeated_rules(words: Catalogue, lines: Iterable[str]) -> Iterator[str]:
    """Each fault says how a special cup counts, and a summary needs that once."""
    kinds = ("counts_nothing", "staircase", "five_alike")
    rules = [words.texts[f"remarks.{each}"] for each in kinds]
    told: list[str] = []
    for line in lines:
        for rule in told:
            line = line.replace(words.texts["space"] + rule, "")
        told += (rule for rule in rules if rule in line)
        yield line
