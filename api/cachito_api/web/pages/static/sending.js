// A move that is on its way, or that failed. No cup is open, and what is shown is what is sent.

import { drawnBid } from "./dice.js";
import { button, dock, heading, html } from "./dom.js";
import { cancel, view } from "./flow.js";
import { terms } from "./narration.js";
import { who } from "./seats.js";
import { session } from "./store.js";
import { table } from "./table.js";
import { words } from "./words.js";

export function sendingScreen(game) {
  const { action, seat, bid } = session.sent;
  const takeBack = () => {
    cancel();
    view({ sent: null, trouble: null });
  };
  const move = bid ? drawnBid(bid, terms().zhai) : terms()[action];
  return [
    session.trouble && button("take-back", "quiet", takeBack, words().takeBack),
    table(game),
    dock(
      heading(session.trouble ? words().notSent : words().sending),
      html(
        "p",
        { id: "sent", class: "said" },
        action === "forfeit" ? words().leaves(who(seat)) : [who(seat).name, " ", move],
      ),
    ),
  ];
}
