import 'dart:convert';
import 'dart:math';

import 'package:cachito_client/api.dart';

final random = Random.secure();

Future<void> main(List<String> arguments) async {
  final client = ApiClient(basePath: arguments.isEmpty ? 'http://127.0.0.1:8000' : arguments.first);
  await showViolation(BidsApi(client));
  await playGame(GamesApi(client), PlayersApi(client));
  await showProblem(GamesApi(client));
  client.client.close();
}

// An illegal bid is an answer, with a sentence for the player.
Future<void> showViolation(BidsApi bids) async {
  final request = ValidateBidRequest(
    previous: Bid(quantity: 2, face: 1),
    bid: Bid(quantity: 4, face: 3),
  );
  final violation = (await bids.validateBid(request, acceptLanguage: 'es'))!.violation;
  if (violation != null) print('${violation.code}: ${violation.message}');
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With the turn's id, a tap that comes late is refused rather than misapplied.
Move personsMove(Turn turn) {
  if (turn.dudoSeats.contains(turn.seat) && (turn.raises.isEmpty || random.nextDouble() < 0.4)) {
    return Move(action: MoveAction.dudo, seat: turn.seat, turnId: turn.id);
  }
  final choice = turn.raises[random.nextInt(turn.raises.length)];
  final bid = Bid(quantity: choice.minimumQuantity, face: choice.face);
  return Move(action: MoveAction.bid, seat: turn.seat, turnId: turn.id, bid: bid);
}

// A computer sees only its own cup. Its move already has the turn's id.
Future<Move> computersMove(PlayersApi players, GameState state, List<int> cup) async {
  final request = SuggestRequest(state: state, cup: cup, level: PlayerLevel.normal);
  return (await players.suggestMove(request))!.move;
}

List<List<int>> roll(GameState state) => [
  for (final count in state.diceCounts) List.generate(count, (_) => 1 + random.nextInt(6)),
];

Future<void> playGame(GamesApi games, PlayersApi players) async {
  final game = (await games.startGame(
    StartGameRequest(
      players: 3,
      ruleset: RulesetName.perudo,
      houseRules: HouseRules(dicePerPlayer: 3),
    ),
  ))!;
  var state = game.state;
  var turn = game.turn;
  var cups = roll(state);
  while (true) {
    final move = turn.seat == 0
        ? personsMove(turn)
        : await computersMove(players, state, cups[turn.seat]);
    final request = PlayRequest(state: state, moves: [move], cups: cups);
    final result = (await games.playMoves(request))!;
    if (!result.valid) throw StateError(result.violation!.message);
    if (result.winner != null) return print('Seat ${result.winner} wins.');
    if (result.state.round != state.round) cups = roll(result.state);
    state = result.state;
    turn = result.turn!;
  }
}

// A request that cannot be answered is a problem.
Future<void> showProblem(GamesApi games) async {
  try {
    await games.startGame(StartGameRequest(players: 2, starter: 5));
  } on ApiException catch (error) {
    // A dropped connection is an ApiException too, with no problem in it.
    if (error.innerException != null) rethrow;
    final problem = Problem.fromJson(jsonDecode(error.message!))!;
    print('${problem.status} ${problem.code}: ${problem.detail}');
  }
}
