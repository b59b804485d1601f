// The end of a round, and of the game.

import { change, leaveGame, startGame } from "./actions.js";
import { die, drawnBid } from "./dice.js";
import { button, heading, html } from "./dom.js";
import { nameOf, words } from "./words.js";

export function revealScreen(game) {
  const { resolution, cups } = game.reveal;
  const { bid, count, next_round: nextRound } = resolution;
  return [
    html(
      "section",
      { class: "felt" },
      heading(words().called[resolution.call](nameOf(resolution.caller))),
      html(
        "div",
        { class: "tally" },
        html("p", {}, html("small", {}, words().theBid(nameOf(resolution.bidder))), drawnBid(bid)),
        html(
          "p",
          {},
          html("small", {}, words().theCount),
          drawnBid({ quantity: count, face: bid.face }),
        ),
      ),
      html(
        "ul",
        { class: "lifted" },
        cups.map((cup, seat) => cup.length > 0 && liftedCup(cup, seat, resolution)),
      ),
    ),
    html(
      "section",
      { class: "card centred" },
      html("p", { id: "outcome", class: "outcome" }, outcome(resolution)),
      button(
        "continue",
        "primary",
        () => change(() => delete game.reveal),
        words()[nextRound ? "nextRound" : "seeWinner"],
      ),
    ),
  ];
}

function liftedCup(cup, seat, { counted_faces: counted }) {
  const dice = cup.map((face) =>
    counted.includes(face)
      ? die(face, words().counts(words().face(face)), "counted")
      : die(face, words().face(face), "uncounted"),
  );
  return html("li", {}, html("strong", {}, nameOf(seat)), html("div", { class: "cup" }, dice));
}

export function outcome({ loser, gainer, caller, dice_counts: counts }) {
  if (loser !== undefined) return words()[counts[loser] ? "loses" : "isOut"](nameOf(loser));
  return gainer === undefined ? words().exact(nameOf(caller)) : words().regains(nameOf(gainer));
}

export function winnerScreen({ winner }) {
  return [
    html(
      "section",
      { class: "felt hero winner" },
      html(
        "div",
        { class: "cup tumbled" },
        [1, 1, 1, 1, 1].map((face) => die(face)),
      ),
      heading(words().wins(nameOf(winner))),
    ),
    button("again", "primary", startGame, words().playAgain),
    button("change-table", "quiet", leaveGame, words().setUp),
  ];
}
