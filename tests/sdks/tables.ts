// Usage: URL TABLE. Computers play at that table, sent as a whole set of rules read from the API.

import {
  Configuration,
  ExplainRequestFromJSON,
  GamesApi,
  HouseRulesFromJSON,
  PlayersApi,
  type PlayResult,
  PlayResultToJSON,
  type Resolution,
  RulesApi,
  RulesToJSON,
} from "cachito-client";

const [basePath, table] = process.argv.slice(2);
const configuration = new Configuration({ basePath });
const [games, players] = [new GamesApi(configuration), new PlayersApi(configuration)];

let seed = 1;
const die = () => 1 + ((seed = (seed * 48271) % 2147483647) % 6);

const request = ExplainRequestFromJSON(JSON.parse(table));
const { rules } = await new RulesApi(configuration).explainRules(request);
const houseRules = HouseRulesFromJSON(RulesToJSON(rules));
let game: Pick<PlayResult, "state" | "turn"> = await games.startGame({
  players: 5,
  houseRules,
});
let cups: number[][] = [];
const earlier: Resolution[] = [];
while (game.turn) {
  const { state, turn } = game;
  if (!state.lastBid) cups = state.diceCounts.map((length) => Array.from({ length }, die));
  const { move } = await players.suggestMove({ state, cup: cups[turn.seat], seed, earlier });
  const result = await games.playMoves({ state, moves: [move], cups });
  if (result.violation) throw new Error(result.violation.message);
  console.log(JSON.stringify(PlayResultToJSON(result)));
  if (move.show?.length) {
    const shown = result.turn?.shown?.[move.seat] ?? [];
    cups[move.seat] = cups[move.seat].map((_, at) => shown[at] ?? die());
  }
  earlier.push(...result.resolutions);
  game = result;
}
