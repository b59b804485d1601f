// The graph, the overview and the coach's verdicts.

const GRADES = { good: "#6fcf97", doubtful: "#f2c94c", mistake: "#f2994a", blunder: "#ff7b86" };

export const REVIEW_STYLES = `
${Object.entries(GRADES).map(([grade, colour]) => `.${grade} { --_grade: ${colour}; }`).join("")}
.grade { color: color-mix(in srgb, var(--_grade, var(--_ink)) 60%, var(--_ink)); }
.frame.board { grid-template: "bar" auto "graph" clamp(32px, 8cqh, 76px) "felt" minmax(0, 1fr) "dock" auto / minmax(0, 1fr); }
.frame.board.wide { grid-template: "bar graph" 44px "felt dock" minmax(0, 1fr) / minmax(0, 1fr) clamp(270px, 46%, 28rem); }
.menu-button { color: var(--_accent-text); font-size: 0.875rem; }
.other { flex: 1; min-width: 0; line-height: 1.1; }
.frame .row :is(.primary, .other) { min-width: min-content; padding-inline: 4px; font-size: 0.9375rem; }
.short .row :is(.primary, .other) { font-size: 0.8125rem; }
.board .step { width: 44px; }

.graph { grid-area: graph; margin: 0 12px 4px; cursor: pointer; touch-action: manipulation; }
.wide .graph { margin: 4px 10px 0 4px; }
.graph > svg { display: block; width: 100%; height: 100%; overflow: visible; }
.graph svg svg { overflow: visible; }
.graph polyline { fill: none; stroke: var(--_accent-text); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.graph polygon { fill: var(--_accent); opacity: 0.18; }
.graph rect { fill: var(--_ink); opacity: 0.2; }
.graph line { stroke: var(--_edge); stroke-dasharray: 2 4; }
.graph text { fill: var(--_muted); font-size: 11px; }
.graph circle { fill: ${GRADES.blunder}; stroke: var(--_card); stroke-width: 1.5; }

.frame.overview { grid-template: "score" auto "findings" minmax(0, 1fr) "steps" auto / minmax(0, 1fr); gap: 10px; padding: 12px; }
.frame.overview.wide { grid-template: "score findings" minmax(0, 1fr) "steps findings" auto / minmax(0, 1fr) minmax(0, 1fr); gap: 10px 16px; }
.score { grid-area: score; display: flex; flex-direction: column; gap: 6px; min-height: 0; }
.score h2 { flex: 1; font-size: 1.375rem; }
.score small { color: var(--_muted); }
.score .graph { flex: 0 1 auto; height: clamp(70px, 22cqh, 190px); margin: 0; }
.wide .score .graph { flex: 1 1 0; height: auto; min-height: 0; }
.accuracy { flex: none; color: var(--_accent-text); font-size: 2.25rem; font-weight: 700; line-height: 1; }
.accuracy small { font-weight: 400; }
.findings { grid-area: findings; display: grid; grid-auto-rows: max-content; gap: 7px; font-size: 0.9375rem; }
.findings h3 { margin-top: 4px; font-size: 0.9375rem; }
#advice { display: grid; gap: 7px; }
#advice li { padding-left: 10px; border-left: 3px solid var(--_accent); }
.turning-point { display: flex; align-items: center; gap: 10px; padding-inline: 12px; }
.turning-point > :first-child { color: var(--_muted); font-weight: 400; }
.turning-point .grade { margin-left: auto; }
.steps { grid-area: steps; }

.board .dock { height: clamp(214px, 36cqh, 300px); }
.board.wide .dock { height: auto; padding-top: 2px; }
.board .trail { position: relative; margin-inline: -4px; padding-inline: 4px; overflow: auto hidden; scrollbar-width: none; }
.board .trail li { flex: none; }
.chip { min-height: 34px; padding: 2px 8px; font-weight: 400; }
.chip[aria-current] { box-shadow: inset 0 0 0 2px var(--_grade, var(--_ink)); }
.chip.blunder, .chip.mistake, .chip.doubtful { background: color-mix(in srgb, var(--_grade) 18%, var(--_card)); }
.verdict { flex: 1 1 0; gap: 4px; grid-auto-rows: max-content; color: var(--_muted); font-size: 0.8125rem; }
.tall .verdict { gap: 7px; font-size: 0.875rem; }
.told { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; color: var(--_ink); font-size: 1.0625rem; }
.told strong { display: flex; }
.pair, .options { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 6px; }
.card { padding: 4px 8px; border-radius: 12px; background: var(--_line); box-shadow: inset 0 0 0 1.5px var(--_grade); }
.card small { display: block; font-size: 0.75rem; }
.notes .card .grade { color: var(--_ink); }
.card p, .choice { display: flex; flex-wrap: wrap; align-items: center; gap: 0 6px; color: var(--_ink); font-size: 1.0625rem; font-weight: 700; }
:is(.card, .choice, .told) .shown { --_size: 15px; padding-left: 6px; border-left: 1px solid var(--_edge); }
.choice { justify-content: center; }
.choice[aria-pressed="true"] { box-shadow: inset 0 0 0 3px var(--_grade); }
.answer { min-height: 2.5em; font-size: 0.875rem; }
`;
