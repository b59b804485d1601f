// The menu: the app's own items, leaving, and the bids of this round and the last.

import { button, html } from "../shared/dom.js";
import { toldMove, withRedoubles } from "../shared/felt.js";
import { endingOf } from "../shared/lifted.js";
import { historyOf } from "./view.js";

/** `menu` is false, "open", or "leaving" while the player is asked whether they mean it. */
export function menuButton(menu, words, showMenu) {
  const attributes = { class: "menu-button", part: "menu-button", "aria-label": words.gameMenu, "aria-expanded": String(Boolean(menu)) };
  return button("menu-button", attributes, () => showMenu(!menu && "open"), menu ? "✕" : "•••");
}

export function menuPanel({ view, words, menu, lastResolution }, { showMenu, play }) {
  const told = (move) => html("li", {}, toldMove(move, view.seat, words));
  const bids = (title, moves) =>
    moves.length > 0 && [html("strong", {}, title), html("ol", { class: "trail history" }, withRedoubles(moves).map(told))];
  // Leaving cannot be undone, so it takes a second tap, in another place.
  const leaving =
    menu === "leaving"
      ? [
          button("stay", "quiet", () => showMenu("open"), words.stay),
          button("forfeit-for-good", "call dudo guarded", () => play({ action: "forfeit" }), words.reallyLeave),
        ]
      : button("leave", "quiet", () => showMenu("leaving"), words.leave);
  return html(
    "div",
    { id: "menu", class: "menu scrolls", part: "menu", hidden: !menu },
    html("slot", { id: "menu-slot", name: "menu" }),
    menu && [
      bids(words.thisRound, historyOf(view)),
      lastResolution?.history && bids(words.lastRound, [...lastResolution.history, endingOf(lastResolution)]),
      !historyOf(view).length && !lastResolution?.history && html("p", {}, words.noBids),
      view.notices?.map(({ text }) => html("small", {}, text)),
      view.actions?.includes("forfeit") && leaving,
    ],
  );
}
