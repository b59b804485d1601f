// The felt. Its seats are a ring of cups where there is room, and a grid where there is not.

const HUES = ["#a5e3a0", "#d1b3ff", "#8ecbff", "#ffab91", "#ffe08a", "#f7a8d3"];

export const FELT_STYLES = `
.felt {
  grid-area: felt; margin: 0 6px; border: 4px solid var(--_rim); border-radius: 22px; container-type: size;
  background: var(--_felt); color: var(--_on-felt); text-align: center;
  box-shadow: inset 0 0 0 1px #0008, inset 0 4px 44px #0007, 0 0 0 1px color-mix(in srgb, var(--_rim) 75%, #fff);
}
.wide .felt { margin-bottom: 6px; }
.ring .felt { border-width: 5px; border-radius: 44px; }
.ring.tall .felt { border-width: 7px; border-radius: 110px; }
.cloth { height: 100%; }

.seat { position: relative; display: grid; min-width: 0; font-size: 0.875rem; }
.plate { grid-area: plate; display: flex; align-items: center; gap: 5px; min-width: 0; font-weight: 600; line-height: 1.1; }
.name { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; text-align: start; }
.avatar { display: grid; flex: none; place-items: center; width: 24px; height: 24px; overflow: hidden; border-radius: 50%; color: #1b1511; }
.avatar ::slotted(*) { width: 100%; height: 100%; object-fit: cover; }
${HUES.map((hue, at) => `.hue-${at} { background: ${hue}; }`).join("")}
.away .avatar, .away .cup, .out .avatar { opacity: 0.45; }
.out .name { font-weight: 400; text-decoration: line-through; }
.held { grid-area: held; display: flex; flex-wrap: wrap; align-items: center; gap: 1px 4px; line-height: 1.1; }
.held small { font-size: 0.6875rem; }
.time { font-weight: 700; font-variant-numeric: tabular-nums; }
.pips { display: flex; align-items: center; gap: 0.25em; font-size: 0.75rem; font-weight: 700; }
.pips i { width: 0.8em; height: 0.8em; border-radius: 25%; background: currentColor; }
.pips .gone { background: none; box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 40%, transparent); }
.lives i { border-radius: 0; scale: 1.25; clip-path: polygon(50% 26%, 64% 8%, 86% 8%, 100% 30%, 94% 52%, 50% 98%, 6% 52%, 0 30%, 14% 8%, 36% 8%); }
.lives .gone { background: currentColor; opacity: 0.25; }
.place { grid-area: place; display: flex; align-items: end; justify-content: center; }
.said { display: flex; gap: 3px; }
.said:empty, .place:empty { display: none; }
.bubble, .change, .tag { display: flex; align-items: center; border-radius: 10px; font-weight: 700; white-space: nowrap; }
.change, .tag, .ring .bubble.calling { padding: 1px 6px; background: var(--_call); color: var(--_on-call); }
.change.gain, .tag { background: var(--_highlight); color: var(--_on-highlight); }
.cup { flex: none; fill: var(--_cup); overflow: visible; }
.cup .shade { fill: #0000004d; }
.cup .shine { fill: #ffe0b033; }
.cup .stitch { fill: none; stroke: #f0d3a0; stroke-width: 1.5; stroke-dasharray: 4 3; }
.dice :is(.lit, .counted) { box-shadow: 0 0 0 max(1.5px, var(--_size) / 14) var(--_highlight), 0 0 10px var(--_highlight); }
.uncounted { opacity: 0.4; }

.middle { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 3px; min-width: 0; }
.caption { max-width: 100%; max-height: 2.5em; overflow: hidden; font-size: 0.875rem; line-height: 1.2; }
.caption .bid { vertical-align: bottom; }
.opening { font-size: 1.0625rem; font-weight: 600; }
.standing { display: flex; font-size: clamp(26px, min(11cqh, 14cqw), 56px); line-height: 1; }
.standing .bid { --_size: 1em; flex-wrap: wrap; justify-content: center; row-gap: 0; }
.standing i { font-size: 0.55em; }
.standing .die { box-shadow: 0 2px 4px #0007; }
.total {
  flex: none; display: grid; align-content: end; min-width: 1.4em; height: 1em; padding: 0 0.15em; overflow: hidden;
  border-radius: 0.3em;
  background: var(--_highlight); color: var(--_on-highlight); font: 700 clamp(26px, 11cqh, 60px) / 1 system-ui, Roboto, sans-serif;
}
.total span::before { content: attr(data-run); white-space: pre; }
.tags { display: flex; flex-wrap: wrap; justify-content: center; gap: 3px; }
.tag { font-size: 0.75rem; white-space: normal; }
.own { --_size: clamp(28px, min(12cqw, 12cqh), 48px); flex: none; padding: 4px 0; }
.own:has(> :nth-child(7)) { --_size: clamp(20px, 7.6cqw, 34px); }
.tall .own > :nth-child(3n + 1):not(.open) { rotate: -5deg; }
.tall .own > :nth-child(3n) { rotate: 4deg; }
.open { padding: 3px 5px; border-radius: 10px; background: var(--_felt-deep); }

/* The ring. A seat takes two rows, so that those at the sides start halfway down the top one. */
.ring .cloth {
  --_first: 2; --_rows: 3; --_cup-size: clamp(30px, 13cqh, 76px);
  display: grid; grid-template: repeat(var(--_rows), 1fr) minmax(min-content, 1.5fr) auto auto / repeat(3, minmax(0, 1fr));
  padding: 2cqh 1.5cqw;
}
.ring :is(.rivals-2, .rivals-4, .rivals-6) .cloth { --_first: 1; padding-top: 5cqh; }
.ring :is(.rivals-1, .rivals-2) .cloth { --_rows: 2; }
.ring .rivals-4 .cloth { --_rows: 4; --_cup-size: clamp(30px, 12cqh, 64px); }
.ring .rivals-5 .cloth { --_rows: 5; --_cup-size: clamp(30px, 11cqh, 64px); }
.ring .rivals-6 .cloth { --_rows: 6; --_cup-size: clamp(30px, 9cqh, 56px); }
.ring .rivals-7 .cloth { --_rows: 7; --_cup-size: clamp(30px, 8.5cqh, 56px); }
.ring .seats { display: contents; }
.ring .seat { grid-template: "place" "plate" "held" / minmax(0, 1fr); gap: 2px; place-content: center; justify-items: center; }
.ring .top { grid-area: 1 / 2 / span 2; }
.ring .rivals-1 .top { grid-column: 1 / -1; }
.ring .left { grid-column: 1; }
.ring .right { grid-column: 3; }
${[0, 1, 2].map((row) => `.ring .row-${row} { grid-row: calc(var(--_first) + ${2 * row}) / span 2; }`).join("")}
.ring .middle { grid-area: -4 / 1 / -3 / -1; }
.ring:is(.short, .crowded) .cloth { grid-template-rows: repeat(var(--_rows), 1fr) auto auto auto; }
.ring.short .rivals-3 .cloth { grid-template-rows: 1fr 1fr 1fr 0.8fr auto auto; }
.ring.short :is(.rivals-1, .rivals-2) .cloth { grid-template-rows: 1fr 1fr 1.8fr auto auto; }
.ring.short .rivals-3 .middle, .ring.crowded .middle { grid-area: 3 / 2 / -3; }
.ring.crowded .standing, .ring.short .rivals-3 .standing { font-size: clamp(26px, min(11cqh, 11cqw), 56px); }
.ring .own { grid-area: -3 / 1 / -2 / -1; }
.ring .bottom { grid-area: -2 / 1 / -1 / -1; display: flex; align-items: center; gap: 6px; padding: 2px 8cqw 0; }
.ring .bottom .place { order: -1; flex: none; }
.ring .bottom .held { flex: none; }
.ring .plate { max-width: 100%; padding: 2px 9px 2px 2px; border-radius: 15px; background: var(--_felt-deep); color: var(--_on-felt-deep); }
.ring:is(.short, .crowded) .seat { font-size: 0.8125rem; }
.ring:is(.short, .crowded) .avatar { width: 18px; height: 18px; font-size: 0.6875rem; }
.ring [aria-current] .plate { background: var(--_highlight); color: var(--_on-highlight); box-shadow: 0 0 16px var(--_highlight); }
.ring .held { justify-content: center; }
.ring .place { --_size: clamp(14px, 5.2cqw, 28px); position: relative; }
.ring .cup { width: var(--_cup-size); height: var(--_cup-size); }
.ring .bottom .cup { width: calc(var(--_cup-size) * 0.8); height: calc(var(--_cup-size) * 0.8); }
.ring .place .shown { --_size: clamp(13px, 4.2cqw, 22px); padding: 3px; border-radius: 7px; background: var(--_felt-deep); }
.ring .lifted .cup { position: absolute; z-index: 1; opacity: 0; pointer-events: none; }
.ring .lifted .place { margin-bottom: 3px; }
.ring .bubble { padding: 2px 6px; background: #d9e0da; color: #1b1511; box-shadow: 0 2px 6px #0006; }
.bubble .die { box-shadow: 0 0 0 1px #0005; }
.ring .seat:not(.bottom, .has-dice) .said { grid-area: place; position: absolute; top: -7px; left: calc(50% + 7px); z-index: 1; }
.ring .seat.right:not(.has-dice) .said { left: auto; right: calc(50% + 7px); }
.ring .seat:not(.bottom, .has-dice) .bubble { border-bottom-left-radius: 2px; }
.ring .seat.right:not(.has-dice) .bubble { border-radius: 10px 10px 2px; }
.ring .has-dice:not(.bottom) { grid-template-areas: "said" "place" "plate" "held"; }
.ring .has-dice .said { grid-area: said; margin-bottom: 2px; }

/* The grid. */
.grid .cloth { display: flex; flex-direction: column; gap: 2px; padding: 4px; }
.grid .seats { display: grid; flex: 0 1 auto; grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 32%), 1fr)); grid-auto-rows: max-content; gap: 3px; min-height: 34px; }
.grid .rivals-3 .seats { grid-template-columns: 1fr 1fr; }
.grid .seat {
  grid-template: "plate plate" auto "held said" auto "place place" auto / auto auto; align-content: start; align-items: center;
  padding: 2px 5px; border-radius: 9px; background: var(--_felt-deep); color: var(--_on-felt-deep); font-size: 0.75rem;
}
.grid.tall .seat { padding: 6px 7px; gap: 3px 0; font-size: 0.875rem; }
.grid .mine { box-shadow: inset 0 0 0 1px var(--_edge); }
.grid .seat[aria-current] { background: var(--_highlight); color: var(--_on-highlight); }
.grid .avatar { width: 16px; height: 16px; font-size: 0.625rem; }
.grid.short .avatar { width: auto; max-width: 16px; height: auto; max-height: 16px; background: none; }
.grid.short .avatar slot > span, .grid .cup { display: none; }
.grid.short .plate { gap: 0; }
.grid .held { min-height: 14px; }
.grid .pips { gap: 0.15em; }
.grid .pips i { width: 6px; height: 6px; }
.grid .said { grid-area: said; flex-wrap: wrap; justify-content: end; gap: 0 2px; }
.grid .said .bid { gap: 1px; }
.grid .lifted .claim { display: none; }
.grid .change { padding: 0 3px; }
.grid .place .dice { --_size: clamp(11px, 4.2cqw, 20px); gap: 2px; padding-block: 2px; font-size: 0.625rem; }
.grid .place .shown { --_size: 12px; flex: 1; justify-content: start; margin-top: 1px; border-top: 1px solid var(--_edge); }
.grid .middle { flex: 1 0 auto; }
.grid.short .middle { flex-flow: row wrap; align-content: center; gap: 0 8px; }
.grid.short .caption { max-width: 45%; }
`;
