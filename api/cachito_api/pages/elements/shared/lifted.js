// The table once its cups are lifted.

import { die } from "./dice.js";
import { html } from "./dom.js";
import { drawnMove, felt, ownDice, standing } from "./felt.js";

/** Each seat's dice. Those that made a bid or a paso true are lit, and the rest are dimmed. */
function liftedDice(resolution, words) {
  const { cups = [], counted_faces: counted, passer, matches, caller_was_right: wasBluff } = resolution;
  return cups.map((cup, seat) => {
    const isSpecial = resolution.special_cups?.some((each) => each.seat === seat);
    const addsUp = (face) => (isSpecial ? matches[seat] > 0 : counted.includes(face));
    const drawn = (face) => {
      const name = words.face(face);
      if (seat === passer) return die(face, name, wasBluff ? "" : "counted");
      return passer === undefined && addsUp(face) ? die(face, words.counts(name), "counted") : die(face, name, "uncounted");
    };
    return [...cup.map(drawn), ...(isSpecial ? [html("strong", {}, `= ${matches[seat]}`)] : [])];
  });
}

/** The move that ended a round. A double is answered by the seat that did not make it. */
export function endingOf({ call, caller, bidder, conceded, history = [] }) {
  const last = history.at(-1);
  if (last?.action !== "double") return { action: call, seat: caller };
  return { action: conceded ? "concede" : "accept", seat: last.seat === bidder ? caller : bidder };
}

export function changesIn({ life_changes: lives, dice_changes: dice, dice_counts: counts, cups }) {
  return lives ?? dice ?? counts.map((count, seat) => count - cups[seat].length);
}

export function liftedTable(resolution, viewer, words) {
  const { bid, bidder, count, passer, palifico, stakes, lives } = resolution;
  const [dice, ending, changes] = [liftedDice(resolution, words), endingOf(resolution), changesIn(resolution)];
  const claim = passer === undefined ? { action: "bid", seat: bidder, bid } : { action: "paso", seat: passer };
  const seats = resolution.dice_counts.map((left, seat) => ({
    count: left,
    lives: lives?.[seat],
    lifted: dice[seat],
    change: changes[seat],
    said: [ending, claim].find((move) => move.seat === seat),
  }));
  // The numbers under the total, through which it runs as the dice light up.
  const run = [...Array(count).keys(), ""].join("\n");
  const middle = [
    html("p", { class: "caption" }, html("bdi", {}, words.nameOf(claim.seat)), " ", drawnMove(claim, words)),
    claim.bid &&
      html(
        "p",
        { id: "total", class: "total", role: "img", "aria-label": words.theCount(count) },
        html("span", { "data-run": run }, String(count)),
      ),
    claim.bid && html("p", { class: "caption legend", "aria-hidden": "true" }, words.onTheTable),
    standing({ history: [], palifico, stakes }, words),
  ];
  return felt({ seats, viewer, middle, own: dice[viewer]?.length > 0 && ownDice(dice[viewer], words) }, words);
}
