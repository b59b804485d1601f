// What everyone may see while a round is on: the seats, what is wild and the bids.

import { die, drawnBid } from "./dice.js";
import { html } from "./dom.js";

/** The seats come first, so that a small screen always has room for them. */
export function felt(view, words, ...more) {
  const { state, turn } = view;
  const total = state.dice_counts.reduce((sum, count) => sum + count);
  return [
    html(
      "ul",
      { class: "seats" },
      state.dice_counts.map((_, seat) => seatChip(view, words, seat)),
    ),
    html(
      "p",
      { class: "facts" },
      state.palifico && html("strong", { id: "palifico", class: "badge" }, words.term("palifico")),
      ` ${words.round(state.round)} · ${words.dice(total)} · `,
      wilds(state.last_bid?.bid.zhai ? [] : turn.wild_faces, words),
    ),
    more,
  ];
}

function wilds(faces, words) {
  return (
    faces &&
    html(
      "strong",
      { id: "wild" },
      faces.length ? words.wild : words.nothingWild,
      faces.map((face) => die(face, words.face(face))),
    )
  );
}

function seatChip({ state, turn, seats, seat: viewer }, words, seat) {
  const count = state.dice_counts[seat];
  const level = seats?.[seat].computer;
  const lives = state.record?.lives?.[seat];
  const place = state.record?.standings.find((each) => each.seat === seat)?.place;
  const held = lives ? words.lives(lives) : words.dice(count);
  const facts = count ? [held, level && words.level(level)] : [place ? words.place(place) : words.out];
  const shown = turn.shown?.[seat] ?? [];
  const kinds = `${count ? "" : "out"} ${seat === viewer ? "mine" : ""}`;
  return html(
    "li",
    { class: kinds, "aria-current": seat === turn.seat && "true" },
    html("strong", {}, words.nameOf(seat)),
    html("small", {}, facts.filter(Boolean).join(" · ")),
    shown.length > 0 && shownDice(shown, words),
  );
}

/** The bid to beat or, before there is one, how the round began. */
export function standing({ state, turn }, words, opening) {
  const { last_bid: last } = state;
  if (!last) return html("p", { class: "standing opening" }, opening);
  const history = state.record?.history ?? [];
  const latest = history.at(-1) ?? {};
  const said = (id, seat, claim) =>
    html("p", { id, class: id ? "also" : "standing" }, html("span", {}, words.nameOf(seat)), " ", claim);
  const term = (code, more = "") => html("strong", {}, words.term(code) + more);
  return [
    said(undefined, last.seat, drawnBid(last.bid, words.term("zhai"))),
    latest.show &&
      html("p", { id: "just-shown", class: "also" }, words.showsAndRolls, shownDice(latest.show, words)),
    latest.action === "paso" && said("paso-stands", latest.seat, term("paso")),
    turn.stakes > 1 && said("stakes", latest.seat, term(turn.stakes > 2 ? "redouble" : "double", ` ×${turn.stakes}`)),
    history[0]?.reverse && html("p", { id: "reversed", class: "also" }, words.reversed),
  ];
}

/** Newest first, so that what matters is nearest the top. */
export function saidSoFar(history, words) {
  const isRedouble = (at) => history[at].action === "double" && history[at - 1]?.action === "double";
  const entry = ({ action, seat, bid, show }, at) =>
    html(
      "li",
      {},
      html("span", {}, words.nameOf(seat)),
      bid ? drawnBid(bid, words.term("zhai")) : html("strong", {}, words.term(isRedouble(at) ? "redouble" : action)),
      show && shownDice(show, words),
    );
  return html(
    "div",
    { class: "history" },
    html("small", {}, words.bidsSoFar),
    html("ol", { reversed: true }, history.map(entry).reverse()),
  );
}

export function shownDice(faces, words) {
  return html(
    "span",
    { class: "cup shown" },
    faces.map((face) => die(face, words.shown(words.face(face)))),
  );
}
