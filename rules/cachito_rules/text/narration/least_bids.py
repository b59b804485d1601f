"""The legal raises in one phrase, such as "two aces, or four of any other face"."""

from collections.abc import Mapping, Sequence

from ...mechanics.raising import Raise
from ...values.limits import FACES
from ..locales.catalogue import Catalogue

Least = Mapping[int, int]
"""The least quantity of each face that may be bid."""


def least_of(raises: Sequence[Raise] | None) -> Least:
    return {each.face: each.minimum_quantity for each in raises or ()}


def raises_in_words(
    words: Catalogue,
    sentence: str,
    raises: Sequence[Raise],
    zhai_raises: Sequence[Raise] = (),
    is_after_zhai: bool = False,
    **phrases: str,
) -> str:
    """`sentence` says "at least", so a face whose quantity must stay gets another after it."""
    greatest = max(each.maximum_quantity for each in (*raises, *zhai_raises))
    said = []
    for text, is_open in ((sentence, True), (words.texts["prompt.exactly"], False)):
        wild, zhai = (
            least_of([each for each in kind if (each.maximum_quantity == greatest) == is_open])
            for kind in (raises, zhai_raises)
        )
        if wild or zhai:
            said.append(text.format(bids=_least_bids(words, wild, zhai, is_after_zhai), **phrases))
    return words.paragraph(said)


def _least_bids(words: Catalogue, wild: Least, zhai: Least, is_after_zhai: bool) -> str:
    texts = words.texts
    if not zhai:
        return _grouped(words, wild)
    if not wild:
        return texts["prompt.only_zhai"].format(zhai=_grouped(words, zhai))
    # A face that is only offered as zhai is the wild one, which needs no mark.
    only_zhai = zhai.keys() - wild.keys()
    if len(only_zhai) <= 1 and wild.items() <= zhai.items():
        return texts["prompt.zhai_or_not"].format(bids=_grouped(words, zhai))
    kinds = {"wild": _grouped(words, wild, len(only_zhai) == 1), "zhai": _grouped(words, zhai)}
    return texts["prompt.after_zhai" if is_after_zhai else "prompt.both_kinds"].format(**kinds)


def _grouped(words: Catalogue, least: Least, lacks_the_wild_face: bool = False) -> str:
    groups: dict[int, list[int]] = {}
    for face, quantity in least.items():
        groups.setdefault(quantity, []).append(face)
    closed = [] if lacks_the_wild_face and len(least) == 5 else sorted(set(FACES) - least.keys())
    commonest = max(groups, key=lambda quantity: (len(groups[quantity]), quantity))
    rest = []
    if len(closed) <= 1 and len(groups[commonest]) > 2:
        del groups[commonest]
        text = words.texts["prompt.any_other" if groups else "prompt.any_face"]
        text = text.format(number=words.number_alone(commonest))
        for face in closed:
            text = words.texts["prompt.but"].format(bids=text, faces=words.texts[f"faces.{face}"])
        rest.append(text)
    named = [_of_faces(words, quantity, faces) for quantity, faces in sorted(groups.items())]
    return words.joined(named + rest, "or_else")


def _of_faces(words: Catalogue, quantity: int, faces: list[int]) -> str:
    # Where the number agrees with its noun, or a face is a digit too, each face needs its own.
    agrees = words.numbers_alone.get(str(quantity)) or quantity == 1
    if len(faces) == 1 or agrees or not words.texts["prompt.of_faces"]:
        return words.joined([words.counted(quantity, face) for face in faces], "or")
    names = words.joined([words.texts[f"faces.{face}"] for face in faces], "or")
    return words.texts["prompt.of_faces"].format(number=words.number_alone(quantity), faces=names)
