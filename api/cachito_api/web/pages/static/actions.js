// What players do. The page rolls the dice; everything else is the service's word.

import * as api from "./api.js";
import { cancel, change, step } from "./flow.js";
import { peopleLeft } from "./seats.js";
import { saved, session } from "./store.js";
import { language } from "./words.js";

export const FACES = [1, 2, 3, 4, 5, 6];
export const CALLS = ["dudo", "calza"];
export const FIRST_TABLE = { ruleset: "cachito", house_rules: {} };
const NO_SEAT = -1;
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

function rollCups(state) {
  return state.dice_counts.map((count) => Array.from({ length: count }, rollDie).sort());
}

function start(seats, { ruleset, house_rules }, starter = 0) {
  const table = { players: seats.length, ruleset, house_rules, starter, keep_record: true };
  return step(async (signal) => {
    const { state, turn } = await post("v1/games/start", table, signal);
    return () => {
      saved.game = { state, turn, seats, cups: rollCups(state) };
      Object.assign(session, { peek: null, pick: null, isCovered: false });
    };
  });
}

export function playComputers() {
  const seats = [null, "easy", "easy", "easy"].map((level) => ({ name: "", level }));
  return start(seats, FIRST_TABLE);
}

export function tableBeingSet() {
  const seats = saved.names.map((name, seat) => ({ name, level: saved.levels[seat] }));
  return { seats, ruleset: saved.ruleset, house_rules: saved.houseRules };
}

export const startTable = () => start(tableBeingSet().seats, tableBeingSet(), saved.starter);

export const playAgain = () => start(saved.game.seats, saved.game.state);

export function endGame() {
  cancel();
  api.dropSecrets();
  Object.assign(session, { peek: null, pick: null, sheet: null, trouble: null });
  change(() => (saved.game = null));
}

/** Send a move, and give the change that follows from the reply. */
async function send(move, signal) {
  const before = saved.game;
  const isCall = CALLS.includes(move.action);
  const cups = isCall ? before.cups : undefined;
  const asked = { state: before.state, moves: [{ ...move, cups, round: before.state.round }] };
  // No seat may see a call's cups in the panel unless the service accepts it.
  const result = await post("v1/games/play", asked, signal, isCall ? NO_SEAT : undefined);
  if (!result.valid) return () => (session.refusal = result.violation.message);

  return () => {
    const {
      state,
      turn,
      winner,
      resolutions: [resolution],
    } = result;
    const isNewRound = state.round !== before.state.round || !turn;
    if (resolution) api.releaseSecrets();
    else if (isNewRound) api.dropSecrets();
    saved.game = {
      ...before,
      state,
      turn,
      winner,
      cups: isNewRound ? rollCups(state) : before.cups,
      reveal: resolution && { resolution, cups, asked, language: language() },
    };
    Object.assign(session, { peek: null, pick: null });
  };
}

export const play = (move) => step((signal) => send(move, signal));

export function leave(seat) {
  cancel();
  Object.assign(session, { sheet: null, peek: null });
  return play({ action: "forfeit", seat });
}

export function closeReveal() {
  change(() => {
    const { reveal, ...game } = saved.game;
    saved.game = { ...game, recap: reveal };
  });
}

/** Let the computer whose turn it is move. Any person's move, or a dialog, interrupts it. */
export function moveComputer() {
  const { state, turn, cups, seats } = saved.game;
  const question = { state, cup: cups[turn.seat], level: seats[turn.seat].level };
  const thinking = peopleLeft(saved.game).length ? THINKING_MS : THINKING_UNWATCHED_MS;
  const work = async (signal) => {
    const [{ move }] = await Promise.all([
      post("v1/games/suggest", question, signal, turn.seat),
      api.pause(thinking, signal),
    ]);
    return send(move, signal);
  };
  return step(work, { yields: true });
}
