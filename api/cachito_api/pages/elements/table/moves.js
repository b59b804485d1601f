// The buttons for every move but a bid, and their small print.

import { button, html } from "../shared/dom.js";

const CALLS = ["accept", "concede", "dudo", "calza", "double", "paso"];

export function callButtons(view, words, odds, play) {
  const calls = CALLS.filter((action) => view.actions?.includes(action));
  const term = (action) => words.term(action === "double" && view.turn.stakes > 1 ? "redouble" : action);
  const call = (action) => {
    const attributes = { class: `call guarded ${action}`, part: `button ${action}-button` };
    return button(action, attributes, () => play({ action }), term(action), " ", hint(view, words, odds, action));
  };
  return calls.length > 0 && html("div", { id: "moves", class: "row calls" }, calls.map(call));
}

function hint({ state, seat }, words, odds, action) {
  const isOnPaso = state.record?.history.at(-1)?.action === "paso";
  const { at_least: holds, exactly } = odds?.standing ?? {};
  let text = isOnPaso && action === "dudo" && words.onThePaso;
  if (!isOnPaso && holds !== undefined) {
    if (action === "calza") text = words.callOdds.calza(words.percent(exactly));
    if (action === "dudo") text = words.callOdds.dudo(words.percent(1 - holds));
    const wins = seat === state.last_bid.seat ? holds : 1 - holds;
    if (action === "accept") text = words.chanceToWin(words.percent(wins));
  }
  return text && html("small", {}, text);
}

/** A table has no notes, but its prompt says what a double or a siciliana costs. */
export function smallPrint({ notes, prompt, turn, actions }, words) {
  const note = ({ kind, text }) => html("small", { id: `note-${kind}` }, text);
  const isUnusual = turn.stakes > 1 || turn.siciliana;
  return [
    !actions.includes("bid") && !(turn.stakes > 1) && note({ kind: "raise", text: words.noRaise }),
    notes ? notes.map(note) : isUnusual && note({ kind: "prompt", text: prompt }),
  ];
}
