import {
  BidsApi,
  Configuration,
  GamesApi,
  type GameState,
  type Move,
  PlayersApi,
  ProblemFromJSON,
  ResponseError,
  type Turn,
} from "cachito-client";

const configuration = new Configuration({
  basePath: process.argv[2] ?? "http://127.0.0.1:8000",
  fetchApi: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(10_000) }),
});
const bids = new BidsApi(configuration);
const games = new GamesApi(configuration);
const players = new PlayersApi(configuration);

type Cups = number[][];

const randomBelow = (limit: number) => Math.floor(Math.random() * limit);

// An illegal bid is an answer, with a sentence for the player.
async function showViolation() {
  const request = { previous: { quantity: 2, face: 1 }, bid: { quantity: 4, face: 3 } };
  const { violation } = await bids.validateBid(request, "es");
  if (violation) console.log(`${violation.code}: ${violation.message}`);
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With `round` and `bidder`, a tap that comes late is refused rather than misapplied.
function personsMove({ round, lastBid }: GameState, { seat, raises }: Turn, cups: Cups): Move {
  if (lastBid && (raises.length === 0 || Math.random() < 0.4)) {
    return { action: "dudo", seat, round, bidder: lastBid.seat, bid: lastBid.bid, cups };
  }
  const { minimumQuantity, face } = raises[randomBelow(raises.length)];
  return { action: "bid", seat, round, bid: { quantity: minimumQuantity, face } };
}

// A computer sees only its own cup. Its move already has the guards, but a call needs the cups.
async function computersMove(state: GameState, { seat }: Turn, cups: Cups): Promise<Move> {
  const { move } = await players.suggestMove({ state, cup: cups[seat], level: "normal" });
  return move.action === "dudo" || move.action === "calza" ? { ...move, cups } : move;
}

function roll(state: GameState) {
  return state.diceCounts.map((count) => Array.from({ length: count }, () => 1 + randomBelow(6)));
}

async function playGame() {
  let { state, turn } = await games.startGame({
    players: 3,
    ruleset: "perudo",
    houseRules: { dicePerPlayer: 3 },
    keepRecord: true,
  });
  let cups = roll(state);
  for (;;) {
    const move = await (turn.seat === 0 ? personsMove : computersMove)(state, turn, cups);
    const result = await games.playMoves({ state, moves: [move] });
    if (result.violation) throw new Error(result.violation.message);
    if (!result.turn) return console.log(`Seat ${result.winner} wins.`);
    if (result.state.round !== state.round) cups = roll(result.state);
    state = result.state;
    turn = result.turn;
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

showViolation().then(playGame).then(showProblem);
