// The screen's own words. Those of the game come with each view.

import en from "./words/en.js";
import es from "./words/es.js";
import fr from "./words/fr.js";
import zh from "./words/zh.js";

export const WORDS = { en, es, fr, zh };

/** Rounding must not make a chance look certain or impossible. */
export function percent(chance, language) {
  const { format } = new Intl.NumberFormat(language, { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${format(0.01)}`;
  if (chance > 0.99 && chance < 1) return `>${format(0.99)}`;
  return format(chance);
}

/** How to name things at the table of this view or review. `more` has further words, by language. */
export function wordsFor({ language: tag, terms = {}, seats = [] }, more = {}) {
  const language = Object.hasOwn(WORDS, tag) ? tag : "en";
  const words = { ...WORDS[language], ...more[language] };
  return {
    ...words,
    language,
    seats,
    term: (code) => terms[code] ?? code,
    face: (face) => terms.faces?.[face - 1] ?? String(face),
    nameOf: (seat) => seats[seat]?.name ?? words.player(seat + 1),
    level: (level) => words.levels[level] ?? level,
    percent: (chance) => percent(chance, language),
  };
}
