// The screen fills its element. The felt scrolls, so the controls never cover anything.

export const SCREEN_STYLES = new CSSStyleSheet();
SCREEN_STYLES.replaceSync(`
:host { display: block; height: calc(100dvh - 16px); container-type: size; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
h2, p, ul, ol, fieldset { min-width: 0; margin: 0; padding: 0; border: 0; list-style: none; }
h2 { font: 700 1.15rem/1.2 var(--display); outline: none; }
small { font-size: 0.75rem; }
:focus-visible, .faces label:has(:focus-visible) { outline: 3px solid var(--focus); outline-offset: -1px; }
h2:focus-visible { outline: none; }
.unseen { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.row { display: flex; align-items: center; justify-content: space-between; gap: 6px; }
.centred { justify-content: center; }

.frame {
  display: flex; flex-direction: column; gap: 4px; max-width: 30rem; height: 100%; margin: auto;
  color: var(--ink); font: 1rem/1.3 system-ui, "Noto Sans", sans-serif; overflow-wrap: anywhere;
}
.felt { flex: 1; min-height: 58px; overflow-y: auto; align-content: start; }
.felt.winner { align-content: safe center; gap: 12px; }
.felt h2 { font-size: 1.25rem; }
.winner h2 { color: var(--highlight); font-size: clamp(1.15rem, 4cqh, 1.8rem); }
.dock, .seen, .controls, .choices { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
.dock {
  flex: 0 1 auto; padding: 6px 8px; overflow-y: auto; align-content: start;
  border: 1px solid var(--line); border-radius: 16px; background: var(--card); text-align: center;
}
.choices:empty, .opening:empty { display: none; }
.title { text-align: start; }
.waiting h2 { font: 500 0.95rem/1.25 system-ui, "Noto Sans", sans-serif; }
.aside { max-height: 20cqh; overflow-y: auto; }
.answer { padding: 4px 8px; border-radius: 10px; background: var(--accent-wash); font-size: 0.875rem; text-align: start; white-space: pre-line; }
.note { color: var(--muted); line-height: 1.2; }

.seats { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; }
.seats li {
  display: grid; align-content: start; min-width: 3.6rem; max-width: 48%; padding: 2px 6px;
  border-radius: 10px; background: var(--felt-deep); font-size: 0.8125rem; line-height: 1.25;
}
.seats strong, .standing > span:first-child, .also > span:first-child {
  min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
}
.seats .mine { box-shadow: inset 0 0 0 1px var(--on-felt); }
.seats [aria-current] { background: var(--highlight); color: var(--on-highlight); }
.seats .out strong { font-weight: 400; }
.facts, .also { font-size: 0.8125rem; }
#wild { --size: 16px; display: inline-block; }
#wild .die { margin-left: 4px; vertical-align: -3px; }
.standing, .also { display: flex; align-items: center; justify-content: center; gap: 0 10px; }
.standing { font: 1.1rem var(--display); }
.standing.opening { font-size: 0.9rem; }
#just-shown { flex-wrap: wrap; }
.palifico { justify-self: center; }
#standings { display: grid; justify-self: center; gap: 6px; font-size: 1.1rem; text-align: start; }
#standings li { display: flex; gap: 10px; }
#standings strong { flex: none; }

button {
  min-width: 44px; min-height: 44px; padding: 2px 6px; border: 0; border-radius: 14px;
  background: none; color: inherit; font: inherit; font-weight: 600;
  overflow-wrap: normal; cursor: pointer; touch-action: manipulation;
}
button:active { translate: 0 1px; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.choices:disabled .moves { filter: grayscale(1); transition: filter 0.2s 0.2s; }
.link { color: var(--highlight); font-size: 0.8125rem; }
.primary, .call { min-height: 48px; box-shadow: inset 0 -3px #0003; }
.primary { background: var(--accent); color: var(--on-accent); font-size: 1.05rem; }
.primary .bid { --size: 22px; gap: 4px; font-size: 1.05rem; }
.moves { display: flex; flex-wrap: wrap; gap: 4px; }
.moves > * { flex: 1 1 auto; }
.call { display: grid; align-content: center; background: var(--highlight); color: var(--on-highlight); font: 700 1.05rem/1.15 var(--display); }
.call small { font: 500 0.7rem system-ui, "Noto Sans", sans-serif; }
.calza, .double, .paso { background: var(--felt); color: var(--on-felt); }
.concede { border: 1px solid var(--edge); background: none; color: inherit; box-shadow: none; }
.round { flex: none; width: 44px; border: 1px solid var(--edge); border-radius: 50%; font-size: 1.4rem; font-weight: 400; }
.switch { display: flex; flex: none; align-items: center; justify-content: center; gap: 4px; min-width: 44px; min-height: 44px; font-size: 0.875rem; }
.switch input { flex: none; width: 22px; height: 22px; margin: 0; accent-color: var(--accent); }

.own { --size: 34px; gap: 0 8px; min-height: 44px; padding: 0 4px; border-radius: 12px; background: var(--felt); }
.own:has(.to-show) { gap: 0 4px; }
.own:has(> :nth-child(7)) { --size: 24px; gap: 0 2px; }
.to-show { padding: 0; line-height: 0; }
.to-show[aria-pressed="true"] .die { outline: 3px solid var(--highlight); translate: 0 -2px; }
.faces { --size: 32px; display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); }
.faces label {
  position: relative; display: grid; justify-items: center; gap: 1px; padding-top: 3px;
  border: 2px solid transparent; border-radius: 12px; color: var(--muted); white-space: nowrap;
}
.faces small { font-size: 0.7rem; }
.faces label:has(:checked) { border-color: var(--accent); background: var(--accent-wash); color: var(--ink); }
.faces input { position: absolute; inset: 0; z-index: 1; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
.faces .closed .die { opacity: 0.35; }
.chosen { display: grid; flex: 1; justify-items: center; line-height: 1.1; }

/* A phone on its side has room across, and none down. The bid and the cup go under the felt. */
@container (min-width: 500px) and (max-height: 460px) {
  .frame { flex-direction: row; max-width: 52rem; }
  .felt { flex: 1 1 0; }
  .dock { flex: 1.1 1 0; align-content: safe end; }
  .reveal + .dock, .winner + .dock { flex-grow: 0.6; }
  .aside { max-height: calc(100cqh - 76px); }
  .answer { max-height: 20cqh; }
  .frame:has(.turn) { display: grid; grid-template: minmax(48px, 1fr) auto / minmax(0, 1fr) minmax(0, 1.1fr); }
  .turn + .dock { display: contents; }
  .turn { grid-area: 1 / 1; }
  .turn .seats li { min-width: 0; max-width: max(3.4rem, 23%); padding-inline: 3px; }
  .turn .seats small { font-size: 0.7rem; }
  .own:has(.to-show) { gap: 0; padding: 0; }
  .turn + .dock .seen { grid-area: 2 / 1; }
  .turn + .dock :is(.seen, .controls) { padding: 4px 8px; border: 1px solid var(--line); border-radius: 16px; background: var(--card); text-align: center; }
  .turn + .dock .controls { grid-area: 1 / 2 / 3; overflow-y: auto; align-content: safe end; }
}

@media (forced-colors: active) {
  button, .seats [aria-current] { border: 1px solid; }
  .faces label:not(:has(:checked)) { border-color: Canvas; }
}
`);
