// The end of a round, and of the game.

import { closeReveal, endGame, playAgain } from "./actions.js";
import { die, drawnBid, tumbledDice } from "./dice.js";
import { button, dock, heading, html } from "./dom.js";
import { finding } from "./questions.js";
import { who } from "./seats.js";
import { words } from "./words.js";

// Beyond this many, those who lose a die are summed up rather than named.
const MOST_NAMED = 3;

export function revealScreen({ reveal }) {
  const { resolution } = reveal;
  return [
    liftedCups(reveal, heading),
    dock(
      verdict(reveal),
      button(
        "continue",
        "primary",
        closeReveal,
        words()[resolution.next_round ? "nextRound" : "seeWinner"],
      ),
    ),
  ];
}

export function liftedCups({ resolution, cups }, title) {
  const { call, caller, bid, bidder, count, passer, palifico } = resolution;
  const isOnPaso = passer !== undefined;
  const tally = (label, quantity) =>
    html("p", {}, html("small", {}, label), drawnBid({ quantity, face: bid.face }));
  return html(
    "section",
    { class: "felt" },
    title(words().called[call](who(caller))),
    palifico && html("p", { class: "palifico" }, words().palificoRound),
    isOnPaso
      ? html("p", {}, words().pasoOf(who(passer)))
      : html(
          "div",
          { class: "tally" },
          tally(words().theBid(who(bidder)), bid.quantity),
          tally(words().theCount, count),
        ),
    html(
      "ul",
      { class: "lifted" },
      cups.map((cup, seat) => cup.length > 0 && liftedCup(cup, seat, resolution)),
    ),
  );
}

function liftedCup(cup, seat, { counted_faces: counted, passer, dice_counts: counts }) {
  const isCounted = (face) => (passer === undefined ? counted.includes(face) : seat === passer);
  const dice = cup.map((face) =>
    isCounted(face)
      ? die(face, words().counts(words().face(face)), "counted")
      : die(face, words().face(face), "uncounted"),
  );
  const gain = counts[seat] - cup.length;
  const badge = gain !== 0 && html("span", { class: "badge" }, gain > 0 ? `+${gain}` : `−${-gain}`);
  return html(
    "li",
    {},
    html("strong", {}, who(seat).name, " ", badge),
    html("div", { class: "cup" }, dice),
  );
}

export function verdict(reveal) {
  return [
    html("p", { id: "finding" }, finding(reveal)),
    html("p", { id: "outcome", class: "outcome" }, outcome(reveal).join(" ")),
  ];
}

/** A sentence for each seat whose dice changed. */
export function outcome({ resolution: { dice_counts: counts }, cups }) {
  const changed = [...counts.keys()].filter((seat) => counts[seat] !== cups[seat].length);
  if (!changed.length) return [words().nobodyLoses];
  if (changed.length > MOST_NAMED) return [words().manyLose(changed.length)];
  return changed.map((seat) => {
    const lost = cups[seat].length - counts[seat];
    if (lost < 0) return words().regains(who(seat));
    return counts[seat] ? words().loses(who(seat), lost) : words().isOut(who(seat), lost);
  });
}

export function winnerScreen({ winner, state }) {
  const row = ({ seat, place }) => html("li", {}, html("strong", {}, `${place}.`), who(seat).name);
  return [
    html(
      "section",
      { class: "felt hero winner" },
      tumbledDice([1, 1, 1, 1, 1]),
      heading(words().wins(who(winner))),
      state.record &&
        html(
          "ul",
          { id: "standings", "aria-label": words().standings },
          state.record.standings.map(row),
        ),
    ),
    dock(
      button("again", "primary", playAgain, words().playAgain),
      button("change-table", "quiet", endGame, words().anotherTable),
    ),
  ];
}
