// Colours, and dice. The names that start with _ are private, and so clash with none of an app's.

// Black or white, whichever has the more contrast with a colour.
const IS_DARK = "clamp(0, (0.179 - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 9999, 1)";
const inkOn = (colour) => `color(from var(--_${colour}) srgb-linear ${IS_DARK} ${IS_DARK} ${IS_DARK})`;
const mix = (one, share, other) => `color-mix(in srgb, var(--_${one}) ${share}%, var(--_${other}))`;

const colours = (values) =>
  Object.entries(values)
    .map(([name, value]) => `--_${name}: var(--cachito-${name}, ${value});`)
    .join("");

const USUAL = colours({
  felt: "#17654a",
  "felt-deep": "color-mix(in srgb, var(--_felt) 34%, #000)",
  "on-felt": "#fff",
  rim: "#5d3820",
  cup: "#96592d",
  die: "#fffdf6",
  pip: "#241b15",
  card: "#1b1511",
  ink: "#fff",
  muted: mix("ink", 78, "card"),
  line: mix("ink", 9, "card"),
  edge: mix("ink", 45, "card"),
  accent: "#f4c04e",
  "on-accent": "#000",
  "accent-text": mix("accent", 45, "ink"),
  "accent-wash": mix("accent", 20, "card"),
  highlight: "var(--_accent)",
  "on-highlight": "var(--_on-accent)",
  call: "#c42b3c",
  "on-call": "#fff",
  focus: "#8fc0ff",
});
const READABLE = colours({
  "on-felt": inkOn("felt"),
  ink: inkOn("card"),
  "on-accent": inkOn("accent"),
  "on-highlight": inkOn("highlight"),
  "on-call": inkOn("call"),
});

export const THEME = `
:root, :host { ${USUAL} --_on-felt-deep: #fff; }
@supports (color: color(from red srgb-linear ${IS_DARK} g b)) {
  :root, :host { ${READABLE} --_on-felt-deep: ${inkOn("felt-deep")}; }
}

.dice { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: calc(var(--_size, 44px) / 6); }
.die { flex: none; width: var(--_size, 44px); height: var(--_size, 44px); border-radius: 23%; }
.dice .die { box-shadow: 0 2px 3px #0007; }
.die rect { fill: var(--_die); }
.die .side { fill: color-mix(in srgb, var(--_die) 72%, #5a4420); }
.die circle { fill: var(--_pip); }
.face-1 circle { fill: var(--_call); }
.tumbled .die:nth-child(odd) { rotate: -9deg; }
.tumbled .die:nth-child(even) { rotate: 12deg; translate: 0 6px; }
.bid { --_size: 1.2em; display: inline-flex; align-items: center; gap: 0.18em; white-space: nowrap; font-weight: 700; }
.bid i { font: 400 0.75em/1 system-ui, sans-serif; }
.bid small { font-size: max(0.4em, 11px); }
`;
