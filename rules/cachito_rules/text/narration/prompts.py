"""Whose turn it is, what stands, what is wild, and what may be done."""

from collections.abc import Iterator
from functools import lru_cache

from ...game.turns import Turn
from ...mechanics.counting import is_siciliana
from ...mechanics.raising import Raise, may_change_face
from ...mechanics.rounds import Round
from ...mechanics.stakes import SICILIANA_COST, price_concession
from ...values.bids import Bid
from ...values.limits import FACES
from ..locales.catalogue import Catalogue, capitalised
from .least_bids import least_of, raises_in_words
from .voice import Voice

LONGEST_FOR_THE_MOVER = 200
LONGEST_FOR_THE_OTHERS = 120

Sentences = dict[str, str]


def common_sentences(words: Catalogue, round_: Round, turn: Turn) -> tuple[Sentences, Sentences]:
    """Those that name nobody: about the table, and about what the seat to move may do."""
    return _table(words, round_, turn), _moves(words, round_, turn)


def prompt_for(voice: Voice, round_: Round, turn: Turn, table: Sentences, moves: Sentences) -> str:
    """With no viewer it may be read by the player to move, and so says all that they need."""
    words, is_for_the_mover = voice.words, voice.viewer in (None, turn.seat)
    sentences = _seats(voice, round_, turn) | table
    if is_for_the_mover:
        sentences |= moves
    if voice.viewer != turn.seat and (turn.calza_seats or round_.rules.dudo_by != "next_player"):
        sentences["out_of_turn"] = _out_of_turn(voice, round_, turn)
    if round_.rules.siciliana and (is_for_the_mover or voice.viewer in turn.dudo_seats):
        sentences["siciliana"] = _siciliana(words, round_, turn)

    longest = LONGEST_FOR_THE_MOVER if is_for_the_mover else LONGEST_FOR_THE_OTHERS
    prompt = words.paragraph(sentences.values())
    if len(prompt) > longest:
        for name, shorter in _cuts(words, round_, sentences):
            sentences[name] = shorter if sentences.get(name) else ""
            if len(prompt := words.paragraph(sentences.values())) <= longest:
                break
    return prompt


def _cuts(words: Catalogue, round_: Round, sentences: dict[str, str]) -> Iterator[tuple[str, str]]:
    """What gives way where there is no room, first to last. The events have said all of it."""
    yield "dice", ""
    yield "standing", min(_standing_bid(words, round_), sentences.get("standing", ""), key=len)
    yield "passed", words.texts["prompt.paso"]
    yield from ((name, "") for name in ("wild", "shown", "with_a_bid", "out_of_turn"))
    yield "raises", words.texts["prompt.any_raise"]
    yield from ((name, "") for name in ("raises", "calls", "siciliana", "standing", "not_wild"))


def _standing_bid(words: Catalogue, round_: Round) -> str:
    bid = round_.previous
    return words.texts["prompt.bid"].format(bid=words.bid_after(bid, None)) if bid else ""


def _seats(voice: Voice, round_: Round, turn: Turn) -> Sentences:
    words, texts, last = voice.words, voice.words.texts, round_.last_bid
    said = {"turn": voice.of(turn.seat, "prompt.turn")}
    if last:
        bid = words.bid(last.bid.quantity, last.bid.face, last.bid.zhai)
        said["standing"] = voice.of(last.seat, "prompt.standing", bid=bid)
    if round_.passer is not None:
        said["passed"] = voice.of(round_.passer, "prompt.passed")
    if round_.doubles:
        said["doubled"] = texts["prompt.doubled"].format(stakes=round_.stakes)
    if round_.shown:
        said["shown"] = words.paragraph(
            voice.of(seat, "prompt.shown", faces=words.dice(faces))
            for seat, faces in enumerate(round_.shown)
            if faces
        )
    return said


def _table(words: Catalogue, round_: Round, turn: Turn) -> Sentences:
    texts, last = words.texts, round_.last_bid
    said = {"dice": texts["prompt.dice"].format(dice=words.counted(round_.total_dice, "in_play"))}
    if last and round_.palifico and not may_change_face(round_, round_.rules):
        said["not_wild"] = texts["prompt.locked"].format(faces=texts[f"faces.{last.bid.face}"])
    elif round_.palifico:
        said["not_wild"] = texts["prompt.palifico"]
    elif last and last.bid.zhai:
        said["not_wild"] = texts["prompt.zhai"]
    elif turn.wild_faces and not turn.siciliana:
        faces = texts[f"faces.{turn.wild_faces[0]}"]
        said["wild"] = texts["prompt.wild"].format(faces=faces, Faces=capitalised(faces))
    elif round_.rules.wild_faces and not turn.wild_faces:
        said["not_wild"] = texts["prompt.nothing_wild"]
    return said


def _moves(words: Catalogue, round_: Round, turn: Turn) -> Sentences:
    last, seat = round_.previous, turn.seat
    may_bid = bool(turn.raises or turn.zhai_raises)
    calls = {
        _dudo(round_): seat in turn.dudo_seats,
        "calza": seat in turn.calza_seats,
        "double": seat in (turn.double_seats or ()),
        "paso": turn.may_paso,
    }
    if round_.doubles:
        return {"calls": answers_to_a_double(words, round_, turn)}
    extras = {"reverse": turn.may_reverse, "show": bool(turn.may_show)}
    raises = _raises(words, turn.raises, turn.zhai_raises, not last, bool(last and last.zhai))
    return {
        "raises": raises,
        "calls": _offer(words, "moves" if may_bid else "only_moves", calls),
        "with_a_bid": _offer(words, "with_a_bid", extras),
    }


# This is most of a prompt's work, and the same few come up at every table.
@lru_cache(maxsize=2048)
def _raises(
    words: Catalogue,
    raises: tuple[Raise, ...],
    zhai_raises: tuple[Raise, ...] | None,
    is_opening: bool,
    is_after_zhai: bool,
) -> str:
    wild, zhai = least_of(raises), least_of(zhai_raises)
    if not (wild or zhai):
        return ""
    if is_opening and {*wild.values(), *zhai.values()} == {1}:
        closed = [words.texts[f"faces.{face}"] for face in FACES if face not in {*wild, *zhai}]
        return words.texts["prompt.opening_but"].format(faces=closed[0]) if closed else ""
    sentence = words.texts["prompt.raises"]
    return raises_in_words(words, sentence, raises, zhai_raises or (), is_after_zhai)


def answers_to_a_double(words: Catalogue, round_: Round, turn: Turn) -> str:
    cost = -price_concession(round_).gains(round_.rules)[turn.seat]
    amount = words.counted(cost, "lives" if round_.lives else "dice")
    key = "prompt.answers-redouble" if turn.double_seats else "prompt.answers"
    return words.texts[key].format(stakes=turn.stakes, amount=amount)


def _dudo(round_: Round) -> str:
    return "dudo" if round_.passer is None else "dudo_on_paso"


def _offer(words: Catalogue, key: str, moves: dict[str, bool]) -> str:
    named = [words.texts[f"prompt.may.{move}"] for move, may in moves.items() if may]
    return words.texts[f"prompt.{key}"].format(moves=words.joined(named, "or")) if named else ""


def _out_of_turn(voice: Voice, round_: Round, turn: Turn) -> str:
    calls = {_dudo(round_): turn.dudo_seats, "calza": turn.calza_seats}
    calls["double"] = turn.double_seats or ()
    if voice.viewer is None:
        others = {call: any(s != turn.seat for s in seats) for call, seats in calls.items()}
        return _offer(voice.words, "out_of_turn.other", others)
    own = {call: voice.viewer in seats for call, seats in calls.items()}
    return _offer(voice.words, "out_of_turn.you", own)


def _siciliana(words: Catalogue, round_: Round, turn: Turn) -> str:
    is_ahead = round_.last_bid is None and is_siciliana(round_.after_bid(Bid(1, 2)), "dudo")
    if round_.doubles or not (turn.siciliana or is_ahead):
        return ""
    amount = words.counted(SICILIANA_COST, "lives" if round_.lives else "dice")
    stakes = words.texts["prompt.siciliana_stakes"].format(amount=amount)
    text = words.texts["prompt.siciliana_ahead" if is_ahead else "prompt.siciliana"]
    return text.format(stakes="" if round_.rules.sheds_dice else stakes)
