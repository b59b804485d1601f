// A program for a released TypeScript client: it plays each ruleset that its spec names, and a table.
import { Configuration, GamesApi, PlayersApi, RulesetName, TablesApi } from "cachito-client";
import type { GameState, TableMove, Turn } from "cachito-client";

const configuration = new Configuration({ basePath: process.argv[2] });
const games = new GamesApi(configuration);
const [players, tables] = [new PlayersApi(configuration), new TablesApi(configuration)];
for (const name of Object.values(RulesetName)) {
  if (name === RulesetName.UnknownDefaultOpenApi) continue;
  let game: { state: GameState; turn?: Turn; winner?: number } = await games.startGame({
    players: 3,
    ruleset: name,
  });
  while (game.turn) {
    const { state, turn } = game;
    const cups = state.diceCounts.map((held) => [2, 3, 3, 5, 6].slice(0, held));
    const { move } = await players.suggestMove({ state, cup: cups[turn.seat], level: "easy", seed: 1 });
    const result = await games.playMoves({ state, moves: [{ ...move, show: undefined }], cups });
    if (!result.valid) throw new Error(result.violation?.message);
    game = result;
  }
  console.log(name, game.winner);
}

let reply = await tables.openTable({ seats: [{}, {}] });
while (reply.views[0].turn) {
  const { id: turnId, seat, dudoSeats } = reply.views[0].turn;
  const move: TableMove = dudoSeats.length
    ? { action: "dudo", turnId }
    : { action: "bid", bid: { quantity: 1, face: 2 }, turnId };
  reply = await tables.actAtTable({ table: reply.table, seat, move });
  if (reply.outcome !== "played") throw new Error(reply.violation?.message);
}
if (!(await games.playMoves(reply.replay!)).valid) throw new Error("The replay differs.");
