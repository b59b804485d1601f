import {
  BidsApi,
  Configuration,
  GamesApi,
  type GameState,
  type Move,
  PlayersApi,
  ProblemFromJSON,
  ResponseError,
  TablesApi,
  type Turn,
} from "cachito-client";

const configuration = new Configuration({
  basePath: process.argv[2] ?? "http://127.0.0.1:8000",
  fetchApi: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(10_000) }),
});
const bids = new BidsApi(configuration);
const games = new GamesApi(configuration);
const players = new PlayersApi(configuration);
const tables = new TablesApi(configuration);

const randomBelow = (limit: number) => Math.floor(Math.random() * limit);

// An illegal bid is an answer, with a sentence for the player.
async function showViolation() {
  const request = { previous: { quantity: 2, face: 1 }, bid: { quantity: 4, face: 3 } };
  const { violation } = await bids.validateBid(request, "es");
  if (violation) console.log(`${violation.code}: ${violation.message}`);
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With the turn's id, a tap that comes late is refused rather than misapplied.
function personsMove({ id: turnId, seat, raises, dudoSeats }: Turn): Move {
  if (dudoSeats.includes(seat) && (raises.length === 0 || Math.random() < 0.4)) {
    return { action: "dudo", seat, turnId };
  }
  const { minimumQuantity, face } = raises[randomBelow(raises.length)];
  return { action: "bid", seat, turnId, bid: { quantity: minimumQuantity, face } };
}

// A computer sees only its own cup. Its move already has the turn's id.
async function computersMove(state: GameState, cup: number[]): Promise<Move> {
  return (await players.suggestMove({ state, cup, level: "normal" })).move;
}

function roll(state: GameState) {
  return state.diceCounts.map((count) => Array.from({ length: count }, () => 1 + randomBelow(6)));
}

async function playGame() {
  let { state, turn } = await games.startGame({
    players: 3,
    ruleset: "perudo",
    houseRules: { dicePerPlayer: 3 },
  });
  let cups = roll(state);
  for (;;) {
    const move = turn.seat === 0 ? personsMove(turn) : await computersMove(state, cups[turn.seat]);
    const result = await games.playMoves({ state, moves: [move], cups });
    if (result.violation) throw new Error(result.violation.message);
    if (!result.turn) return console.log(`Seat ${result.winner} wins.`);
    if (result.state.round !== state.round) cups = roll(result.state);
    state = result.state;
    turn = result.turn;
  }
}

// At a table the service rolls the dice, moves the computers and words it all. Keep one string.
async function playTable() {
  let reply = await tables.openTable({ seats: [{ name: "North" }, { computer: "easy" }] });

  // North drops out, and a computer plays a few moves in their place.
  let since = reply.views[0].movesPlayed;
  reply = await tables.changeSeat({ table: reply.table, seat: 0, computer: "normal" });
  for (let moves = 0; moves < 3; moves++) reply = await tables.actAtTable({ table: reply.table });

  // They come back, take the seat, and are told all that they missed.
  reply = await tables.changeSeat({ table: reply.table, seat: 0, computer: "nobody" });
  while (since < reply.views[0].movesPlayed) {
    reply = await tables.viewTable({ table: reply.table, seat: 0, since });
    since = reply.views[0].toldTo ?? since;
  }

  for (;;) {
    const { table, views: [{ turn, events }] } = reply;
    if (!turn) return console.log(events.find(({ kind }) => kind === "winner")?.text);
    if (reply.computerToMove) reply = await tables.actAtTable({ table });
    else {
      const { action, bid, turnId } = personsMove(turn);
      reply = await tables.actAtTable({ table, seat: 0, move: { action, bid, turnId } });
    }
  }
}

// A request that cannot be answered is a problem.
async function showProblem() {
  try {
    await games.startGame({ players: 2, starter: 5 });
  } catch (error) {
    if (!(error instanceof ResponseError)) throw error;
    const problem = ProblemFromJSON(await error.response.json());
    console.log(`${problem.status} ${problem.code}: ${problem.detail}`);
  }
}

showViolation().then(playGame).then(playTable).then(showProblem);
