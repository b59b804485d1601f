// What has just happened on the screen, for an app's sounds and for the screen's own motion.

import { changesIn, endingOf } from "../shared/lifted.js";
import { isViewersTurn } from "./round.js";
import { historyOf } from "./view.js";

/** How long the total takes to run. The loser pays once it has. */
export const COUNTING_MS = 1100;

/** Each cue that holds on a screen, by a name that stays the same for as long as it holds. */
export function cuesOn(screen, view, time) {
  const cues = new Map();
  const add = (moment, kind, seat) =>
    cues.set(`${view.state.game_id} ${moment} ${kind} ${seat}`, seat === undefined ? { kind } : { kind, seat });
  const history = historyOf(view);
  if (screen === "reveal") {
    const { resolution } = view.last_round;
    const paying = [...changesIn(resolution).entries()].filter(([, change]) => change < 0);
    // Where dice are shed, it is the loser who keeps theirs.
    const losers = resolution.standings ? [resolution.loser] : paying.map(([seat]) => seat);
    add(resolution.round, "call", endingOf(resolution).seat);
    add(resolution.round, "lift");
    for (const seat of losers) if (seat !== undefined) add(resolution.round, "loss", seat);
  } else if (screen === "winner") {
    add("end", "win", view.winner);
  } else {
    const last = history.at(-1);
    const lastShow = history.findLastIndex(({ show }) => show);
    add(`${view.state.round}.${lastShow}`, "roll", history[lastShow]?.seat);
    if (last) add(`${view.state.round}.${history.length}`, last.action === "double" ? "call" : "bid", last.seat);
  }
  if (isViewersTurn(view)) {
    add(view.turn.id, "turn", view.seat);
    if (time?.isShort) add(view.turn.id, "hurry", view.seat);
  }
  return cues;
}

export const wantsMotion = () => globalThis.matchMedia?.("(prefers-reduced-motion: no-preference)").matches;

/** Each ends on what is drawn already, so none holds anything up. */
export function animate(root, { kind, seat }) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const move = (selector, frames, duration, delayOf = () => 0, easing = "ease-out") =>
    all(selector).forEach((each, at) => each.animate(frames, { duration, delay: delayOf(at), easing, fill: "backwards" }));
  if (kind === "roll") {
    move(seat === undefined ? ".cup" : `#seat-${seat} .cup`, { rotate: ["0deg", "-14deg", "12deg", "-8deg", "0deg"] }, 500);
    if (seat === undefined || all(`#seat-${seat}.mine`).length) {
      move(".own .die", [{ rotate: "-200deg", scale: 0.3, offset: 0 }], 380, (at) => at * 45);
    }
  } else if (kind === "bid" || kind === "call") {
    move(`#seat-${seat} .bubble, #standing`, { scale: [0.5, 1.12, 1] }, 280);
  } else if (kind === "lift") {
    const counted = all(".counted").length;
    const total = Number(root.getElementById("total")?.textContent);
    const dimmed = { opacity: 0.4, boxShadow: "none", offset: 0 };
    move(".lifted .cup", { opacity: [1, 1, 0], translate: ["0 0", "0 -50%", "0 -80%"] }, 450);
    move(".counted", [dimmed], 150, (at) => 300 + (at * (COUNTING_MS - 300)) / counted);
    const running = { translate: [`0 ${total}em`, "0 0"] };
    if (total) move("#total span", running, COUNTING_MS - 300, () => 300, `steps(${total}, jump-start)`);
    move(".lost", [{ backgroundColor: "currentColor", offset: 0 }, { scale: 1.8, offset: 0.4 }], 450, () => COUNTING_MS);
    move(".change", { scale: [0, 1.3, 1] }, 300, () => COUNTING_MS);
  } else if (kind === "win") {
    move(".podium .die", { scale: [0, 1.25, 1] }, 400, (at) => at * 80);
  }
}
