// Picking one of the bids that a turn offers, and the dice to show with it.

import { die, drawnBid } from "../shared/dice.js";
import { button, html } from "../shared/dom.js";
import { ownDice } from "../shared/felt.js";

const FACES = [1, 2, 3, 4, 5, 6];

function offersOf(turn) {
  return [...turn.raises, ...(turn.zhai_raises ?? []).map((each) => ({ ...each, zhai: true }))];
}

/** Of the kind that is asked for, if there is one. */
function offerOn(turn, face, zhai) {
  const offers = offersOf(turn).filter((each) => each.face === face);
  return offers.find((each) => Boolean(each.zhai) === Boolean(zhai)) ?? offers[0];
}

function leastOf({ minimum_quantity: quantity, face, zhai }) {
  return { quantity, face, zhai };
}

function chanceOf({ quantity, face, zhai }, odds) {
  const isIt = ({ bid }) => bid.quantity === quantity && bid.face === face && bid.zhai === zhai;
  return odds?.raises.find(isIt)?.at_least;
}

/** The likeliest of the least bids. With no odds, the one that asks least beyond the own cup. */
export function firstPick({ state, turn, cup = [] }, odds) {
  const held = (face) => cup.filter((each) => each === face).length;
  const merit = (bid) => chanceOf(bid, odds) ?? held(bid.face) - bid.quantity;
  const [best] = offersOf(turn).map(leastOf).sort((one, other) => merit(other) - merit(one));
  return best && { ...best, wantsZhai: Boolean(state.last_bid?.bid.zhai), showing: [] };
}

function hiddenDice({ cup, turn, seat }) {
  const hidden = [...cup];
  for (const face of turn.shown?.[seat] ?? []) hidden.splice(hidden.indexOf(face), 1);
  return hidden;
}

export function moveOf(view, { quantity, face, zhai, reverse, showing }) {
  const show = showing.map((at) => hiddenDice(view)[at]);
  return {
    action: "bid",
    bid: { quantity, face, ...(zhai && { zhai }) },
    ...(reverse && { reverse }),
    ...(show.length && { show }),
  };
}

/** Those that count for the `pick` are lit. Where dice may be shown, a tap picks one to show. */
export function diceInHand(view, words, pick, change) {
  const { turn, seat } = view;
  const counts = (face) => face === pick?.face || (pick && !pick.zhai && turn.wild_faces?.includes(face));
  const drawn = (face, label = words.face(face)) => die(face, label, counts(face) ? "lit" : "");
  const choice = (face, at) => {
    const isShown = pick.showing.includes(at);
    const showing = isShown ? pick.showing.filter((each) => each !== at) : [...pick.showing, at];
    const attributes = { class: "to-show", "aria-pressed": String(isShown) };
    return button(`show-${at}`, attributes, () => change({ showing }), drawn(face, words.show(words.face(face))));
  };
  const open = (turn.shown?.[seat] ?? []).map((face) => drawn(face, words.shown(words.face(face))));
  const hidden = hiddenDice(view).map(pick && turn.may_show ? choice : (face) => drawn(face));
  return ownDice([open.length > 0 && html("span", { class: "dice open" }, open), hidden], words);
}

function toggle(id, pick, attributes, label) {
  const box = html("input", { id, type: "checkbox", checked: Boolean(pick[id]), ...attributes });
  return html("label", { class: "switch" }, box, label);
}

export function zhaiSwitch({ turn }, words, pick, change, disabled) {
  const other = offerOn(turn, pick.face, !pick.zhai);
  const attributes = {
    disabled: disabled || other.zhai === pick.zhai,
    "aria-label": `${words.term("zhai")}: ${words.nothingWild}`,
    onchange: () => change({ ...leastOf(other), wantsZhai: Boolean(other.zhai) }),
  };
  return turn.zhai_raises && toggle("zhai", pick, attributes, words.term("zhai"));
}

/** The `preview` of a bid that shows dice stands in for the odds, as the rest are rolled again. */
export function picker({ turn }, words, pick, { change, bid }, odds, preview) {
  const { minimum_quantity: least, maximum_quantity: most } = offerOn(turn, pick.face, pick.zhai);
  const stepper = (id, sign, quantity) => {
    const isLegal = quantity >= least && quantity <= most;
    const attributes = { class: "step", part: "button", "aria-label": words[id], "aria-disabled": String(!isLegal) };
    return button(id, attributes, () => isLegal && change({ quantity }), sign);
  };
  const chance = pick.showing.length ? preview.chance : chanceOf(pick, odds);
  const isReady = !preview.refusal && !preview.isPending;
  const hasChance = chance !== undefined;
  return [
    html(
      "div",
      { id: "faces", class: "faces", role: "radiogroup", "aria-label": words.pickFace },
      // A face that can only be zhai does not make the next one so.
      FACES.map((face) => faceChoice(face, offerOn(turn, face, pick.wantsZhai), words, pick, change)),
    ),
    html(
      "div",
      { id: "quantity", class: "row" },
      stepper("fewer", "−", pick.quantity - 1),
      button(
        "bid",
        {
          class: "primary guarded",
          part: "button primary-button",
          "aria-disabled": String(!isReady),
          "aria-describedby": hasChance && "chance",
        },
        () => isReady && bid(),
        html("span", {}, `${words.placeBid} `, drawnBid(pick, words.term("zhai"))),
        hasChance && html("small", { id: "chance", "aria-hidden": "true" }, words.chanceTrue(words.percent(chance))),
      ),
      stepper("more", "+", pick.quantity + 1),
    ),
    turn.may_reverse &&
      toggle("reverse", pick, { onchange: ({ target }) => change({ reverse: target.checked }) }, words.reverse),
  ];
}

function faceChoice(face, offer, words, pick, change) {
  const [name, least] = [words.face(face), offer?.minimum_quantity];
  return html(
    "label",
    { class: offer ? "" : "closed", part: "face" },
    html("input", {
      id: `face-${face}`,
      type: "radio",
      name: "face",
      checked: face === pick.face,
      disabled: !offer,
      "aria-label": offer ? words.faceFrom(name, least) : words.faceClosed(name),
      onchange: () => change(leastOf(offer)),
    }),
    die(face),
    html("small", { "aria-hidden": "true" }, offer ? `${least}${offer.maximum_quantity > least ? "+" : ""}` : "–"),
  );
}
