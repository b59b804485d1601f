// The controls, the menu and the standings.

export const TABLE_STYLES = `
.title { min-height: 24px; }
.title h2, .title ::slotted(*), .next { flex: 1; min-width: 0; }
.title ::slotted(*) { max-height: 22cqh; overflow: hidden auto; }
.clock { flex: none; color: var(--_accent-text); font-weight: 700; font-variant-numeric: tabular-nums; }
.clock.hurry { padding: 0 6px; border-radius: 8px; background: var(--_call); color: var(--_on-call); }
progress { flex: none; width: 100%; height: 4px; margin-top: -3px; appearance: none; border: 0; border-radius: 2px; overflow: hidden; background: var(--_line); color: var(--_accent); }
progress.hurry { color: var(--_call); }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: currentColor; }
progress::-moz-progress-bar { background: currentColor; }
.notes { min-height: min-content; max-height: 14cqh; }
.short.turn .notes { min-height: 16px; max-height: 34px; }
.wide.turn .notes, .watching .notes { min-height: 16px; max-height: 26cqh; }
.reveal .story { min-height: 44px; max-height: 27cqh; }
.wide .story { max-height: none; }
.answer { padding: 1px 8px; border-left: 3px solid var(--_accent); background: var(--_accent-wash); font-size: 0.8125rem; line-height: 1.2; white-space: pre-line; }
.outcome { color: var(--_accent-text); font-weight: 700; }
.next { color: var(--_muted); font-size: 0.875rem; }
.next.yours { color: var(--_ink); font-size: 1rem; font-weight: 700; }
.dock > .trail { min-height: 26px; }
.trail li { padding: 4px 7px; background: var(--_line); }
.wide .trail, .history { flex-wrap: wrap; }
.children { flex: 0 1 auto; max-height: 26cqh; margin-top: -6px; }
.children slot { display: grid; grid-template-columns: minmax(0, 1fr); }
.children ::slotted(*) { margin-top: 6px; }
.turn .children { max-height: 12cqh; }
.winner .children, .wide:not(.turn) .children { max-height: 50cqh; }
.empty .dock, .empty .children { max-height: 100cqh; }

.choices { display: grid; flex: none; grid-template-columns: minmax(0, 1fr); gap: inherit; }
.choices:disabled { filter: grayscale(1); transition: filter 0.2s 0.2s; }
.faces { --_size: 26px; display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 3px; }
.tall .faces { --_size: 32px; }
.faces label { position: relative; display: grid; justify-items: center; gap: 1px; padding: 5px 0 2px; border-radius: 11px; background: var(--_line); color: var(--_muted); line-height: 1.1; }
.faces small { font-size: 0.75rem; }
.faces label:has(:checked) { background: var(--_accent-wash); box-shadow: inset 0 0 0 2px var(--_accent); color: var(--_ink); font-weight: 700; }
.faces input { position: absolute; inset: 0 -1.5px; z-index: 1; width: calc(100% + 3px); height: 100%; margin: 0; opacity: 0; cursor: pointer; touch-action: manipulation; }
.faces .closed .die { opacity: 0.3; }
#bid, .call { display: grid; place-content: center; }
#bid > span { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 5px; }
#bid > small, .call small { font-size: 0.6875rem; font-weight: 500; }
.calls { align-items: stretch; gap: 4px; }
.wide .calls { flex-wrap: wrap; }
.wide .calls:has(> :nth-child(4)) .call { flex: 1 1 40%; }
.wide.short #bid { font-size: 1rem; }
.call { flex: 1 1 auto; padding-inline: 4px; font-size: 1.0625rem; line-height: 1.1; box-shadow: inset 0 0 0 1px var(--_edge); }
.calls:has(> :nth-child(3)) .call { font-size: 0.875rem; }
.call.dudo, .call.accept { flex-grow: 2; background: var(--_call); color: var(--_on-call); box-shadow: inset 0 -3px #0003; }
.switch { display: flex; flex: none; align-items: center; justify-content: center; gap: 5px; min-height: 44px; font-size: 0.875rem; }
.title .switch { margin-block: -10px -6px; padding-inline: 6px; }
.switch input { flex: none; width: 22px; height: 22px; margin: 0; accent-color: var(--_accent); color-scheme: dark; }
.own:has(.to-show) { gap: 0; padding: 0; }
.to-show { display: grid; place-items: center; padding: 0 3px; background: none; }
.own:has(> :nth-child(7)) .to-show { min-width: 26px; padding: 0 1px; }
.to-show[aria-pressed="true"] { background: var(--_felt-deep); box-shadow: inset 0 0 0 2px var(--_on-felt); translate: 0 -4px; }

.menu {
  grid-area: felt; z-index: 2; display: grid; align-content: start; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 8px;
  margin: -1px 5px; padding: 12px; border: 1px solid var(--_edge); border-radius: 16px; background: var(--_card);
}
.menu > strong { font-size: 0.875rem; }
.quiet { background: none; color: var(--_muted); font-size: 0.875rem; font-weight: 400; box-shadow: inset 0 0 0 1px var(--_edge); }

.podium { display: grid; align-content: safe center; justify-items: center; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 3cqh; height: 100%; padding: 5cqh 14px; }
.podium .dice { --_size: clamp(24px, 9cqh, 44px); }
.podium h2 { font-size: clamp(1.25rem, 7cqh, 2rem); }
#standings { display: grid; gap: 4px; width: min(100%, 16rem); }
#standings li { display: flex; gap: 10px; padding: 6px 12px; border-radius: 12px; background: var(--_felt-deep); color: var(--_on-felt-deep); text-align: start; }
#standings strong { flex: none; }
#standings .mine { box-shadow: inset 0 0 0 1px var(--_edge); }
#standings .first { background: var(--_highlight); color: var(--_on-highlight); font-weight: 700; }
`;
