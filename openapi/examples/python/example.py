import random
import sys

from cachito_client import (
    ApiClient,
    ApiException,
    Bid,
    BidsApi,
    Configuration,
    GamesApi,
    HouseRules,
    Move,
    MoveAction,
    PlayerLevel,
    PlayersApi,
    PlayRequest,
    RulesetName,
    StartGameRequest,
    SuggestRequest,
    ValidateBidRequest,
)

client = ApiClient(Configuration(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"))
bids, games, players = BidsApi(client), GamesApi(client), PlayersApi(client)


def show_violation():
    """An illegal bid is an answer, with a sentence for the player."""
    request = ValidateBidRequest(previous=Bid(quantity=2, face=1), bid=Bid(quantity=4, face=3))
    if violation := bids.validate_bid(request, accept_language="es").violation:
        print(f"{violation.code}: {violation.message}")


def persons_move(turn):
    """Seat 0 stands for a person, who taps something that the turn offers."""
    # With the turn's id, a tap that comes late is refused rather than misapplied.
    if turn.seat in turn.dudo_seats and (not turn.raises or random.random() < 0.4):
        return Move(action=MoveAction.DUDO, seat=turn.seat, turn_id=turn.id)
    choice = random.choice(turn.raises)
    bid = Bid(quantity=choice.minimum_quantity, face=choice.face)
    return Move(action=MoveAction.BID, seat=turn.seat, bid=bid, turn_id=turn.id)


def computers_move(state, cup):
    """It sees only its own cup. Its move already has the turn's id."""
    return players.suggest_move(SuggestRequest(state=state, cup=cup, level=PlayerLevel.NORMAL)).move


def roll(state):
    return [random.choices(range(1, 7), k=count) for count in state.dice_counts]


def play_game():
    house_rules = HouseRules(dice_per_player=3)
    game = games.start_game(
        StartGameRequest(players=3, ruleset=RulesetName.PERUDO, house_rules=house_rules)
    )
    cups = roll(game.state)
    while game.turn:
        state, turn = game.state, game.turn
        move = persons_move(turn) if turn.seat == 0 else computers_move(state, cups[turn.seat])
        game = games.play_moves(PlayRequest(state=state, moves=[move], cups=cups))
        if game.violation:
            raise RuntimeError(game.violation.message)
        if game.state.round != state.round:
            cups = roll(game.state)
    print(f"Seat {game.winner} wins.")


def show_problem():
    """A request that cannot be answered is a problem."""
    try:
        games.start_game(StartGameRequest(players=2, starter=5))
    except ApiException as error:
        problem = error.data
        print(f"{problem.status} {problem.code}: {problem.detail}")


show_violation()
play_game()
show_problem()
