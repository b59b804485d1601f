"""A program for a released Python client: it plays each ruleset that is listed, and a table."""

import sys

import cachito_client as sdk

client = sdk.ApiClient(sdk.Configuration(host=sys.argv[1]))
games, players, tables = sdk.GamesApi(client), sdk.PlayersApi(client), sdk.TablesApi(client)
for listed in sdk.RulesetsApi(client).list_rulesets().rulesets:
    game = games.start_game(sdk.StartGameRequest(players=3, ruleset=listed.name))
    while game.turn:
        cups = [[2, 3, 3, 5, 6][:held] for held in game.state.dice_counts]
        asked = sdk.SuggestRequest(state=game.state, cup=cups[game.turn.seat], level="easy", seed=1)
        move = players.suggest_move(asked).move
        move.show = None
        game = games.play_moves(sdk.PlayRequest(state=game.state, moves=[move], cups=cups))
        assert game.valid
    print(listed.name, game.winner)

reply = tables.open_table(sdk.OpenTableRequest(seats=[sdk.TableSeat(), sdk.TableSeat()]))
while turn := reply.public.turn:
    move = sdk.TableMove(action="dudo", turn_id=turn.id)
    if not turn.dudo_seats:
        move.action, move.bid = "bid", sdk.Bid(quantity=1, face=2)
    reply = tables.act_at_table(sdk.ActRequest(table=reply.table, seat=turn.seat, move=move))
    assert reply.outcome == "played"
assert games.play_moves(sdk.PlayRequest.from_dict(reply.replay.to_dict())).valid
