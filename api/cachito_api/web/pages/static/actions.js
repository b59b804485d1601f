// What players do. The page rolls the dice; everything else is the service's word.

import * as api from "./api.js";
import { save, saved, session } from "./store.js";

export const FACES = [1, 2, 3, 4, 5, 6];
const NO_SEAT = -1;

let redraw = () => {};

export function onChange(listener) {
  redraw = listener;
}

/** Make a change that needs no call. */
export function change(edit) {
  if (session.busy) return;
  edit();
  session.refusal = null;
  // With no game and no catalogue, the offer to try again is the only way forward.
  if (saved.game || session.catalogue) session.trouble = null;
  save();
  redraw();
}

/** Run a step that calls the service. It changes nothing until it has its reply, so can be retried. */
async function step(work) {
  if (session.busy) return;
  Object.assign(session, { busy: true, refusal: null, trouble: null });
  redraw();
  try {
    await work();
    save();
  } catch (error) {
    session.trouble = { error, retry: () => step(work) };
  }
  session.busy = false;
  redraw();
}

function post(path, body, secretOf) {
  return api.post(path, body, { language: saved.language, secretOf });
}

function rollDie() {
  // 252 is a multiple of six, so throwing away the bytes above it keeps the faces even.
  for (;;) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < 252) return FACES[byte % 6];
  }
}

function rollCups(state) {
  return state.dice_counts.map((count) => Array.from({ length: count }, rollDie).sort());
}

export function totalDice(state) {
  return state.dice_counts.reduce((sum, count) => sum + count);
}

export const loadCatalogue = () =>
  step(async () => {
    const [{ rulesets }, spec] = await Promise.all([
      api.get("v1/rulesets"),
      api.get("openapi.json"),
    ]);
    const { schemas } = spec.components;
    const resolved = (property) =>
      property.anyOf ? schemas[property.anyOf[0].$ref.split("/").pop()] : property;
    session.catalogue = {
      rulesets,
      players: schemas.StartGameRequest.properties.players,
      options: Object.entries(schemas.HouseRules.properties).map(([name, property]) => ({
        name,
        values: valuesOf(resolved(property)),
      })),
    };
  });

function valuesOf({ enum: choices, minimum, maximum }) {
  if (choices) return choices;
  if (maximum === undefined) return [true, false];
  return Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
}

export const startGame = () =>
  step(async () => {
    const table = {
      players: saved.names.length,
      ruleset: saved.ruleset,
      house_rules: saved.houseRules,
    };
    const { state, turn } = await post("v1/games/start", table);
    saved.game = { state, turn, cups: rollCups(state) };
  });

export function leaveGame() {
  change(() => (saved.game = session.peek = null));
  api.releaseSecrets();
  if (!session.catalogue) loadCatalogue();
}

export const peek = () =>
  step(async () => {
    const { state, turn, cups } = saved.game;
    const total = totalDice(state);
    const bids = FACES.flatMap((face) =>
      Array.from({ length: total }, (_, index) => ({ quantity: index + 1, face })),
    );
    const { ruleset, house_rules, palifico } = state;
    const question = {
      ruleset,
      house_rules,
      palifico,
      total_dice: total,
      known_dice: cups[turn.seat],
    };
    const { odds } = await post("v1/bids/odds", { ...question, bids }, turn.seat);
    session.peek = { seat: turn.seat, odds, bid: likeliestRaise(turn.raises, odds) };
  });

export function oddsOf(bid, odds) {
  return odds.find((each) => each.bid.quantity === bid.quantity && each.bid.face === bid.face);
}

function likeliestRaise(raises, odds) {
  const bids = raises.map(({ minimum_quantity, face }) => ({ quantity: minimum_quantity, face }));
  return bids.sort((one, other) => oddsOf(other, odds).at_least - oddsOf(one, odds).at_least)[0];
}

function play(move) {
  return step(async () => {
    const before = saved.game;
    // No seat may see a call's cups in the panel unless the service accepts it.
    const secretOf = move.cups && NO_SEAT;
    const result = await post("v1/games/play", { state: before.state, moves: [move] }, secretOf);
    if (!result.valid) {
      session.refusal = result.violation.message;
      return;
    }
    const { state, turn, winner, resolutions } = result;
    const newRound = state.round !== before.state.round || !turn;
    if (newRound) api.releaseSecrets();
    saved.game = {
      state,
      turn,
      winner,
      cups: newRound ? rollCups(state) : before.cups,
      reveal: resolutions.length ? { resolution: resolutions[0], cups: before.cups } : undefined,
    };
    session.peek = null;
  });
}

export const bid = () => play({ action: "bid", seat: session.peek.seat, bid: session.peek.bid });

export const forfeit = (seat) => play({ action: "forfeit", seat });

export function call(action, seat) {
  const { state, cups } = saved.game;
  return play({ action, seat, bid: state.last_bid.bid, cups });
}
