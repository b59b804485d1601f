// What the page asks the service in order to draw itself. None of it holds up a move.

import * as api from "../client/api.js";
import { lookUp } from "./flow.js";
import { audience } from "./seats.js";
import { saved } from "./store.js";
import { language } from "./words.js";

export function ask(name, path, body, { secretOf, orLast } = {}) {
  const send = (signal) => api.post(path, body, { language: language(), secretOf, signal });
  return lookUp(name, [body, language()], send, { orLast });
}

export function rulesets() {
  const send = (signal) => api.get("v1/rulesets", { language: language(), signal });
  return lookUp("rulesets", language(), send, { orLast: true })?.rulesets;
}

/** The rulesets, levels and numbers of players on offer. */
export function catalogue() {
  const send = (signal) => api.get("openapi.json", { language: language(), signal });
  const [schemas, named] = [lookUp("spec", null, send)?.components.schemas, rulesets()];
  if (!schemas || !named) return undefined;
  return {
    rulesets: named,
    players: schemas.StartGameRequest.properties.players,
    levels: schemas.PlayerLevel.enum,
  };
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

/**
 * For a bid that shows dice: the service's `refusal`, or else its `chance` once the others are
 * rolled again. The service keeps nothing, so trying a move does not make it.
 */
export function tryShowing(move) {
  const secret = { secretOf: move.seat };
  const tried = ask("showing", "v1/games/play", { state: saved.game.state, moves: [move] }, secret);
  if (!tried?.valid) return { refusal: tried?.violation.message, isPending: !tried };
  const odds = ask("odds after showing", "v1/games/odds", { state: tried.state }, secret);
  return { chance: odds?.standing.at_least };
}

function inspection({ state, seats }) {
  return ask("turn", "v1/games/play", { state, moves: [], ...audience(seats) });
}

/** What the service says beside the buttons, such as why a face is closed. */
export function notes(game) {
  return inspection(game)?.notes ?? [];
}
