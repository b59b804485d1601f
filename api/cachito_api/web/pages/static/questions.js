// What the page asks the service in order to draw itself. None of it holds up a move.

import * as api from "./api.js";
import { lookUp } from "./flow.js";
import { saved } from "./store.js";
import { language } from "./words.js";

function ask(name, path, body, { secretOf, orLast } = {}) {
  const send = (signal) => api.post(path, body, { language: language(), secretOf, signal });
  return lookUp(name, [body, language()], send, { orLast });
}

/** The rulesets, levels and house rules on offer. */
export function catalogue() {
  return lookUp("catalogue", null, async (signal) => {
    const [{ rulesets }, spec] = await Promise.all([
      api.get("v1/rulesets", signal),
      api.get("openapi.json", signal),
    ]);
    const { schemas } = spec.components;
    const resolved = (property) =>
      property.anyOf ? schemas[property.anyOf[0].$ref.split("/").pop()] : property;
    const options = Object.entries(schemas.HouseRules.properties);
    return {
      rulesets,
      players: schemas.StartGameRequest.properties.players,
      levels: schemas.PlayerLevel.enum,
      values: Object.fromEntries(options.map(([name, each]) => [name, valuesOf(resolved(each))])),
    };
  });
}

function valuesOf({ enum: choices, minimum, maximum }) {
  if (choices) return choices;
  if (maximum === undefined) return [true, false];
  return Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
}

export function explanation({ ruleset, house_rules }, options) {
  return ask("explanation", "v1/rules/explain", { ruleset, house_rules }, options);
}

/** The house rules that differ from the ruleset and can matter. */
export function realChanges({ changes, options }) {
  return changes.filter((change) => options.some(({ option }) => option === change.option));
}

export function odds(seat) {
  const { state, cups } = saved.game;
  return ask("odds", "v1/games/odds", { state, known_dice: cups[seat] }, { secretOf: seat });
}

/** The service refuses a calza before it looks at the cups, so made-up ones will do. */
export function whyNoCalza(seat) {
  const moves = [{ action: "calza", seat, cups: [[1]] }];
  return ask("calza", "v1/games/play", { state: saved.game.state, moves })?.violation?.message;
}

/** A game that an earlier release saved has a turn that does not say. */
export function wildFaces({ state, turn }) {
  return turn.wild_faces ?? ask("turn", "v1/games/play", { state, moves: [] })?.turn.wild_faces;
}

/** What a call found, asked again if the language has changed since. */
export function finding({ resolution, asked, language: saidIn }) {
  if (!asked || saidIn === language()) return resolution.message;
  return ask("finding", "v1/games/play", asked)?.resolutions[0].message;
}
