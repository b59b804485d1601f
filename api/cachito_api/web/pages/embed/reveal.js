// The end of a round, and of the game.

import { die, drawnBid, tumbledDice } from "./dice.js";
import { heading, html } from "./dom.js";
import { saidSoFar } from "./felt.js";

export function textOf(events, ...kinds) {
  const found = events.filter(({ kind }) => kinds.includes(kind));
  return found.map(({ text }) => text).join(" ");
}

/** Each of a view's resolutions, with the events that tell of it. */
export function revealsIn({ resolutions = [], events = [] }) {
  const starts = [...events.keys()].filter((at) => events[at].kind === "call");
  return resolutions.map((resolution, at) => ({
    resolution,
    events: at in starts ? events.slice(starts[at], starts[at + 1]) : [],
  }));
}

/** What the count was, and why. */
export function finding({ resolution, events }) {
  const found = events.find(({ kind, seat }) => kind === "reveal" && seat === undefined);
  return html("p", { id: "finding" }, found?.text ?? resolution.message);
}

/** Who pays, or else that nobody does. */
export function outcomeOf({ events }) {
  const last = events.findLast(({ kind }) => kind === "reveal")?.text;
  return textOf(events, "loss", "gain", "out", "finished") || last;
}

export function liftedCups(reveal, words, title = heading) {
  const { caller, bid, bidder, count, passer, palifico, history, cups = [] } = reveal.resolution;
  const tally = (label, quantity) =>
    html("p", {}, html("small", {}, label), drawnBid({ ...bid, quantity }, words.term("zhai")));
  return [
    title(textOf(reveal.events, "call") || words.nameOf(caller)),
    palifico && html("p", { class: "palifico badge" }, words.term("palifico")),
    passer === undefined &&
      html("div", { class: "tally" }, tally(words.nameOf(bidder), bid.quantity), tally(words.theCount, count)),
    html(
      "ul",
      { class: "lifted" },
      cups.map((cup, seat) => cup.length > 0 && liftedCup(cup, seat, reveal.resolution, words)),
    ),
    finding(reveal),
    history && saidSoFar(history, words),
  ];
}

function liftedCup(cup, seat, resolution, words) {
  const { counted_faces: counted, passer, dice_counts: counts, matches } = resolution;
  const isSpecial = resolution.special_cups?.some((each) => each.seat === seat);
  const addsUp = (face) => (isSpecial ? matches[seat] > 0 : counted.includes(face));
  const isCounted = (face) => (passer === undefined ? addsUp(face) : seat === passer);
  const dice = cup.map((face) =>
    isCounted(face)
      ? die(face, words.counts(words.face(face)), "counted")
      : die(face, words.face(face), "uncounted"),
  );
  const gain = resolution.life_changes?.[seat] ?? counts[seat] - cup.length;
  const badge = gain !== 0 && html("span", { class: "badge" }, gain > 0 ? `+${gain}` : `−${-gain}`);
  return html(
    "li",
    {},
    html("strong", {}, words.nameOf(seat), " ", badge),
    html("div", { class: "cup" }, dice, isSpecial && `= ${matches[seat]}`),
  );
}

export function standings({ state, winner }, words, told) {
  const row = ({ seat, place }) => html("li", {}, html("strong", {}, `${place}.`), words.nameOf(seat));
  return [
    tumbledDice([1, 1, 1, 1, 1]),
    heading(told || `1. ${words.nameOf(winner)}`),
    state.record &&
      html("ul", { id: "standings", "aria-label": words.standings }, state.record.standings.map(row)),
  ];
}
