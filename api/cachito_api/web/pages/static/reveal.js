// The end of a round, and of the game.

import { closeReveal, endGame, playAgain } from "./actions.js";
import { die, drawnBid, tumbledDice } from "./dice.js";
import { button, dock, heading, html } from "./dom.js";
import { openSheet } from "./flow.js";
import { faceName, finding, outcome, terms, textOf } from "./narration.js";
import { who } from "./seats.js";
import { saidSoFar } from "./table.js";
import { words } from "./words.js";

export function revealScreen({ reveal }) {
  const { resolution } = reveal;
  return [
    liftedCups(reveal, heading),
    dock(
      html("div", { id: "verdict", class: "stack aside", tabindex: 0 }, verdict(reveal)),
      button(
        "continue",
        "primary dodges",
        closeReveal,
        words()[resolution.next_round ? "nextRound" : "seeWinner"],
      ),
    ),
  ];
}

export function liftedCups(reveal, title) {
  const { resolution, cups } = reveal;
  const { caller, bid, bidder, count, passer, palifico, history } = resolution;
  const isOnPaso = passer !== undefined;
  const tally = (label, quantity) =>
    html("p", {}, html("small", {}, label), drawnBid({ ...bid, quantity }, terms().zhai));
  return html(
    "section",
    { class: "felt" },
    title(textOf(reveal, "call") || who(caller).name),
    palifico && html("p", { class: "palifico" }, terms().palifico),
    !isOnPaso &&
      html(
        "div",
        { class: "tally" },
        tally(who(bidder).name, bid.quantity),
        tally(words().theCount, count),
      ),
    html(
      "ul",
      { class: "lifted" },
      cups.map((cup, seat) => cup.length > 0 && liftedCup(cup, seat, resolution)),
    ),
    history && saidSoFar(history),
  );
}

function liftedCup(cup, seat, resolution) {
  const { counted_faces: counted, passer, dice_counts: counts, matches } = resolution;
  // A special cup counts as a whole, for more or less than its dice.
  const isSpecial = cup.filter((face) => counted.includes(face)).length !== matches[seat];
  const addsUp = (face) => (isSpecial ? matches[seat] > 0 : counted.includes(face));
  const isCounted = (face) => (passer === undefined ? addsUp(face) : seat === passer);
  const dice = cup.map((face) =>
    isCounted(face)
      ? die(face, words().counts(faceName(face)), "counted")
      : die(face, faceName(face), "uncounted"),
  );
  const gain = resolution.life_changes?.[seat] ?? counts[seat] - cup.length;
  const badge = gain !== 0 && html("span", { class: "badge" }, gain > 0 ? `+${gain}` : `−${-gain}`);
  return html(
    "li",
    {},
    html("strong", {}, who(seat).name, " ", badge),
    html("div", { class: "cup" }, dice, isSpecial && passer === undefined && `= ${matches[seat]}`),
  );
}

export function verdict(reveal) {
  return [
    html("p", { id: "finding" }, finding(reveal)),
    html("p", { id: "outcome", class: "outcome" }, outcome(reveal)),
  ];
}

export function winnerScreen({ winner, state, opening, recap }) {
  const row = ({ seat, place }) => html("li", {}, html("strong", {}, `${place}.`), who(seat).name);
  return [
    html(
      "section",
      { class: "felt hero winner" },
      tumbledDice([1, 1, 1, 1, 1]),
      heading(textOf(opening, "winner") || `1. ${who(winner).name}`),
      html("p", {}, textOf(opening, "forfeit")),
      state.record &&
        html(
          "ul",
          { id: "standings", "aria-label": words().standings },
          state.record.standings.map(row),
        ),
      recap && button("recap", "link", () => openSheet("recap"), words().finalRound),
    ),
    dock(
      button("again", "primary", playAgain, words().playAgain),
      button("change-table", "quiet", endGame, words().anotherTable),
    ),
  ];
}
