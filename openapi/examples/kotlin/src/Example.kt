import cachito.client.apis.BidsApi
import cachito.client.apis.GamesApi
import cachito.client.apis.PlayersApi
import cachito.client.apis.TablesApi
import cachito.client.infrastructure.ClientError
import cachito.client.infrastructure.ClientException
import cachito.client.infrastructure.Serializer
import cachito.client.models.*
import kotlin.random.Random

// These calls block. On Android, make them inside withContext(Dispatchers.IO).
fun main(arguments: Array<String>) {
    val url = arguments.firstOrNull() ?: "http://127.0.0.1:8000"
    showViolation(BidsApi(url))
    playGame(GamesApi(url), PlayersApi(url))
    playTable(TablesApi(url))
    showProblem(GamesApi(url))
}

// An illegal bid is an answer, with a sentence for the player.
fun showViolation(bids: BidsApi) {
    val request = ValidateBidRequest(bid = Bid(4, 3), previous = Bid(2, 1))
    bids.validateBid(request, acceptLanguage = "es").violation?.let { println("${it.code}: ${it.message}") }
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With the turn's id, a tap that comes late is refused rather than misapplied.
fun personsMove(turn: Turn): Move {
    if (turn.seat in turn.dudoSeats && (turn.raises.isEmpty() || Random.nextDouble() < 0.4)) {
        return Move(MoveAction.DUDO, turn.seat, turnId = turn.id)
    }
    val choice = turn.raises.random()
    return Move(MoveAction.BID, turn.seat, Bid(choice.minimumQuantity, choice.face), turnId = turn.id)
}

// A computer sees only its own cup. Its move already has the turn's id.
fun computersMove(players: PlayersApi, state: GameState, cup: List<Int>) =
    players.suggestMove(SuggestRequest(state, cup, PlayerLevel.NORMAL)).move

fun roll(state: GameState) = state.diceCounts.map { count -> List(count) { (1..6).random() } }

fun playGame(games: GamesApi, players: PlayersApi) {
    val houseRules = HouseRules(dicePerPlayer = 3)
    var (state, turn) = games.startGame(StartGameRequest(3, RulesetName.PERUDO, houseRules))
    var cups = roll(state)
    while (true) {
        val move = if (turn.seat == 0) personsMove(turn) else computersMove(players, state, cups[turn.seat])
        val result = games.playMoves(PlayRequest(state, listOf(move), cups))
        result.violation?.let { error(it.message) }
        turn = result.turn ?: return println("Seat ${result.winner} wins.")
        if (result.state.round != state.round) cups = roll(result.state)
        state = result.state
    }
}

// At a table the service rolls the dice, moves the computers and words it all. Keep one string.
fun playTable(tables: TablesApi) {
    var reply = tables.openTable(OpenTableRequest(listOf(TableSeat("North"), TableSeat(computer = PlayerLevel.EASY))))
    while (true) {
        val view = reply.views.first()
        val turn = view.turn ?: return println(view.events.first { it.kind == "winner" }.text)
        reply = if (reply.computerToMove) {
            tables.actAtTable(ActRequest(reply.table))
        } else {
            val move = personsMove(turn)
            val action = TableAction.valueOf(move.action.name)
            tables.actAtTable(ActRequest(reply.table, 0, TableMove(action, move.bid, turnId = move.turnId)))
        }
    }
}

// A request that cannot be answered is a problem.
fun showProblem(games: GamesApi) {
    try {
        games.startGame(StartGameRequest(players = 2, starter = 5))
    } catch (error: ClientException) {
        val body = (error.response as ClientError<*>).body as String
        val problem = Serializer.moshi.adapter(Problem::class.java).fromJson(body) ?: throw error
        println("${problem.status} ${problem.code}: ${problem.detail}")
    }
}
