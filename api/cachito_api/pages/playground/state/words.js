// The page's own words. A language is one <tag>.js in locales, and the server lists them in the page.
// What the rules say comes from the service, already in the player's language.

import { saved } from "./store.js";
import { WORDS } from "../../embed/shared/words.js";

const TAGS = document.documentElement.dataset.languages.split(" ");
const load = async (tag) => [tag, { ...WORDS[tag], ...(await import(`../locales/${tag}.js`)).default }];

export const LANGUAGES = Object.fromEntries(await Promise.all(TAGS.map(load)));

export function language() {
  const wanted = [
    saved.language,
    ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]),
  ];
  return wanted.find((tag) => TAGS.includes(tag)) ?? TAGS[0];
}

export function words() {
  return LANGUAGES[language()];
}

/** A level that is newer than this page goes by its code. */
export function levelName(level) {
  return words().levels[level] ?? level;
}
