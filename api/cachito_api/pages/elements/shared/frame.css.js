// The frame: a bar, the felt, and a dock that is under them, or beside them on a wide screen.

export const FRAME_STYLES = `
:host { display: block; position: relative; width: 100%; min-width: 0; height: calc(100dvh - 16px); }
:host([hidden]), [hidden] { display: none !important; }
/* A width of its own, for a parent that takes its width from its content. */
:host::before { content: ""; display: block; width: 30rem; max-width: 100%; }
* { box-sizing: border-box; }
h2, h3, p, ul, ol, fieldset { min-width: 0; margin: 0; padding: 0; border: 0; list-style: none; }
h2 { font-size: 1.0625rem; line-height: 1.2; }
small { font-size: 0.8125rem; }
:focus-visible, .faces label:has(:focus-visible) { outline: 3px solid var(--_focus); outline-offset: -2px; }
h2:focus-visible, .felt:focus-visible { outline: none; }
.unseen { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.row { display: flex; flex: none; align-items: center; gap: 6px; }
.scrolls { overflow: hidden auto; scrollbar-width: thin; }
.scrolls[data-more] { box-shadow: inset 0 -2px var(--_edge); mask: linear-gradient(#000 calc(100% - 18px), #0004); }

.box { position: absolute; inset: 0; container-type: size; }
.frame {
  position: relative; display: grid; grid-template: "bar" auto "felt" minmax(0, 1fr) "dock" auto / minmax(0, 1fr);
  max-width: 36rem; height: 100%; margin: auto; overflow: hidden; border-radius: 14px;
  background: var(--_card); color: var(--_ink); font: 1rem/1.25 system-ui, Roboto, "Noto Sans", sans-serif;
  text-align: start; overflow-wrap: anywhere; -webkit-tap-highlight-color: transparent;
}
.frame.wide { grid-template: "bar dock" auto "felt dock" minmax(0, 1fr) / minmax(0, 1fr) clamp(244px, 40%, 24rem); max-width: 72rem; }
.frame.empty { background: none; color: inherit; }
.bar { grid-area: bar; display: flex; align-items: center; min-height: 40px; padding-left: 12px; }
.facts { display: flex; flex: 1; flex-wrap: wrap; align-items: center; gap: 0 5px; color: var(--_muted); font-size: 0.875rem; }
.facts strong { color: var(--_ink); }
.facts span { --_size: 17px; display: flex; align-items: center; gap: 4px; }
.facts span::before { content: "·"; }
.dock { grid-area: dock; display: flex; flex-direction: column; gap: 6px; min-height: 0; max-height: 62cqh; padding: 6px 10px 10px; }
.tall .dock { gap: 9px; padding: 8px 12px 12px; }
.wide .dock { justify-content: safe center; max-height: none; padding: 6px 8px 6px 2px; }
.notes { display: grid; flex: 0 1 auto; gap: 3px; align-content: start; }
.notes:empty, .trail:empty, .choices:empty, .tags:empty { display: none; }
.notes small { color: var(--_muted); line-height: 1.2; }
.trail { display: flex; flex: none; gap: 5px; color: var(--_muted); font-size: 0.8125rem; }
.trail li { min-width: 0; }
.trail li, .trail button { display: flex; align-items: center; gap: 4px; border-radius: 9px; white-space: nowrap; }
.trail bdi { max-width: 9em; overflow: hidden; text-overflow: ellipsis; }
.trail strong { display: flex; color: var(--_ink); }
.trail .shown { --_size: 14px; flex: none; padding-left: 5px; border-left: 1px solid var(--_edge); }

button {
  min-width: 44px; min-height: 44px; padding: 2px 8px; border: 0; border-radius: 13px;
  background: var(--_line); color: inherit; font: inherit; font-weight: 700;
  overflow-wrap: normal; cursor: pointer; touch-action: manipulation; user-select: none;
}
.tall .dock button:not(.chip) { min-height: 50px; }
button:active { translate: 0 1px; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.primary { flex: none; background: var(--_accent); color: var(--_on-accent); font-size: 1.125rem; line-height: 1.1; box-shadow: inset 0 -3px #0003; }
.row .primary { flex: 1; min-width: 0; }
.step { flex: none; width: 48px; padding: 0; font-size: 1.5rem; font-weight: 400; }
.menu-button { margin-block: 0 -4px; background: none; color: var(--_muted); }

@media (forced-colors: active) {
  button, .seat[aria-current] .plate, .bubble { border: 1px solid; }
  .pips i:not(.gone) { background: CanvasText; }
  .lit, .counted, .faces label:has(:checked) { outline: 2px solid Highlight; }
}
`;
