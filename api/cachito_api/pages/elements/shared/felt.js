// The table: its seats, the bid in the middle, and the viewer's own dice.

import { cup, die, drawnBid } from "./dice.js";
import { html } from "./dom.js";

const MOST_PIPS = 6;

/**
 * Each of `seats` has its `count` of dice, and may have `lives`, a `place`, the move that it `said`,
 * its `shown` dice or its `lifted` ones, a `change` in what it holds, and `isToMove` with its `time`.
 * They go clockwise from the `viewer`, who is at the bottom and whose dice are `own`.
 */
export function felt({ seats, viewer, middle, own }, words) {
  const [bottom, rivals] = [viewer ?? 0, seats.length - 1];
  const most = Math.max(...seats.map(({ count, lives, change = 0 }) => (lives ?? count) - Math.min(change, 0)));
  const drawn = seats.map((_, at) => {
    const seat = (bottom + 1 + at) % seats.length;
    const kind = `${placeOf(at, rivals)} ${seat === viewer ? "mine" : ""}`;
    return drawnSeat({ ...seats[seat], seat, kind, most, hasDiceApart: seat === viewer && Boolean(own) }, words);
  });
  return html(
    "div",
    { id: "table", class: `felt rivals-${rivals}`, part: "felt", role: "group", "aria-label": words.table, tabindex: -1 },
    html(
      "div",
      { id: "cloth", class: "cloth" },
      html("ul", { id: "seats", class: "seats scrolls", role: "list" }, drawn),
      html("div", { id: "middle", class: "middle", part: "middle" }, middle),
      own,
    ),
  );
}

/** Up the left side, over the top and down the right. */
function placeOf(at, rivals) {
  const side = rivals >> 1;
  if (at === rivals) return "bottom";
  if (at < side) return `left row-${side - 1 - at}`;
  return at === side && rivals % 2 ? "top" : `right row-${at - side - (rivals % 2)}`;
}

function drawnSeat(each, words) {
  const { seat, count, said, shown = [], lifted, change, isToMove, time, hasDiceApart } = each;
  const { computer, away } = words.seats[seat] ?? {};
  const name = words.nameOf(seat);
  const isIn = count > 0 || lifted?.length > 0;
  const mark = isIn && !lifted && (away ? words.away : computer && words.computerMark);
  const dice = hasDiceApart ? [] : (lifted ?? shownDice(shown, words));
  return html(
    "li",
    {
      id: `seat-${seat}`,
      class: `seat ${each.kind} ${isIn ? "" : "out"} ${away ? "away" : ""} ${lifted ? "lifted" : ""} ${dice.length ? "has-dice" : ""}`,
      part: isToMove ? "seat seat-to-move" : "seat",
      "aria-current": isToMove && "true",
    },
    html(
      "div",
      { class: "plate", part: "name" },
      html(
        "span",
        { class: `avatar hue-${seat % 6}` },
        html("slot", { name: `avatar-${seat}` }, html("span", { "aria-hidden": "true" }, [...name][0])),
      ),
      html("bdi", { class: "name" }, name),
    ),
    html(
      "div",
      { class: "held" },
      isIn ? holding(each, words) : html("small", {}, each.place ? words.place(each.place) : words.out),
      mark && html("small", { class: "mark", title: computer && words.level(computer) }, mark),
      time && html("small", { class: "time" }, time),
    ),
    html(
      "div",
      { class: "place" },
      isIn && !hasDiceApart && cup(),
      dice.length > 0 && html("div", { class: lifted ? "dice" : "dice shown" }, dice),
    ),
    html(
      "div",
      { class: "said" },
      said && html("span", { class: said.bid || said.action === "paso" ? "bubble claim" : "bubble calling", part: "bubble" }, drawnMove(said, words)),
      change ? html("span", { class: change > 0 ? "change gain" : "change" }, signed(change)) : "",
    ),
  );
}

const signed = (number) => (number > 0 ? `+${number}` : `−${-number}`);

/** A pip for each die or life, and an outline for each that the best-off seat has beyond them. */
function holding({ count, lives, change = 0, most }, words) {
  const held = lives ?? count;
  const pip = (_, at) => html("i", { class: at < held ? "" : at < held - change ? "gone lost" : "gone" });
  const label = lives === undefined ? words.dice(held) : words.lives(held);
  return html(
    "span",
    { class: lives === undefined ? "pips" : "pips lives", role: "img", "aria-label": label },
    most > MOST_PIPS ? [html("i"), String(held)] : Array.from({ length: most }, pip),
  );
}

export function shownDice(faces, words) {
  return faces.map((face) => die(face, words.shown(words.face(face))));
}

export function drawnMove({ action, bid }, words) {
  return bid ? drawnBid(bid, words.term("zhai")) : words.term(action);
}

/** A round's moves, in which a double that answers a double is a redouble. */
export function withRedoubles(history) {
  const answers = (move, at) => move.action === "double" && history[at - 1]?.action === "double";
  return history.map((move, at) => (answers(move, at) ? { ...move, action: "redouble" } : move));
}

/** Who made a move, what it was, and any dice that it showed. */
export function toldMove(move, viewer, words) {
  return [
    html("bdi", {}, move.seat === viewer ? words.you : words.nameOf(move.seat)),
    " ",
    html("strong", {}, drawnMove(move, words)),
    move.show && html("span", { class: "dice shown" }, shownDice(move.show, words)),
  ];
}

/** The bid to beat, and whatever else holds in a round of these moves. */
export function standing({ history, palifico, stakes = 1, viewer }, words) {
  const last = history.findLast(({ bid }) => bid);
  const tag = (id, text) => html("strong", { id, class: "tag" }, text);
  return [
    last && html("p", { class: "caption" }, last.seat === viewer ? words.youBid : words.bids(words.nameOf(last.seat))),
    last && html("p", { id: "standing", class: "standing", part: "bid" }, drawnMove(last, words)),
    html(
      "p",
      { class: "tags" },
      palifico && tag("palifico", words.term("palifico")),
      history.at(-1)?.action === "paso" && tag("paso-stands", words.term("paso")),
      stakes > 1 && tag("stakes", words.stakes(stakes)),
      history[0]?.reverse && tag("reversed", words.reversed),
    ),
  ];
}

export function ownDice(dice, words) {
  return html("div", { id: "own-cup", class: "dice own", part: "own-dice", role: "group", "aria-label": words.yourDice }, dice);
}

/** The round, its dice, and what is wild if that is known. */
export function facts({ round, counts, wild }, words) {
  const wilds = wild?.map((face) => die(face, words.face(face)));
  return html(
    "p",
    { class: "facts" },
    html("strong", {}, words.round(round)),
    html("span", {}, words.dice(counts.reduce((sum, count) => sum + count))),
    wild && html("span", { id: "wild" }, wilds, wild.length ? words.wild : words.nothingWild),
  );
}
