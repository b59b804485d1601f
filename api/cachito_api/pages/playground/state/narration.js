// The service's own words for what has happened.

import { ask, explanation } from "./questions.js";
import { audience } from "./seats.js";
import { shownGame } from "./store.js";
import { language } from "./words.js";

// Shown only until the table's own words arrive.
const CODES = { dudo: "dudo", calza: "calza", paso: "paso", zhai: "zhai", palifico: "palifico" };
Object.assign(CODES, { double: "double", accept: "accept", concede: "concede" });

export function terms() {
  return explanation(shownGame().state, { orLast: true })?.terms ?? CODES;
}

/**
 * The events in a reply that was kept, or those of some `kinds`. It is asked for again if the
 * language has changed, or if an earlier release kept it without them.
 */
export function eventsIn(told, ...kinds) {
  let events = told?.events;
  if (told?.asked && (!events || told.language !== language())) {
    const path = told.asked.moves ? "v1/games/play" : "v1/games/start";
    const name = `events ${told.asked.state?.round} ${told.asked.moves?.[0].action}`;
    events = ask(name, path, { ...told.asked, ...audience(shownGame().seats) })?.events ?? events;
  }
  return (events ?? []).filter(({ kind }) => !kinds.length || kinds.includes(kind));
}

export function textOf(told, ...kinds) {
  return eventsIn(told, ...kinds)
    .map(({ text }) => text)
    .join(" ");
}
