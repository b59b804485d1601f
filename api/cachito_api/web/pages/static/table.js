// What everyone may see, and the screen on which the phone changes hands.

import { call, forfeit, peek, totalDice } from "./actions.js";
import { drawnBid } from "./dice.js";
import { button, disclosure, heading, html } from "./dom.js";
import { labelOf, nameOf, words } from "./words.js";

export const CALLS = ["dudo", "calza"];

export function table({ state, turn }) {
  const { last_bid: last } = state;
  const facts = [
    labelOf(state.ruleset),
    words().round(state.round),
    words().dice(totalDice(state)),
  ];
  return [
    state.palifico && html("p", { class: "palifico" }, words().palifico(nameOf(state.starter))),
    html(
      "section",
      { class: "felt" },
      html("p", { class: "facts" }, facts.join(" · ")),
      html(
        "ul",
        { class: "seats" },
        state.dice_counts.map((count, seat) => seatChip(seat, count, turn)),
      ),
      html(
        "p",
        { class: "standing" },
        last
          ? [words().bids(nameOf(last.seat)), " ", drawnBid(last.bid)]
          : words().opens(nameOf(turn.seat)),
      ),
    ),
  ];
}

function seatChip(seat, count, turn) {
  return html(
    "li",
    { class: count ? "" : "out", "aria-current": seat === turn.seat && "true" },
    html("strong", {}, nameOf(seat)),
    html("small", {}, count ? words().dice(count) : words().out),
  );
}

export function handoverScreen(game) {
  const { turn } = game;
  const name = nameOf(turn.seat);
  return [
    table(game),
    html(
      "section",
      { class: "card centred" },
      html("img", {
        src: new URL("cup.svg", import.meta.url),
        alt: "",
        width: 160,
        height: 150,
        class: "shaken",
      }),
      heading(words().passTo(name)),
      button("peek", "primary", peek, words().peek),
    ),
    outOfTurnCalls(turn),
    button(
      "forfeit",
      "link",
      () => confirm(words().confirmForfeit(name)) && forfeit(turn.seat),
      words().forfeit,
    ),
  ];
}

function outOfTurnCalls(turn) {
  const buttons = CALLS.flatMap((action) =>
    turn[`${action}_seats`]
      .filter((seat) => seat !== turn.seat)
      .map((seat) =>
        button(
          `${action}-${seat}`,
          "quiet",
          () => call(action, seat),
          `${nameOf(seat)}: ${words().call[action]}`,
        ),
      ),
  );
  return (
    buttons.length > 0 &&
    disclosure("out-of-turn", words().outOfTurn, html("div", { class: "stack" }, buttons))
  );
}
