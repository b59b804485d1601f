// What the page knows.

const KEY = "cachito.playground.v1";

function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

/** Survives a reload. Players keep games in it, so later releases must go on reading this shape. */
export const saved = {
  language: navigator.language.toLowerCase().startsWith("es") ? "es" : "en",
  names: ["", "", ""],
  ruleset: "cachito",
  houseRules: {},
  // { state, turn, winner } as the service gave them, the `cups`, and a `reveal` still on show.
  game: null,
  ...load(),
};

/** Lost on a reload, which therefore covers the cup again. */
export const session = {
  // The rulesets and the house rules on offer.
  catalogue: null,
  // While a player looks at their dice: { seat, odds, bid }.
  peek: null,
  refusal: null,
  // After a failed step: { error, retry }.
  trouble: null,
  busy: false,
};

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage may be off or full. The game still goes on until the page is closed.
  }
}
