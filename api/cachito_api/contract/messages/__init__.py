"""Wording a violation for a player. Each language is one gettext catalogue in this folder."""

from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from cachito_rules import Violation


class Language:
    def __init__(self, catalogue: Traversable) -> None:
        self.tag = catalogue.name.removesuffix(".po")
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(catalogue.read_bytes())))
        compiled.seek(0)
        self._translations = GNUTranslations(compiled)
        self._number_words = self._translations.gettext("numbers").split(", ")
        # The limits on dice bound what these can hold.
        self._text = cache(self._look_up)
        self._counted = cache(self._count)

    def sentence(self, violation: Violation) -> str:
        bid, previous, total = violation.bid, violation.previous, violation.total_dice
        key = f"{violation.code}.{violation.option}" if violation.option else violation.code
        phrases = {}
        if bid:
            phrases["bid"] = self._counted(bid.quantity, bid.face)
            phrases["faces"] = self._text("faces", bid.face)
            if least := violation.minimum_quantity or violation.unreachable_quantity:
                phrases["least"] = self._counted(least, bid.face)
        if previous:
            phrases["previous"] = self._counted(previous.quantity, previous.face)
            phrases["previous_faces"] = self._text("faces", previous.face)
        if total:
            phrases["table"] = self._counted(total, "table")
        return self._text(key).format_map(phrases)

    def _look_up(self, *key: str | int) -> str:
        return self._translations.gettext(".".join(map(str, key)))

    def _count(self, number: int, thing: str | int) -> str:
        """`number` dice of a face ("five threes"), or on the table."""
        key = f"counted.{thing}"
        words = self._number_words
        word = words[number - 1] if number <= len(words) else str(number)
        return self._translations.ngettext(key, key, number).format(number=word)


LANGUAGES = {
    language.tag: language
    for language in map(Language, (f for f in files(__name__).iterdir() if f.name.endswith(".po")))
}
DEFAULT_LANGUAGE = "en"
