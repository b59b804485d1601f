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


def persons_move(state, turn, cups):
    """Seat 0 stands for a person, who taps something that the turn offers."""
    # With `round` and `bidder`, a tap that comes late is refused rather than misapplied.
    move = Move(action=MoveAction.BID, seat=turn.seat, round=state.round)
    if (last := state.last_bid) and (not turn.raises or random.random() < 0.4):
        move.action, move.bidder, move.bid, move.cups = MoveAction.DUDO, last.seat, last.bid, cups
    else:
        choice = random.choice(turn.raises)
        move.bid = Bid(quantity=choice.minimum_quantity, face=choice.face)
    return move


def computers_move(state, turn, cups):
    """It sees only its own cup. Its move already has the guards, but a call needs the cups."""
    request = SuggestRequest(state=state, cup=cups[turn.seat], level=PlayerLevel.NORMAL)
    move = players.suggest_move(request).move
    if move.action in (MoveAction.DUDO, MoveAction.CALZA):
        move.cups = cups
    return move


def roll(state):
    return [random.choices(range(1, 7), k=count) for count in state.dice_counts]


def play_game():
    house_rules = HouseRules(dice_per_player=3)
    game = games.start_game(
        StartGameRequest(
            players=3, ruleset=RulesetName.PERUDO, house_rules=house_rules, keep_record=True
        )
    )
    cups = roll(game.state)
    while game.turn:
        state = game.state
        move = (persons_move if game.turn.seat == 0 else computers_move)(state, game.turn, cups)
        game = games.play_moves(PlayRequest(state=state, moves=[move]))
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
