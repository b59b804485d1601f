import CachitoClient
import Foundation

struct IllegalMove: Error { let message: String }

// An illegal bid is an answer, with a sentence for the player.
func showViolation() async throws {
    let request = ValidateBidRequest(bid: Bid(quantity: 4, face: 3), previous: Bid(quantity: 2, face: 1))
    let verdict = try await BidsAPI.validateBid(validateBidRequest: request, acceptLanguage: "es")
    if let violation = verdict.violation { print("\(violation.code): \(violation.message)") }
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With the turn's id, a tap that comes late is refused rather than misapplied.
func personsMove(_ turn: Turn) -> Move {
    if turn.dudoSeats.contains(turn.seat), turn.raises.isEmpty || Double.random(in: 0..<1) < 0.4 {
        return Move(action: .dudo, seat: turn.seat, turnId: turn.id)
    }
    let choice = turn.raises.randomElement()!
    let bid = Bid(quantity: choice.minimumQuantity, face: choice.face)
    return Move(action: .bid, seat: turn.seat, bid: bid, turnId: turn.id)
}

// A computer sees only its own cup. Its move already has the turn's id.
func computersMove(_ state: GameState, cup: [Int]) async throws -> Move {
    try await PlayersAPI.suggestMove(suggestRequest: SuggestRequest(state: state, cup: cup, level: .normal)).move
}

func roll(_ state: GameState) -> [[Int]] {
    state.diceCounts.map { count in (0..<count).map { _ in Int.random(in: 1...6) } }
}

func playGame() async throws {
    let start = StartGameRequest(ruleset: .perudo, houseRules: HouseRules(dicePerPlayer: 3), players: 3)
    let game = try await GamesAPI.startGame(startGameRequest: start)
    var (state, turn, cups) = (game.state, game.turn, roll(game.state))
    while true {
        let move = turn.seat == 0 ? personsMove(turn) : try await computersMove(state, cup: cups[turn.seat])
        let request = PlayRequest(state: state, moves: [move], cups: cups)
        let result = try await GamesAPI.playMoves(playRequest: request)
        if let violation = result.violation { throw IllegalMove(message: violation.message) }
        guard let next = result.turn else { return print("Seat \(result.winner!) wins.") }
        if result.state.round != state.round { cups = roll(result.state) }
        (state, turn) = (result.state, next)
    }
}

// At a table the service rolls the dice, moves the computers and words it all. Keep one string.
func playTable() async throws {
    let seats = [TableSeat(name: "North"), TableSeat(computer: .easy)]
    var reply = try await TablesAPI.openTable(openTableRequest: OpenTableRequest(seats: seats))
    while let turn = reply.views[0].turn {
        var request = ActRequest(table: reply.table)
        if !reply.computerToMove {
            let move = personsMove(turn)
            request.seat = 0
            let action = TableAction(rawValue: move.action.rawValue)!
            request.move = TableMove(action: action, bid: move.bid, turnId: move.turnId)
        }
        reply = try await TablesAPI.actAtTable(actRequest: request)
    }
    print(reply.views[0].events.first { $0.kind == "winner" }!.text)
}

// A request that cannot be answered is a problem.
func showProblem() async throws {
    do {
        _ = try await GamesAPI.startGame(startGameRequest: StartGameRequest(players: 2, starter: 5))
    } catch {
        guard case ErrorResponse.error(_, let body?, _, _) = error else { throw error }
        let problem = try JSONDecoder().decode(Problem.self, from: body)
        print("\(problem.status) \(problem.code): \(problem.detail)")
    }
}

CachitoClientAPIConfiguration.shared.basePath = CommandLine.arguments.dropFirst().first ?? "http://127.0.0.1:8000"
try await showViolation()
try await playGame()
try await playTable()
try await showProblem()
