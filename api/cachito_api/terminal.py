"""A game in a terminal, and the model for a chat bot: it only passes messages on."""

from cachito_bots import review
from cachito_rules import Narrator, explain, says_yes
from cachito_tables import Replay, Seat, act, open_table

_YOU = 0


def play(ruleset: str, language: str, players: int, level: str) -> None:
    seats = [Seat(), *[Seat(computer=level)] * (players - 1)]
    reply = open_table(seats, ruleset, language=language)
    [how_to_type] = act(reply.table, _YOU, text="help").views[_YOU].events
    print(explain(ruleset, language=language).brief, how_to_type.text, sep="\n\n")
    is_playing = True
    while True:
        [view] = reply.views
        for event in view.events:
            # Once you are out, the computers finish the game without a word.
            if is_playing or event.kind in ("winner", "standings"):
                print("\n" * (event.kind in ("round", "standings")) + event.text)
            is_playing &= not (event.kind in ("out", "finished", "forfeit") and event.seat == _YOU)
        if reply.replay:
            return _offer_a_review(reply.replay, language)
        if reply.computer_to_move:
            reply = act(reply.table)
            continue
        if reply.outcome in (None, "played"):
            print(view.prompt)
        elif reply.outcome == "ignored":
            print(how_to_type.text)
        reply = act(
            reply.table, _YOU, text=input("> "), turn_id=view.turn.id if view.turn else None
        )


def _offer_a_review(game: Replay, language: str) -> None:
    print(f"\n{Narrator(game.state, language=language).offer_of_a_review()}")
    if says_yes(input("> ")):
        print(review(game.state, game.moves, _YOU, language=language).summary)
