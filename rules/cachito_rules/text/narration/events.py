"""What a host would say aloud of some moves."""

from collections.abc import Iterator

from ...game.playing import Step
from ...mechanics.resolution import Resolution, SpecialCup
from ...mechanics.rounds import Round
from ...mechanics.scoring import seats_placed, winner_of
from ..locales.catalogue import in_a_row
from .sentences import finding_in
from .voice import Voice

EventText = tuple[str, str, int | None]
"""An event's kind, text and seat."""


def tell_step(voice: Voice, step: Step) -> Iterator[EventText]:
    move, seat = step.move, step.move.seat
    if move.action == "bid":
        words = voice.words
        bid = words.bid_after(step.after.standing.bid, step.before.previous)
        if move.show:
            text = voice.of(seat, "narration.show", bid=bid, faces=words.dice(move.show))
        else:
            text = voice.of(seat, "narration.bid", bid=bid)
        if move.reverse:
            text = words.paragraph([text, words.texts["narration.reversed"]])
        yield "bid", text, seat
    elif move.action == "paso":
        yield "paso", voice.of(seat, "narration.paso"), seat
    elif move.action == "double":
        key = "narration.redouble" if step.before.doubles else "narration.double"
        yield "double", voice.of(seat, key, stakes=step.after.stakes), seat
    elif step.resolution is None:
        yield "forfeit", voice.of(seat, "narration.forfeit"), seat
        yield what_is_next(voice, step.after, step.before, is_called_off=step.before.palifico)
    else:
        call = move.action if step.resolution.passer is None else "dudo_on_paso"
        yield "call", voice.of(seat, f"narration.{call}"), seat
        yield from _reveal(voice, step.resolution, step.cups)
        yield from _payments(voice, step.resolution, step.after)
        yield what_is_next(voice, step.after, step.before)


def what_is_next(
    voice: Voice, round_: Round, before: Round | None = None, is_called_off: bool = False
) -> EventText:
    if (winner := winner_of(round_)) is not None:
        first = seats_placed(round_, 1) or (winner,)
        # Where dice are shed, the winner may have finished rounds ago.
        key = "narration.won" if before and seats_placed(before, 1) else "narration.winner"
        return "winner", voice.of_all(first, key), winner
    words, key = voice.words, "narration.palifico" if round_.palifico else "narration.round"
    dice = words.counted(round_.total_dice, "in_play")
    sentences = [words.texts["narration.called_off"]] * is_called_off
    sentences.append(voice.of(round_.starter, key, round=round_.number, dice=dice))
    return "round", words.paragraph(sentences), round_.starter


def _reveal(
    voice: Voice, ended: Resolution, cups: tuple[tuple[int, ...], ...]
) -> Iterator[EventText]:
    for seat, cup in enumerate(cups):
        if cup and ended.passer in (None, seat):
            yield "reveal", voice.of(seat, "narration.cup", faces=in_a_row(cup)), seat
    special = [
        voice.of(
            each.seat,
            "narration.special_cup",
            count=each.count,
            why=voice.words.texts[f"special_cups.{each.rule}{'-pure' * _is_pure(each)}"],
        )
        for each in ended.special_cups or ()
    ]
    yield "reveal", finding_in(voice.words, ended, special), None


def _is_pure(special: SpecialCup) -> bool:
    """Five dice of one face count two more than they are, and have a name of their own."""
    return special.rule == "five_alike" and special.count == 7


def _payments(voice: Voice, ended: Resolution, after: Round) -> Iterator[EventText]:
    words, sheds = voice.words, after.rules.sheds_dice
    stake, held = ("lives", ended.lives) if ended.lives else ("dice", ended.dice_counts)
    changes = ended.life_changes or ended.dice_changes
    if sheds and ended.loser is not None:
        yield "loss", voice.of(ended.loser, "narration.lost_round"), ended.loser
    elif not any(changes):
        yield "reveal", words.texts["narration.no_change"], None
    for seat, change in sorted(enumerate(changes), key=lambda each: each[1] > 0):
        amount, left = words.counted(abs(change), stake), held[seat]
        if change and held[seat]:
            kind = "gain" if sheds or change > 0 else "loss"
            key = "shed" if sheds else kind
            yield kind, voice.of(seat, f"narration.{key}", amount=amount, left=left), seat
        elif change and sheds:
            yield "finished", _finish(voice, seat, after), seat
        elif change:
            yield "loss", voice.of(seat, "narration.last_loss", amount=amount), seat
            yield "out", voice.of(seat, "narration.out"), seat


def _finish(voice: Voice, seat: int, after: Round) -> str:
    [place] = (each.place for each in after.standings if each.seat == seat)
    if len(seats_placed(after, place)) > 1:
        key = "finished_level"
    else:
        key = "won_early" if place == 1 and winner_of(after) is None else "finished"
    return voice.of(seat, f"narration.{key}", place=voice.words.counted(place, "place"))
