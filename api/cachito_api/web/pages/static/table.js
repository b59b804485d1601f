// What everyone may see.

import { die, drawnBid } from "./dice.js";
import { button, html } from "./dom.js";
import { wildFaces } from "./questions.js";
import { who } from "./seats.js";
import { openSheet } from "./sheets.js";
import { labelOf, words } from "./words.js";

export function table(game) {
  const { state } = game;
  const total = state.dice_counts.reduce((sum, count) => sum + count);
  const history = state.record?.history ?? [];
  return [
    state.palifico &&
      html("p", { id: "palifico", class: "palifico" }, words().palifico(who(state.starter))),
    html(
      "section",
      { id: "table", class: "felt" },
      html(
        "p",
        { class: "facts" },
        `${words().round(state.round)} · ${words().dice(total)} · `,
        wilds(game),
      ),
      standing(game, history),
      html(
        "ul",
        { class: "seats" },
        state.dice_counts.map((_, seat) => seatChip(game, seat)),
      ),
      history.length > 1 && saidSoFar(history, words().thisRound),
      game.recap && button("recap", "link", () => openSheet("recap"), words().lastRound),
    ),
  ];
}

function wilds(game) {
  const faces = wildFaces(game);
  if (!faces) return null;
  const text = faces.length
    ? words().wild(faces.map(words().faces).join(", "))
    : words().nothingWild;
  return html(
    "strong",
    { id: "wild" },
    faces.map((face) => die(face)),
    text,
  );
}

function standing({ state, turn }, history) {
  const { last_bid: last } = state;
  if (!last) return html("p", { class: "standing" }, words().opens(who(turn.seat)));
  return [
    html("p", { class: "standing" }, words().bids(who(last.seat)), " ", drawnBid(last.bid)),
    history.at(-1)?.action === "paso" &&
      html("p", { id: "paso-stands" }, words().passes(who(history.at(-1).seat))),
    history[0]?.reverse && html("p", { id: "reversed", class: "facts" }, words().reversed),
  ];
}

/** The latest bid or paso, as a sentence. */
export function lastWord({ state }) {
  const { last_bid: last, record, palifico, starter } = state;
  const latest = record?.history.at(-1);
  if (latest?.action === "paso") return words().passes(who(latest.seat));
  if (last)
    return `${words().bids(who(last.seat))} ${words().bid(last.bid.quantity, last.bid.face)}`;
  return palifico ? words().palifico(who(starter)) : "";
}

/** Newest first, so that what matters is nearest the top. */
export function saidSoFar(history, caption) {
  const entry = ({ seat, bid }) =>
    html(
      "li",
      {},
      html("span", {}, who(seat).name),
      bid ? drawnBid(bid) : html("strong", {}, words().paso),
    );
  return html(
    "div",
    { class: "history" },
    html("small", {}, caption),
    html("ol", { reversed: true }, history.map(entry).reverse()),
  );
}

function seatChip({ state, turn, seats }, seat) {
  const count = state.dice_counts[seat];
  const { level } = seats[seat];
  const facts = count ? [words().dice(count), level && labelOf(level)] : [words().out];
  return html(
    "li",
    { class: count ? "" : "out", "aria-current": seat === turn.seat && "true" },
    html("strong", {}, who(seat).name),
    html("small", {}, facts.filter(Boolean).join(" · ")),
  );
}
