// What players do. The page rolls the dice; everything else is the service's word.

import * as api from "../client/api.js";
import { cancel, change, isMoving, step, view } from "./flow.js";
import { audience, peopleLeft } from "./seats.js";
import { saved, session } from "./store.js";
import { replaceGame } from "./undoing.js";
import { language } from "./words.js";

const FACES = [1, 2, 3, 4, 5, 6];
const ANSWERS = ["accept", "concede"];
export const FIRST_TABLE = { ruleset: "cachito", house_rules: {} };
const NO_SEAT = -1;
const EARLIER_ROUNDS = 100;
// Time to take in the last move, and less of it once no person is left to plan a reply.
const THINKING_MS = 1500;
const THINKING_UNWATCHED_MS = 1000;

function post(path, body, signal, secretOf) {
  return api.post(path, body, { language: language(), secretOf, signal });
}

function rollDie() {
  // 252 is a multiple of six, so throwing away the bytes above it keeps the faces even.
  for (;;) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < 252) return FACES[byte % 6];
  }
}

const roll = (count) => Array.from({ length: count }, rollDie).sort();

function rollCups(state) {
  return state.dice_counts.map(roll);
}

/** Dice that a seat has laid open stay, at the front of its cup, and its others are rolled. */
function afterShowing(cups, seat, { shown }) {
  return cups.with(seat, [...shown[seat], ...roll(cups[seat].length - shown[seat].length)]);
}

/** `tableOf` is asked anew for each try, as the table may have been changed after a failure. */
function start(tableOf) {
  return step(async (signal) => {
    const { seats, ruleset, house_rules, starter = 0 } = tableOf();
    const table = { players: seats.length, ruleset, house_rules, starter };
    const asked = { ...table, ...audience(seats) };
    const { state, turn, events } = await post("v1/games/start", asked, signal);
    return () => {
      const opening = { asked, events, language: language() };
      replaceGame({ state, turn, seats, cups: rollCups(state), starter, opening, isUntouched: true });
      session.removed = [];
    };
  });
}

export function playComputers() {
  const seats = [null, "easy", "easy", "easy"].map((level) => ({ name: "", level }));
  return start(() => ({ seats, ...FIRST_TABLE }));
}

export function tableBeingSet() {
  const seats = saved.names.map((name, seat) => ({ name, level: saved.levels[seat] }));
  return { seats, ruleset: saved.ruleset, house_rules: saved.houseRules, starter: saved.starter };
}

export const startTable = () => start(tableBeingSet);

export function playAgain() {
  const { state, seats, starter } = saved.game;
  return start(() => ({ ...state, seats, starter }));
}

export const endGame = () => change(() => replaceGame(null));

/** Send a move, and give the change that follows from the reply. */
async function send(move, signal) {
  const before = saved.game;
  const isCall = ["dudo", "calza", ...ANSWERS].includes(move.action);
  const cups = isCall ? before.cups : undefined;
  const turn_id = move.turn_id ?? before.turn.id;
  const asked = { state: before.state, moves: [{ ...move, cups, turn_id }] };
  // No seat may see a call's cups in the panel unless the service accepts it.
  const told = { ...asked, ...audience(before.seats) };
  const result = await post("v1/games/play", told, signal, isCall ? NO_SEAT : undefined);
  if (!result.valid) {
    return () => Object.assign(session, { sent: null, refusal: result.violation.message });
  }

  return () => {
    const { state, turn, winner, events } = result;
    const [resolution] = result.resolutions;
    const latest = { resolution, cups, asked, events, language: language() };
    const game = { ...before, state, turn, winner, latest };
    const { log = { state: before.state, moves: [] }, ...unlogged } = before;
    const { action, seat, bid, reverse, show } = move;
    const cup_before = show && before.cups[seat];
    const made = { action, seat, bid, reverse, show, cups, cup_before };
    game.log = { ...log, moves: [...log.moves, made] };
    const logged = log.moves.length;
    const hasLeft = move.action === "forfeit";
    if (hasLeft || !before.seats[move.seat].level) {
      game.beforeLeaving = hasLeft ? { ...unlogged, earlier: undefined, logged } : undefined;
      game.isUntouched = undefined;
    }
    if (state.round !== before.state.round || !turn) {
      // So that a tap which was meant for the last round cannot bid in this one.
      session.isCovered = true;
      Object.assign(game, { cups: rollCups(state), opening: latest, latest: undefined });
      if (!resolution) api.dropSecrets();
    } else if (move.show) game.cups = afterShowing(before.cups, move.seat, turn);
    game.recap = before.reveal ?? before.recap;
    game.reveal = undefined;
    if (resolution) {
      api.releaseSecrets();
      game[session.isSkipping ? "recap" : "reveal"] = latest;
      const { history, palifico } = resolution;
      const ended = history ? [{ cups, history, palifico }] : [];
      game.earlier = [...(before.earlier ?? []), ...ended].slice(-EARLIER_ROUNDS);
    }
    saved.game = game;
    // The last person left may not be the one who is holding the phone.
    if (peopleLeft(before).length > 1) session.isCovered = true;
    const isPassedOn = peopleLeft(game).length > 1 && !game.seats[move.seat].level;
    game.rolledFor = move.show && isPassedOn ? move.seat : undefined;
    Object.assign(session, { peek: null, pick: null, sent: null });
  };
}

export function play(move) {
  if (isMoving()) return;
  Object.assign(session, { sent: move, peek: null, isRecapping: false });
  return step((signal) => send(move, signal));
}

export function leave(seat) {
  cancel();
  Object.assign(session, { sheet: null, peek: null });
  return play({ action: "forfeit", seat });
}

export function closeReveal() {
  if (session.isRecapping) return view({ isRecapping: false });
  change(() => {
    const { reveal, ...game } = saved.game;
    saved.game = { ...game, recap: reveal };
  });
}

/** Let the computer whose turn it is move. Any person's move, or a dialog, interrupts it. */
export function moveComputer() {
  const { state, turn, cups, seats, earlier } = saved.game;
  const { level } = seats[turn.seat];
  const question = { state, cup: cups[turn.seat], level, ...(level === "expert" && { earlier }) };
  const thinking = peopleLeft(saved.game).length ? THINKING_MS : THINKING_UNWATCHED_MS;
  const work = async (signal) => {
    const [{ move }] = await Promise.all([
      post("v1/games/suggest", question, signal, turn.seat),
      api.pause(session.isSkipping ? 0 : thinking, signal),
    ]);
    return send(move, signal);
  };
  return step(work, { yields: true });
}

/** Once no person is left, the computers play on with no pause and no reveal. */
export function skipToTheEnd() {
  cancel();
  session.isSkipping = true;
  change(() => {});
}
