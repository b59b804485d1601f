// Colours, dice and lifted cups. A page that draws dice of its own can adopt these too.

const colours = (values) =>
  Object.entries(values)
    .map(([name, value]) => `--${name}: var(--cachito-${name}, ${value});`)
    .join("");

const LIGHT = colours({
  card: "#fffaf0",
  ink: "#2b1c13",
  muted: "#6a5442",
  line: "#dcc8a8",
  edge: "#8d7660",
  accent: "#b8283a",
  "on-accent": "#fff",
  "accent-text": "#a51f30",
  "accent-wash": "#fde6e1",
  highlight: "#f5bd3c",
  "on-highlight": "#2b1c13",
  felt: "#12513f",
  "felt-deep": "#0b3a2d",
  "on-felt": "#fbf3e2",
  rim: "#6e3d1d",
  die: "#fffdf7",
  pip: "#2b1c13",
  focus: "#1558c0",
});
const DARK = colours({
  card: "#261e19",
  ink: "#f6ecdb",
  muted: "#c2ae98",
  line: "#44372d",
  accent: "#c43446",
  "accent-text": "#ffa39d",
  "accent-wash": "#421b1d",
  felt: "#104535",
  "felt-deep": "#082c22",
  focus: "#8fc0ff",
});

export const DICE_STYLES = new CSSStyleSheet();
DICE_STYLES.replaceSync(`
:root, :host { ${LIGHT} --display: "Iowan Old Style", "Palatino Linotype", Georgia, "Noto Serif", serif; }
@media (prefers-color-scheme: dark) { :root, :host { ${DARK} } }

.die { flex: none; width: var(--size, 44px); height: var(--size, 44px); border-radius: 22%; box-shadow: 0 2px 3px #0004; }
.die rect { fill: var(--die); stroke: #b9a78c; }
.die circle { fill: var(--pip); }
.face-1 circle { fill: var(--accent); }
.cup { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 8px; }
.tumbled .die:nth-child(odd) { rotate: -9deg; }
.tumbled .die:nth-child(even) { rotate: 12deg; translate: 0 6px; }
.shown { --size: 20px; gap: 2px; padding-block: 2px; }
.counted { outline: 3px solid var(--highlight); outline-offset: 1px; }
.uncounted { opacity: 0.45; scale: 0.86; }
.bid {
  --size: 30px;
  display: inline-flex; flex: none; align-items: center; gap: 6px;
  white-space: nowrap; font: 700 1.5rem system-ui, "Noto Sans", sans-serif;
}
.badge { padding: 1px 8px; border-radius: 10px; background: var(--highlight); color: var(--on-highlight); }

.felt {
  display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 6px 8px;
  border: 3px solid var(--rim); border-radius: 20px; box-shadow: inset 0 0 36px #0006;
  background: var(--felt); color: var(--on-felt); text-align: center;
}
.history ol { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 12px; font-size: 0.8125rem; }
.history li { display: flex; align-items: center; gap: 5px; }
.history .bid { --size: 20px; gap: 3px; font-size: 0.9rem; }
.history .shown { --size: 16px; flex: none; }
.tally { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
.tally p { display: grid; justify-items: center; padding: 2px 6px 6px; border-radius: 12px; background: var(--felt-deep); }
.tally small { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.lifted { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr)); gap: 8px 16px; padding: 4px; }
.lifted li { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 4px; text-align: start; }
.lifted .cup { --size: 26px; margin-left: auto; }
.outcome { font: 700 1.1rem/1.25 var(--display); }

@media (prefers-reduced-motion: no-preference) { .counted, .winner .die { animation: pop 0.5s; } }
@keyframes pop { 50% { scale: 1.2; } }
`);
