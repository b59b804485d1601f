// Offering each person a review of their game, and showing it.

import "../../embed/cachito-review.js";
import { button, html } from "../dom.js";
import { view } from "../state/flow.js";
import { terms } from "../state/narration.js";
import { ask } from "../state/questions.js";
import { audience, who } from "../state/seats.js";
import { session } from "../state/store.js";
import { words } from "../state/words.js";

/** A game that an earlier release finished has no log. */
export function reviewButtons({ seats, log }) {
  const offer = (seat) => {
    const label = who(seat).isYou ? terms().review : `${who(seat).name}${words().colon}${terms().review}`;
    const open = () => view({ sheet: "review", reviewed: seat });
    return !seats[seat].level && button(`review-${seat}`, "quiet", open, label);
  };
  return log && terms().review && [...seats.keys()].map(offer);
}

export function reviewSheet(game) {
  if (!game?.log || game.turn) return null;
  const { names } = audience(game.seats);
  const review = ask("review", "v1/games/review", { ...game.log, seat: session.reviewed, names });
  if (!review) return [terms().review, html("p", { class: "loading" }, words().loading)];
  // The page's own element is the one that stays, once this drawing has been brought into it.
  queueMicrotask(() => Object.assign(document.getElementById("review") ?? {}, { review }));
  return [terms().review, html("cachito-review", { id: "review" })];
}
