// The page's own words. Refusals come from the service, already in the player's language.

import english from "./words.en.js";
import spanish from "./words.es.js";
import { saved } from "./store.js";

export const LANGUAGES = { en: english, es: spanish };

export function words() {
  return LANGUAGES[saved.language] ?? english;
}

export function nameOf(seat) {
  return saved.names[seat].trim() || words().player(seat + 1);
}

/** A ruleset, option or value that is newer than this page still gets a readable label. */
export function labelOf(key) {
  return words().labels[key] ?? String(key).replaceAll("_", " ");
}

/** Rounding must not make a chance look certain or impossible. */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
