// What the page knows.

import { migrate } from "./migrate.js";

const KEY = "cachito.playground.v1";

/**
 * Survives a reload, and is shared by tabs. Players keep games in it, so later releases must go on
 * reading every shape that it has had.
 */
export const saved = {};

const FRESH = {
  language: null,
  // The table being set. A seat's level is null for a person.
  names: ["", "", ""],
  levels: [],
  starter: 0,
  ruleset: "cachito",
  houseRules: {},
  // Those of each other ruleset, as they were left.
  otherHouseRules: {},
  // { state, turn, winner } as the service gave them, the `seats` and their `cups`, the `reveal`
  // if it is still on show, and otherwise the `recap` of the last round. Also its first `starter`,
  // the replies that told of the round's `opening` and its `latest` move, and the `earlier` rounds.
  // It `isUntouched` until someone moves, leaves or sees a cup. From a forfeit to a person's next move
  // it has the game as it was `beforeLeaving`. Its `log` is
  // { state, moves }, for a review. After a show, `rolledFor` is the seat that has new dice to see.
  game: null,
  // The games that were put away, latest first: each that can go on, and the last to be finished.
  putAway: [],
};

/** Lost on a reload, which therefore covers the cup again. */
export const session = {
  isSettingUp: false,
  // The seat that has looked under its cup, and whether a lone player has covered theirs.
  peek: null,
  isCovered: true,
  // Whether Back has led from the game to the first screen, and a finished game that is on show.
  isAwayFromGame: false,
  lookingAt: null,
  // The bid being picked, as a move.
  pick: null,
  // A person's move that is on its way, or that failed.
  sent: null,
  isSkipping: false,
  // Whether the last round's reveal has been opened again.
  isRecapping: false,
  // The name of the dialog that is open.
  sheet: null,
  // The seat whose review is open.
  reviewed: null,
  refusal: null,
  // After a failed step: { error, retry }.
  trouble: null,
  isSlow: false,
  cannotSave: false,
  // The listing in the API panel that was last copied.
  copied: null,
  // The players taken off the table being set, latest last: { seat, name, level }.
  removed: [],
  // The games that were discarded, latest last, each with where it was in `putAway`: { game, at }.
  discarded: [],
};

export function shownGame() {
  return session.lookingAt ?? (session.isAwayFromGame ? null : saved.game);
}

let lastSeen;

function storedText() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Take on what is stored, and say whether another tab had changed it. */
export function follow() {
  const text = storedText();
  if (text === lastSeen) return false;
  lastSeen = text;
  Object.assign(saved, migrate(text, structuredClone(FRESH)));
  return true;
}

export function save() {
  const text = JSON.stringify(saved);
  if (text === lastSeen) return;
  try {
    localStorage.setItem(KEY, text);
    lastSeen = text;
    session.cannotSave = false;
  } catch {
    session.cannotSave = true;
  }
}

follow();
