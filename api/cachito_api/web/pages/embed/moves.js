// The buttons that make a move, and their small print.

import { drawnBid } from "./dice.js";
import { button, html } from "./dom.js";

const CALLS = ["accept", "concede", "dudo", "calza", "double", "paso"];

/** `bid` is the move that has been picked, which may not be made until it `isReady`. */
export function moveButtons(view, words, odds, bid, isReady, play) {
  const calls = CALLS.filter((action) => view.actions?.includes(action));
  const term = (action) => words.term(action === "double" && view.turn.stakes > 1 ? "redouble" : action);
  const call = (action) =>
    button(action, `call ${action}`, () => play({ action }), term(action), " ", hint(view, words, odds, action));
  return (
    (bid || calls.length > 0) &&
    html(
      "div",
      { id: "moves", class: "moves" },
      bid &&
        button(
          "bid",
          { class: "primary", "aria-disabled": String(!isReady) },
          () => isReady && play(bid),
          `${words.placeBid} `,
          drawnBid(bid.bid, words.term("zhai")),
        ),
      calls.map(call),
    )
  );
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
  const note = ({ kind, text }) => html("small", { id: `note-${kind}`, class: "note" }, text);
  const isUnusual = turn.stakes > 1 || turn.siciliana;
  return [
    !actions.includes("bid") && !(turn.stakes > 1) && note({ kind: "raise", text: words.noRaise }),
    notes ? notes.map(note) : isUnusual && note({ kind: "prompt", text: prompt }),
  ];
}

/** Leaving cannot be undone, so it takes a second tap, in another place. */
export function leaving(words, isAsking, ask, play) {
  return html(
    "div",
    { class: "row centred" },
    isAsking
      ? [
          button("stay", "link", () => ask(false), words.stay),
          button("forfeit-for-good", "link", () => play({ action: "forfeit" }), words.reallyLeave),
        ]
      : button("leave", "link", () => ask(true), words.leave),
  );
}
